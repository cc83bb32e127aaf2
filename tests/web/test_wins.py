"""What the page says of a win, and of the target that it is measured by."""

from playwright.sync_api import expect

from tests.support.calls import FIRST_SOLUTION
from tests.support.server import Server
from tests.support.shortcut import BEATABLE_CARD, SHORTCUT
from tests.web.playing import (
    FIRST,
    call,
    game_path,
    play,
    ready,
    stored_games,
    take_hint,
    win,
)


def test_a_win_explains_its_stars(new_page):
    page = play(new_page(FIRST), ["1u", "1d", *FIRST_SOLUTION])
    expect(page.get_by_role("img", name="2 of 3 stars")).to_be_visible()
    expect(page.locator("#win")).to_contain_text("2 over par.")
    expect(page.locator("#win li")).to_have_text(["★★★ par", "★★ up to 12 moves", "★ any win"])


def near_the_end_of_the_shortcut(new_page, server):
    """A page that is two moves from beating the best known, and that length."""
    page = ready(new_page(f"/?card={BEATABLE_CARD}", server=server))
    path = f"{game_path(page)}/sequence"
    game = call(page, server, "POST", path, moves=SHORTCUT[:-2], max_moves=1000)["game"]
    assert game["par"]["length"] > len(SHORTCUT)
    page.reload()
    expect(page.locator("#par-label")).to_have_text("Best known")
    expect(page.locator("#par-meaning")).to_contain_text("the shortest solution found so far")
    return page, game["par"]["length"]


def test_beating_the_best_known_is_not_called_par(new_page, sqlite_url):
    with Server(sqlite_url) as server:
        page, former = near_the_end_of_the_shortcut(new_page, server)
        play(page, SHORTCUT[-2:])
        expect(page.locator("#win-title")).to_have_text("Congratulations, you beat the best known!")
        expect(page.locator("#win")).to_contain_text(f"The best known was {former}.")
        page.reload()
        expect(page.locator("#win-title")).to_have_text("Congratulations, you beat the best known!")


def test_a_target_that_falls_with_a_hint_is_announced(new_page, sqlite_url):
    with Server(sqlite_url) as server:
        page, former = near_the_end_of_the_shortcut(new_page, server)
        take_hint(page)
        fall = f"the best known fell from {former} to {len(SHORTCUT)}."
        expect(page.locator("#par-meaning")).to_contain_text(fall)


def test_one_enter_too_many_leaves_the_win_on_the_screen(new_page, any_server):
    page = win(new_page(FIRST))
    page.keyboard.press("Enter")
    expect(page.locator("#win")).to_be_focused()
    assert len(stored_games(ready(page), any_server)) == 1

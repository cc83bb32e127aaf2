"""The list of the player's games."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.network_failures import (
    bad_gateway,
    hurry_retries,
)
from tests.web.playing import (
    FIRST,
    TOWER,
    after,
    answer,
    button,
    call,
    come_back,
    expect_message,
    expect_moves,
    game_path,
    play,
    ready,
    stored_games,
    take_hint,
    token_of,
    win,
)


def expect_games(page, *texts):
    expect(page.locator("#games li")).to_contain_text(list(texts))
    expect(page.locator("#games li")).to_have_count(len(texts))


def test_games_have_dates(new_page):
    page = ready(new_page(FIRST))
    expect(page.locator("#games time")).to_have_text(re.compile(r"today \d+:\d\d"))
    page.clock.set_fixed_time("2100-01-01")
    page.reload()
    expect(page.locator("#games time")).to_have_text(re.compile(r"\w{3} \d+, 20\d\d"))


def test_the_filter_finds_old_games_and_a_win_that_was_reset(new_page, any_server):
    page = win(new_page(FIRST))
    button(page, "Reset").click()
    expect_games(answer(page, "Reset"), "Won before in 8")
    expect(page.locator("#games .thumbnail")).to_have_text("BAAABBCCC")
    for _ in range(20):
        tower = call(page, any_server, "POST", "/games", 201, puzzle="hanoi")
    call(page, any_server, "POST", f"/games/{tower['id']}/quit")
    page.goto(f"/#{tower['id']}")
    expect_message(page, "was quit")
    page.reload()
    expect_games(page, "Quit", *["Hanoi"] * 19)
    button(page, "Older games").click()
    expect_games(page, *["Hanoi"] * 20, "AbacoStack")
    for label, games in [
        ("Won", ["Won before in 8"]),
        ("In play", ["0 moves"] * 20),
        ("AbacoStack", ["AbacoStack"]),
    ]:
        page.get_by_label("Show").select_option(label=label)
        expect_games(page, *games)


def test_a_game_is_deleted_only_when_the_player_agrees(new_page, any_server):
    page = play(new_page(FIRST), ["1u"])
    page.goto(TOWER)
    after(ready(page), button(page, "Start").click)
    agree = page.get_by_role("dialog").get_by_role("button", name="Delete")
    button(page, "Delete Tower").click()
    button(page, "Cancel").click()
    assert len(stored_games(page, any_server)) == 3
    button(page, "Delete Tower").click()
    agree.click()
    expect_games(page, "0 moves", "1 move")
    button(page, "Delete AbacoStack").click()
    agree.click()
    expect_moves(page, 1)
    expect_games(page, "1 move")
    assert len(stored_games(page, any_server)) == 1


@pytest.mark.usefixtures("failing_requests")
def test_a_list_that_fails_to_load_says_so_and_can_be_tried_again(new_page):
    page = hurry_retries(ready(new_page(FIRST)))
    after(page, button(page, "Start").click)
    page.route("**/games?*", bad_gateway)
    page.reload()
    expect(page.locator("#games-error")).to_contain_text("Your games could not be loaded")
    play(page, ["1u"]).unroute_all()
    button(page, "Try again").click()
    expect_games(page, "1 move", "0 moves")
    expect(page.locator("#games-error")).to_be_empty()


def test_a_helped_best_is_marked_and_stands_beside_the_unaided_one(new_page):
    page = play(new_page("/?puzzle=hanoi&blocks=1"), ["0>1", "1>2"])
    button(page, "Reset").click()
    expect_moves(answer(page, "Reset"), 0)
    button(take_hint(page), "Play it").click()
    expect(page.locator("#subtitle")).to_have_text("1 block · your best 2, or 1 with help")
    expect_games(page, "Your best is 2, or 1 with help")


@pytest.mark.usefixtures("failing_requests")
def test_a_game_that_is_deleted_elsewhere_leaves_the_list_and_the_screen(new_page, any_server):
    page = ready(new_page(FIRST))
    first = game_path(page)
    for _ in range(2):
        after(page, button(page, "Start").click)
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    ready(other_tab).locator("#games .delete").nth(1).click()
    answer(other_tab, "Delete")
    expect(page.locator("#games li")).to_have_count(2)
    with any_server.client(token_of(page)) as other_device:
        other_device.delete(first)
        expect(come_back(page).locator("#games li")).to_have_count(1)
        other_device.delete(game_path(page))
    expect(come_back(page).locator("#title")).to_have_text("No such game")
    expect(page.locator("#games li")).to_have_count(0)

"""Addresses, links and the Back button."""

import pytest
from playwright.sync_api import expect

from tests.support.calls import FIRST_CARD
from tests.web.playing import (
    CLIPBOARD,
    ELSEWHERE,
    FIRST,
    after,
    button,
    copy_link,
    expect_moves,
    other_action,
    play,
    ready,
    stored_games,
)


@pytest.mark.parametrize("query", ["puzzle=abacostack&stacks=4", "puzzle=hanoi&start=[[2],[1],[]]"])
@pytest.mark.usefixtures("failing_requests")
def test_a_shared_link_gives_someone_else_the_same_puzzle(new_page, query):
    page = ready(new_page(f"/?{query}", **CLIPBOARD))
    other_action(page, "Share")
    friend = ready(new_page(copy_link(page, "Link to this puzzle")))
    button(page, "Done").click()
    assert friend.locator("#board").aria_snapshot() == page.locator("#board").aria_snapshot()
    assert friend.url != page.url


def test_back_and_forward_go_from_game_to_game(new_page, any_server):
    page = new_page(ELSEWHERE)
    page.goto(FIRST)
    first = play(page, ["1u"]).url
    second = after(page, lambda: other_action(page, "Next card")).url
    page.go_back()
    expect_moves(page, 1)
    assert (page.url, page.title()) == (first, "AbacoStack, 3 × 3 · easy | Stackpar")
    page.go_forward()
    expect_moves(page, 0)
    assert page.url == second
    page.get_by_role("link", name="1 move").click()
    expect_moves(page, 1)
    assert len(stored_games(page, any_server)) == 2
    for address in (second, first, any_server.url + ELSEWHERE):
        page.go_back()
        expect(page).to_have_url(address)


@pytest.mark.parametrize(
    "link",
    [
        f"/?card={FIRST_CARD.lower()}&utm_source=chat",
        "/?puzzle=abacostack&seed=42&par=10",
        "/?puzzle=hanoi&pegs=4&start=[[2],[1],[],[]]",
    ],
)
def test_a_link_to_one_puzzle_returns_to_its_game(new_page, any_server, link):
    page = ready(new_page(link))
    address = page.url
    # A random card could be the link's own.
    page.locator("select[name=puzzle]").select_option("hanoi")
    after(page, button(page, "Start").click)
    page.goto(link)
    assert (ready(page).url, len(stored_games(page, any_server))) == (address, 2)


@pytest.mark.usefixtures("failing_requests")
@pytest.mark.parametrize(
    ("address", "words"),
    [
        (
            f"/#{'0' * 32}",
            "That game is not here. It was deleted, or it belongs to another browser.",
        ),
        ("/#../players/me", "This address leads nowhere. Part of the link may be missing."),
        (
            "/?puzzle=constructor",
            "This link does not work. It asks for a puzzle or a setting that is not on offer.",
        ),
    ],
)
def test_a_dead_address_is_explained_and_replaces_no_game(new_page, any_server, address, words):
    page = play(new_page(FIRST), ["1u"])
    page.goto(address)
    expect(page.locator("#message")).to_have_text(words)
    button(page, "Go to my game").click()
    expect_moves(page, 1)
    assert len(stored_games(page, any_server)) == 1

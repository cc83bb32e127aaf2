"""Watching someone else's game."""

import pytest
from playwright.sync_api import expect

from tests.web.playing import (
    CLIPBOARD,
    FIRST,
    button,
    copy_link,
    expect_message,
    give_name,
    other_action,
    play,
    token_of,
)

pytestmark = pytest.mark.usefixtures("failing_requests")


@pytest.fixture
def player(new_page):
    """A page with two moves played, and its game shared."""
    page = play(new_page(FIRST, **CLIPBOARD), ["1u", "1l"])
    other_action(page, "Share")
    button(page, "Change name").click()
    expect(give_name(page, "<i>Ada</i>").locator("#sharing")).to_contain_text("<i>Ada</i>")
    button(page, "Make a link to watch").click()
    return page


@pytest.mark.motion
def test_a_spectator_watches_live_and_replays_until_the_link_is_revoked(new_page, player):
    spectator = new_page(copy_link(player, "Link to watch this game"))
    expect(spectator.locator("#title")).to_contain_text("<i>Ada</i>")
    button(player, "Done").click()
    play(player, ["2u"])
    expect_message(spectator, "Watching live: 3 moves so far.")

    spectator.keyboard.press("ArrowLeft")
    expect_message(spectator, "Replay: move 2 of 3, slide left from position 1.")
    play(player, ["2l"])
    expect(spectator.locator("#board")).to_contain_text("A at position 0; stack 1")
    button(spectator, "Resume").click()
    expect_message(spectator, "Watching live: 4 moves so far.")

    other_action(player, "Share")
    button(player, "Stop sharing").click()
    expect_message(spectator, "This game is no longer shared")
    expect(spectator.locator(".bead")).to_have_count(0)
    assert token_of(spectator) is None


@pytest.mark.parametrize(
    "stream",
    [lambda route: route.fulfill(status=429), lambda _: None],
    ids=["refused", "held back"],
)
def test_a_spectator_who_gets_no_stream_still_keeps_up(new_page, player, stream):
    spectator = new_page("/health")
    spectator.route("**/events", stream)
    spectator.goto(copy_link(player, "Link to watch this game"))
    expect_message(spectator, "2 moves so far")
    button(player, "Done").click()
    play(player, ["2u"])
    expect_message(spectator, "3 moves so far")

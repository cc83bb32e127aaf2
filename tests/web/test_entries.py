"""A student always knows whether a win counts."""

import re
import time
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.calls import ok, sign_up
from tests.support.together import Challenge
from tests.web.network_failures import drop, slow_down
from tests.web.playing import (
    PHONE,
    after,
    answer,
    button,
    call,
    come_back,
    expect_message,
    game_path,
    give_name,
    other_action,
    play,
    ready,
    stored_games,
    tap_pegs,
    token_of,
)

pytestmark = pytest.mark.usefixtures("failing_requests")


@pytest.fixture
def challenge(any_server):
    with any_server.client(sign_up(any_server)) as maker:
        yield Challenge(maker)


@pytest.fixture
def page(new_page, challenge):
    """A phone with the game for the first item."""
    opened = new_page(challenge.created["url"], **PHONE)
    button(opened, "Play 1.").click()
    return expect_status(ready(give_name(opened, "Pupil")), "The challenge is open. A win counts.")


def expect_status(page, text):
    expect(page.locator("#entry-status")).to_contain_text(text)
    return page


def expect_fate(page, text, *, stars):
    expect(page.locator("#win-fate")).to_contain_text(text)
    expect(page.locator("#stars")).to_be_visible(visible=stars)


def test_an_open_game_learns_what_becomes_of_its_challenge_and_nothing_moves(page, challenge):
    page.evaluate("scrollTo(0, 0)")
    place = button(page, "Undo").bounding_box()
    soon = datetime.now(UTC) + timedelta(seconds=1)
    ok(challenge.change(closes_at=soon.isoformat(), name="A far longer name " * 3))
    expect_status(page, "has closed, so a win here no longer counts")
    expect(page.locator("#challenge-link")).to_contain_text("A far longer name")
    assert button(page, "Undo").bounding_box() == place
    expect_fate(play(page, ["0>2"]), "does not count: the challenge had closed", stars=False)
    ok(challenge.change(closes_at=None))
    expect_fate(come_back(page), "had closed. It is open again", stars=False)


def test_a_win_just_after_the_closing_never_shows_stars(page, challenge):
    page.evaluate("""() => {
        const note = () => window.starred ||= !win.hidden && !stars.hidden;
        new MutationObserver(note).observe(win, { attributes: true, subtree: true });
    }""")
    ok(challenge.change(closed=True))
    tap_pegs(slow_down(page), "02")
    expect_fate(page, "does not count", stars=False)
    assert page.evaluate("starred") is False


def test_a_win_of_which_nothing_can_be_learned_says_so(page):
    page.route("**/challenges/**", drop)
    expect_fate(play(page, ["0>2"]), "not known yet whether this win counts", stars=False)
    page.unroute_all()
    expect_fate(come_back(page), "This win counts.", stars=True)
    button(page, "Reset").click()
    expect(answer(page, "Reset").locator("#moves")).to_have_text("0")
    expect_fate(play(page, ["0>1", "1>2"]), "earlier win in 1 move without help stays", stars=True)


def test_a_deleted_challenge_offers_no_results(page, challenge):
    challenge.maker.delete(challenge.path)
    expect_fate(play(page, ["0>2"]), "does not count: the challenge was deleted", stars=False)
    expect(button(page, "See the results")).to_have_count(0)
    expect(page.locator("#win-next")).to_have_text("New game")


def test_a_removed_entrant_is_told_and_can_join_afresh(page, challenge, any_server):
    with any_server.client(token_of(page)) as pupil:
        challenge.remove(pupil)
    expect_status(come_back(page), "was removed from").reload()
    other_action(expect_status(page, "was removed from"), "See the results")
    button(page, "Play 1.").click()
    expect_status(answer(page, "Yes, that is me"), "A win counts")


def test_the_ways_on_stay_in_the_challenge(page, any_server):
    expect(page.locator("#next")).to_have_text("Next puzzle")
    after(play(page, ["0>2"]), page.locator("#win-next").click)
    expect(page.locator("#challenge-link")).to_have_text("Lesson · 2 of 2")
    expect(page.locator("#next")).to_have_text("See the results")
    other_action(page, "See the results")
    expect(page.locator("#title")).to_have_text("Lesson")
    assert [game["challenge"]["item"] for game in stored_games(page, any_server)] == [2, 1]


def test_help_needs_one_yes(page, any_server):
    answer(other_action(page, "Watch solution"), "Cancel", about="ranks below any win without")
    assert call(page, any_server, "GET", game_path(page))["assisted"] is False
    page.keyboard.press("h")
    expect_message(answer(page, "Show a hint"), "Hint: from peg 0 to peg 2")
    other_action(expect_status(page, "A win counts as “with help”"), "Watch solution")
    expect_message(page, "Showing a solution")


def test_the_daily_card_ends_in_the_players_own_time_and_says_when_it_has(new_page):
    page = new_page("/#challenge/daily", timezone_id="Asia/Kolkata")
    half_past_five = re.compile(r"(ends at|until) (\w+ )?5:30\sAM your time")
    expect(page.locator("#content")).to_contain_text(half_past_five)
    button(page, "Play AbacoStack").click()
    button(expect_status(give_name(page, "Daily"), half_past_five), "Hint").click()
    answer(page, "Cancel")

    def after_midnight(route):
        route.fulfill(json=route.fetch().json() | {"closed": True})

    page.route("**/challenges/daily-*", after_midnight)
    expect_status(come_back(page), "A new day\N{RIGHT SINGLE QUOTATION MARK}s")
    other_action(page, "See the results")
    button(page, "Go to today").click()
    expect(page).to_have_url(re.compile("daily$"))


def test_a_second_tap_does_not_answer_the_question_that_the_first_has_opened(page):
    page.get_by_role("button", name="Hint").click()
    yes = button(page, "Show a hint").bounding_box()
    spot = yes["x"] + yes["width"] / 2, yes["y"] + yes["height"] / 2
    answer(page, "Cancel").evaluate(
        """([x, y]) => Object.assign(hint.style, {
            position: "fixed", zIndex: 9, left: `${x - 20}px`, top: `${y - 20}px` })""",
        spot,
    )
    screen, began = page.context.new_cdp_session(page), time.time()
    for at in (began, began + 0.6):
        for kind, points in ("touchStart", [{"x": spot[0], "y": spot[1]}]), ("touchEnd", []):
            screen.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": at}
            )
        expect(page.get_by_role("dialog")).to_be_visible()
    expect_status(answer(page, "Cancel"), "A win counts.")

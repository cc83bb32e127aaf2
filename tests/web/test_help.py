"""Help is never taken unawares, and never counted without being shown."""

import pytest
from playwright.sync_api import expect

from tests.web.network_failures import ONE_GAME, drop, hold, hurry_retries, lose_the_answer, until
from tests.web.playing import (
    FIRST,
    answer,
    button,
    call,
    expect_message,
    game_path,
    other_action,
    play,
    ready,
    take_hint,
    win,
)


def test_each_kind_of_help_asks_first_and_one_yes_is_enough(new_page, any_server):
    page = play(new_page(FIRST), ["1u"])
    for name in ("Watch solution", "Colour the moves", "Review"):
        answer(
            other_action(page, name), "Cancel", about="counts as “with help”, even after a reset"
        )
    page.keyboard.press("h")
    answer(page, "Cancel", about="This counts as help")
    assert call(page, any_server, "GET", game_path(page))["assisted"] is False
    expect_message(take_hint(page), "Hint: slide")
    page.reload()
    expect_message(other_action(ready(page), "Watch solution"), "Showing a solution")


def test_help_after_a_win_says_that_the_win_stays_unaided(new_page):
    page = other_action(win(new_page(FIRST)), "Watch solution")
    expect(page.get_by_role("dialog")).to_contain_text("This win stays unaided")


@pytest.mark.usefixtures("failing_requests")
def test_a_hint_that_was_lost_is_shown_even_after_a_reload(new_page):
    page = hurry_retries(ready(new_page(FIRST)))
    page.route(ONE_GAME, drop)
    page.route("**/hint", lose_the_answer)
    expect_message(take_hint(page), "No hint came.")
    page.unroute_all()
    page.reload()
    expect_message(page, "This came late. Hint: lift from stack")
    expect(page.locator("[data-hint]")).to_be_visible()


@pytest.mark.usefixtures("failing_requests")
def test_a_yes_does_not_outlast_help_that_never_came(new_page):
    page = hurry_retries(ready(new_page(FIRST)))
    page.context.set_offline(True)
    expect_message(take_hint(page), "No hint came.")
    page.context.set_offline(False)
    button(play(page, ["1u"]), "Hint").click()
    expect(page.get_by_role("dialog")).to_contain_text("This counts as help")


@pytest.mark.usefixtures("failing_requests")
def test_a_review_that_is_not_shown_says_that_it_has_counted(new_page):
    page = hurry_retries(play(new_page(FIRST), ["1u"]))
    page.route("**/review", lose_the_answer)
    expect_message(answer(other_action(page, "Review"), "Review"), "It may have counted as help.")
    held = hold(page, "**/review")
    button(page, "Try again").click()
    until(page, lambda: held)
    play(page, ["1l"])
    held.pop().continue_()
    expect_message(page, "You played on, so the review was not shown. It has counted as help.")

"""Reviews, and the switch that colours the moves."""

import pytest
from playwright.sync_api import expect

from tests.support.calls import FIRST_SOLUTION
from tests.support.shortcut import BEATABLE_CARD, SHORTCUT
from tests.web.network_failures import drop, hold, hurry_retries, until
from tests.web.playing import (
    FIRST,
    PHONE,
    TOWER,
    after,
    answer,
    button,
    call,
    colour_moves,
    expect_message,
    expect_moves,
    game_path,
    other_action,
    play,
    ready,
)


def play_unseen(page, server, moves):
    path = f"{game_path(ready(page))}/sequence"
    for start in range(0, len(moves), 1000):
        call(page, server, "POST", path, moves=moves[start : start + 1000], max_moves=1000)
    page.reload()
    return ready(page)


def review(page):
    other_action(page, "Review")
    page.get_by_role("dialog").get_by_role("button", name="Review").click()
    expect(page.locator("#title")).to_have_text("Review")
    return page


def test_a_review_shows_each_mistake_and_leaves_the_win_unaided(new_page):
    moves = ["1u", "1d", *FIRST_SOLUTION[:2], "0r", *FIRST_SOLUTION[1:]]
    page = review(play(new_page(FIRST), moves))
    expect(page.locator("#review-summary")).to_have_text(
        "4 moves lost. The first mistake was move 2."
    )
    expect_message(page, "Move 2, drop into stack 1 (1d), lost 2 moves. Better: slide left")
    expect(page.locator("#board .mark")).to_have_text(["↓✕", "←✓"])
    assert page.locator("#graph-mistakes").get_attribute("d").count("M") == 2
    for message in ("Move 5, slide right from position 0 (0r), lost 2", "Move 2,"):
        button(page, "Next mistake").click()
        expect_message(page, message)
    page.keyboard.press("ArrowRight")
    expect_message(page, "Move 3, lift from stack 1 (1u), led closer: 7 moves to go.")
    page.get_by_role("slider").press("End")
    expect(page.locator(".stack.matches")).to_have_count(3)
    page.go_back()
    expect(page.locator("#win-detail")).to_have_text("Solved in 12 moves. 4 over par.")


def test_a_reviews_address_gives_no_help_unasked(new_page, any_server):
    page = play(new_page(FIRST), ["1u"])
    game = page.url
    page.goto(f"{game}/review")
    expect(page.get_by_role("dialog")).to_contain_text("This counts as help")
    button(page, "Cancel").click()
    expect(page).to_have_url(game)
    assert call(page, any_server, "GET", game_path(page))["assisted"] is False


def test_a_long_game_is_reviewed_in_parts(new_page, any_server):
    page = review(play_unseen(new_page(TOWER), any_server, ["0>2", "2>0"] * 1001))
    expect(page.locator("#part")).to_have_text("Moves 1 to 2,000 of 2,002")
    page.get_by_role("slider").fill("1999")
    expect_message(page, "Move 2,000, from peg 2 to peg 0 (2>0), lost 2 moves.")
    button(page, "Next mistake").click()
    expect_message(page, "Move 2,002,")
    expect(page.locator("#part")).to_have_text("Moves 2,001 to 2,002 of 2,002")
    button(page, "Earlier").click()
    expect_message(page, "Move 2,000,")


def test_a_review_without_proofs_says_so(new_page, any_server):
    page = hurry_reviews(new_page(f"/?card={BEATABLE_CARD}"))
    review(play_unseen(page, any_server, SHORTCUT[:2]))
    expect(page.locator("#review-summary")).to_contain_text(
        "It is not known whether any move was lost: 2 of 2 moves could not be judged."
    )
    expect_message(page, "is not proven right or wrong. It left at most")
    expect(page.locator("#legend-unproven")).to_be_visible()


def test_coloured_moves_follow_the_game_and_stay_with_it(new_page, any_server):
    page = ready(new_page(TOWER))
    switch = colour_moves(page).locator("#colour-moves")
    expect(switch).to_be_checked()
    expect(page.locator("#verdicts")).to_have_text("✓ Closer: 0>2 = No closer: 0>1")
    for key in "02":
        page.keyboard.press(key)
    expect_moves(page, 1)
    expect(page.locator("#board .mark")).to_have_text(["to 1 ✓", "to 0 ✕", "to 1 ✕"])
    after(page, lambda: other_action(page, "Play again"))
    expect(switch).not_to_be_checked()
    assert call(page, any_server, "GET", game_path(page))["assisted"] is False


def hurry_reviews(page):
    def with_little_time(route):
        route.continue_(post_data=route.request.post_data_json | {"seconds": 0.1})

    page.route("**/review", with_little_time)
    return page


def test_a_tap_near_a_dot_goes_to_its_mistake(new_page, any_server):
    page = ready(new_page("/?puzzle=hanoi&blocks=7", **PHONE))
    with any_server.client() as client:
        best = client.post("/solutions", json={"puzzle": "hanoi", "blocks": 7}).json()["moves"]
    review(play_unseen(page, any_server, [*best[:60], best[59][::-1], *best[59:]]))
    page.keyboard.press("Home")
    page.locator("#graph").scroll_into_view_if_needed()
    dot = page.locator("#graph-mistakes").bounding_box()
    page.touchscreen.tap(dot["x"] + dot["width"] / 2 + 12, dot["y"] + dot["height"] / 2 - 8)
    expect_message(page, "Move 61,")
    page.touchscreen.tap(page.locator("#graph").bounding_box()["x"] + 1, dot["y"])
    expect_message(page, "Move 1,")


@pytest.mark.usefixtures("failing_requests")
def test_giving_up_on_a_slow_review_leaves_the_game_on_the_screen(new_page):
    page = play(new_page(TOWER), ["0>2"])
    hold(page, "**/review")
    other_action(page, "Review")
    button(answer(page, "Review"), "Give up").click()
    expect_message(page, "No review came.")
    expect_moves(play(page, ["0>1"]), 2)


@pytest.mark.usefixtures("failing_requests")
def test_colours_show_that_they_wait_and_can_be_tried_again(new_page):
    page = hurry_retries(ready(new_page(TOWER)))
    held = hold(page, "**/hint")
    colour_moves(page)
    expect(page.locator("#verdicts")).to_have_text("Colouring the moves…")
    until(page, lambda: held)
    page.route("**/hint", drop)
    held.pop().abort()
    expect(page.locator("#verdicts")).to_contain_text("could not be coloured")
    page.unroute_all()
    button(page, "Try again").click()
    expect(page.locator("#verdicts")).to_contain_text("Closer: 0>2")


def test_a_win_that_was_reset_can_be_reviewed_beside_later_attempts(new_page):
    page = play(new_page(FIRST), ["1u", "1d", *FIRST_SOLUTION])
    button(page, "Reset").click()
    expect_moves(answer(page, "Cancel", about="Your win stays"), 10)
    button(page, "Reset").click()
    expect_moves(answer(page, "Reset"), 0)
    summary = review(page).locator("#review-summary")
    expect(summary).to_have_text("2 moves lost. The first mistake was move 2.")
    button(page, "Back to the game").click()
    other_action(play(page, ["1u"]), "Review")
    expect(summary).to_have_text("No move lost so far.")
    page.get_by_label("Attempt").select_option(label="Attempt 1: won in 10 moves")
    expect_message(page, "Move 2, drop into stack 1 (1d), lost 2 moves.")

"""The page says what became of each move."""

import pytest
from playwright.sync_api import expect

from tests.support.calls import FIRST_SOLUTION, THREE_BLOCKS
from tests.web.network_failures import hold, until
from tests.web.playing import (
    FIRST,
    TOWER,
    button,
    expect_message,
    expect_moves,
    play,
    ready,
    stored_moves,
    tap_pegs,
    type_moves,
)


@pytest.mark.motion
def test_a_refused_move_says_why_and_typed_text_stays_text(new_page):
    page = ready(new_page(FIRST))
    type_moves(page, "1u 1u")
    expect_message(page, "position 1 already holds a bead")
    type_moves(page, "<b>2u</b>")
    expect_message(page, "'<b>2u</b>' is not a move")
    expect_moves(page, 1)


def expect_box(page, text):
    expect(ready(page).locator("#typed-moves")).to_have_value(text)


def test_a_turn_says_what_was_played_refused_and_dropped_and_keeps_the_rest(new_page):
    page = ready(new_page(FIRST))
    type_moves(page, "1u 1l 3d 2u 2l 1d")
    expect(page.locator("#message")).to_have_text(
        "Played 1u 1l. Refused 3d: there is no bead at position 3. Not played after it: 2u 2l. "
        "Only 5 moves at a time, so not played: 1d."
    )
    expect_box(page, "3d 2u 2l 1d")
    expect_moves(page, 2)


def test_abacostack_takes_five_typed_moves_at_a_time_and_hanoi_more(new_page):
    page = ready(new_page(FIRST))
    type_moves(page, ", ".join(FIRST_SOLUTION))
    expect_moves(page, 5)
    expect_box(page, "0r 1r 2d")
    page.keyboard.press("Enter")
    expect_moves(page, 8)
    expect_box(page, "")
    page.goto(TOWER)
    type_moves(ready(page), " ".join(THREE_BLOCKS))
    expect_moves(page, 7)


def test_a_turn_that_wins_still_says_what_it_did_not_play(new_page):
    page = play(new_page(FIRST), FIRST_SOLUTION[:5])
    type_moves(page, "0r 1r 2d 3d 1u")
    expect(page.locator("#win")).to_contain_text("Solved in 8 moves")
    expect_message(page, "Solved! Played 0r 1r 2d. Refused 3d")
    expect_message(page, "Not played after it: 1u.")
    expect(page.locator(".message-bar")).to_have_css("clip-path", "none")
    expect_box(page, "3d 1u")
    type_moves(page, "1u")
    expect_message(page, "This game is over, so nothing was played")
    expect_box(page, "1u")


@pytest.mark.motion
def test_moves_typed_while_a_turn_is_under_way_are_played_once_each(new_page, any_server):
    page = ready(new_page(FIRST))
    held = hold(page, "**/sequence")
    page.locator("#typed-moves").press_sequentially("1u\n\n1l\n2u 2")
    for count in (1, 2):
        until(page, lambda: held)
        held.pop().continue_()
        expect(page.locator("#moves")).to_have_text(str(count))
    expect_box(page, "2u 2")
    assert stored_moves(page, any_server) == ["1u", "1l"]


@pytest.mark.usefixtures("failing_requests")
def test_a_typo_gets_advice_for_players_and_stays_in_the_box(new_page):
    page = ready(new_page(FIRST))
    type_moves(page, "up,  down")
    expect_message(page, "Played nothing. 'up' is not a move. Type")
    expect_message(page, "such as 1u.")
    expect(page.locator("#message")).not_to_contain_text("{")
    expect_box(page, "up,  down")
    type_moves(page, ",")
    expect_message(page, "that holds no moves")


def test_a_tap_that_cannot_move_anything_is_explained_without_notation(new_page):
    page = ready(new_page(FIRST))
    button(page, "Slide to position 0").click()
    expect_message(page, "There is no bead to slide yet. Tap a stack to lift one.")
    play(page, ["1u", "1r"])
    button(page, "Drop into stack 2").click()
    expect(page.locator("#message")).to_have_text("Stack 2 already holds 3 beads.")
    page.goto(TOWER)
    tap_pegs(page, "1")
    expect_message(page, "Peg 1 is empty. First tap a peg that has a block.")


def test_whoever_comes_by_a_link_is_told_the_first_moves_and_what_par_is(new_page):
    page = ready(new_page(FIRST))
    expect_message(page, "Tap a stack to lift its top bead")
    expect(page.locator('.slot[data-arrow="↑"]')).to_have_count(3)
    expect(page.locator("#par-meaning")).to_have_text("Par is the fewest moves that can solve it.")
    expect(page.get_by_label("Size")).to_have_value("3 × 3")
    button(page, "Lift from stack 1").click()
    expect_message(page, "Tap along the top row to slide")


def test_typing_goes_on_in_the_box_after_a_click_on_play(new_page, any_server):
    page = ready(new_page(FIRST))
    page.get_by_label("Type moves").fill("1u")
    page.locator("#typed-play").click()
    expect_moves(page, 1)
    page.keyboard.type("1l 2u\n")
    expect_moves(page, 3)
    assert stored_moves(page, any_server) == ["1u", "1l", "2u"]

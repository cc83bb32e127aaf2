"""Taps, drags and keys do what the player meant."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.calls import FIRST_SOLUTION, THREE_BLOCKS
from tests.web.network_failures import slow_down, until
from tests.web.playing import (
    ELSEWHERE,
    FIRST,
    PHONE,
    TOWER,
    after,
    answer,
    button,
    colour_moves,
    expect_message,
    expect_moves,
    other_action,
    play,
    ready,
    stored_moves,
    tap_pegs,
)


@pytest.mark.motion
def test_a_double_click_plays_once(new_page):
    page = ready(new_page(FIRST))
    button(page, "Lift from stack 1").dblclick()
    expect_moves(page, 1)


def centre(page, name):
    box = button(page, name).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def drag_by_mouse(page, start, end):
    page.mouse.move(**start)
    page.mouse.down()
    page.mouse.move(**end, steps=4)
    page.mouse.up()


def touch(page, *points, hold=0.0):
    """The times are given, so that a busy machine does not turn a swipe into a hold."""
    screen, began = page.context.new_cdp_session(page), time.time()
    steps = [("Start", points[:1]), *(("Move", [point]) for point in points[1:]), ("End", [])]
    for number, (kind, touched) in enumerate(steps):
        event = {"touchPoints": touched, "timestamp": began + (number and hold + number / 20)}
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", **event})


def drag_by_finger(page, start, end):
    touch(page, start, start | {"x": end["x"]}, end)


@pytest.mark.parametrize("drag", [drag_by_mouse, drag_by_finger])
@pytest.mark.motion
def test_abacostack_is_won_by_dragging(new_page, any_server, drag):
    page = ready(new_page(FIRST, **PHONE))
    for start, end, count in [
        ("stack 1", "position 0", 2),
        ("stack 2", "stack 1", 5),
        ("position 0", "stack 2", 8),
    ]:
        drag(page, centre(page, start), centre(page, end))
        expect_moves(page, count)
    assert stored_moves(page, any_server) == FIRST_SOLUTION


@pytest.mark.parametrize("drag", [drag_by_mouse, drag_by_finger])
@pytest.mark.motion
def test_a_dragged_block_moves_or_goes_back(new_page, any_server, drag):
    page = ready(new_page(TOWER, **PHONE))
    start = centre(page, "Peg 0")
    drag(page, start, centre(page, "Peg 2"))
    expect_moves(page, 1)
    drag(page, start, centre(page, "Peg 2"))
    expect_message(page, "larger")
    drag(ready(page), start, {"x": 180, "y": 2})
    expect(page.locator(".dragged, .peg.chosen")).to_have_count(0)
    tap_pegs(page, "01")
    expect_moves(page, 2)
    assert stored_moves(page, any_server) == ["0>2", "0>1"]


@pytest.mark.motion
def test_one_tap_slides_further_than_a_typed_turn_could(new_page):
    page = play(new_page("/?card=BA-AB-CC-DD-EE"), ["1u", "1l"])
    button(page, "Slide to position 6").click()
    expect_moves(page, 8)


@pytest.mark.motion
def test_quick_taps_on_undo_redo_and_a_peg_all_count(new_page):
    page = play(new_page(TOWER), THREE_BLOCKS[:4])
    button(page, "Undo").click(click_count=3)
    expect_moves(page, 1)
    button(page, "Redo").dblclick()
    expect_moves(page, 3)
    tap_pegs(page, "0")
    button(page, "Peg 2").dblclick()
    tap_pegs(page, "0")
    expect_moves(page, 5)


def test_keys_work_after_a_click_on_the_background_but_not_in_a_form(new_page, any_server):
    page = ready(new_page(FIRST))
    page.get_by_label("Size").press("2")
    page.mouse.click(2, 300)
    for key in ("1", "ArrowLeft", "ArrowRight", "ArrowDown", "u"):
        page.keyboard.press(key)
    expect_message(page, "Took back 1d")
    assert stored_moves(page, any_server) == ["1u", "1l", "0r"]


def test_the_arrows_scroll_the_help(new_page, any_server):
    page = ready(new_page(FIRST, viewport={"width": 1000, "height": 700}))
    page.get_by_text("How to play").click()
    page.evaluate("scrollTo(0, 150)")
    page.keyboard.press("ArrowUp")
    until(page, lambda: page.evaluate("scrollY") < 150)
    assert stored_moves(ready(page), any_server) == []


def test_reset_asks_before_it_clears_a_long_attempt(new_page):
    page = play(new_page(TOWER), ["0>1", "1>0"] * 5)
    button(page, "Reset").click()
    expect(page.get_by_role("dialog")).to_contain_text("Your 10 moves will be cleared")
    page.keyboard.press("u")
    page.keyboard.press("Escape")
    expect_moves(page, 10)
    button(page, "Reset").click()
    page.get_by_role("dialog").get_by_role("button", name="Reset").click()
    expect_moves(page, 0)


def test_input_during_a_showing_only_stops_it(new_page, any_server):
    page = new_page(ELSEWHERE)
    page.clock.install()
    page.goto(FIRST)
    play(page, ["1u"]).clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    answer(other_action(page, "Watch solution"), "Watch it")
    expect_message(page, "Showing a solution in 7 moves")
    page.clock.run_for(450)
    expect(page.locator("#moves")).to_have_text("2")
    button(page, "stack 3").click()
    expect_message(page, "as you left it")
    expect_moves(page, 1)
    assert stored_moves(page, any_server) == ["1u"]


@pytest.mark.parametrize(("puzzle", "place"), [(FIRST, "stack 1"), (TOWER, "Peg 0")])
def test_a_swipe_over_the_board_scrolls_and_plays_nothing(new_page, any_server, puzzle, place):
    page = ready(new_page(puzzle, **PHONE))
    start = centre(page, place)
    touch(page, *({"x": start["x"] + 35 * n, "y": start["y"] - 50 * n} for n in range(3)))
    until(page, lambda: page.evaluate("scrollY") > 0)
    assert stored_moves(ready(page), any_server) == []


def test_up_scrolls_unless_one_is_playing_by_keys(new_page, any_server):
    page = ready(new_page(FIRST))
    page.keyboard.press("ArrowUp")
    button(page, "Lift from stack 2").click()
    for key in ("ArrowDown", "ArrowUp", "2", "ArrowUp"):
        page.keyboard.press(key)
    expect_moves(page, 3)
    assert stored_moves(page, any_server) == ["2u", "2d", "2u"]


@pytest.mark.motion
def test_a_drag_that_cannot_arrive_plays_none_of_its_moves(new_page, any_server):
    page = ready(new_page(FIRST, **PHONE))
    drag_by_finger(page, centre(page, "stack 1"), centre(page, "stack 2"))
    expect_message(page, "Stack 2 is full")
    play(page, ["2u"]).evaluate("scrollTo(0, 0)")
    drag_by_finger(page, centre(page, "stack 1"), centre(page, "position 4"))
    expect_message(page, "position 2 is in the way")
    assert stored_moves(ready(page), any_server) == ["2u"]


def test_on_a_slow_network_arrows_and_enter_play_what_they_would_on_a_fast_one(
    new_page, any_server
):
    page = slow_down(ready(new_page(TOWER)))
    right, left = "ArrowRight", "ArrowLeft"
    for key in (right, "Enter", left, "Enter", right, "Enter", right, "Enter"):
        page.keyboard.press(key)
    expect_moves(page, 2)
    assert stored_moves(page, any_server) == ["0>2", "0>1"]


def test_a_block_stays_in_the_hand_when_late_colours_come(new_page, any_server):
    page = slow_down(ready(new_page(TOWER)))
    colour_moves(page)
    page.keyboard.press("0")
    expect(page.locator("#verdicts")).to_contain_text("Closer")
    page.keyboard.press("2")
    expect_moves(page, 1)


def test_each_game_has_its_own_redo_and_reset_asks_before_it_drops_that(new_page):
    page = play(new_page(TOWER), THREE_BLOCKS[:2])
    button(page, "Undo").click()
    expect_moves(page, 1)
    button(play(after(page, button(page, "Start").click), ["1u"]), "Undo").click()
    expect_moves(page, 0)
    button(after(page, page.go_back), "Reset").click()
    button(answer(page, "Cancel", about="The 1 move that you could redo"), "Redo").click()
    expect_moves(page, 2)


def test_a_finger_that_holds_a_block_can_lift_it_straight_up(new_page, any_server):
    page = ready(new_page(TOWER, **PHONE))
    box, end = page.locator(".block").first.bounding_box(), centre(page, "Peg 2")
    start = {"x": box["x"] + 10, "y": box["y"] + 10}
    touch(page, start, start | {"y": start["y"] - 60}, end, hold=0.4)
    expect_moves(page, 1)
    assert stored_moves(page, any_server) == ["0>2"]


def test_neither_a_tap_that_closes_the_menu_nor_a_key_in_it_plays(new_page, any_server):
    page = play(new_page(FIRST, **PHONE), ["1u"])
    menu = page.locator("#actions")
    button(page, "Other actions").click()
    button(page, "Slide to position 0").tap()
    expect(menu).to_be_hidden()
    button(page, "Other actions").press("Enter")
    for key in ("Tab", "ArrowLeft", "Shift+Tab", "Shift+Tab"):
        page.keyboard.press(key)
    expect(menu).to_be_hidden()
    assert stored_moves(ready(page), any_server) == ["1u"]

"""Whole games on the page."""

import pytest
from playwright.sync_api import expect

from tests.support.calls import FIRST_SOLUTION, THREE_BLOCKS
from tests.web.playing import (
    FIRST,
    answer,
    button,
    expect_message,
    expect_moves,
    other_action,
    play,
    ready,
    take_hint,
)


@pytest.mark.motion
def test_abacostack_is_won_by_clicking_with_a_reload_on_the_way(new_page):
    page = new_page(FIRST)
    for name in (
        "Lift from stack 1",
        "Slide to position 0",
        "Lift from stack 2",
        "Slide to position 1",
    ):
        button(page, name).click()
    expect_moves(page, 4)
    page.reload()
    for name in ("Drop into stack 1", "Slide to position 2", "Drop into stack 2"):
        button(page, name).click()
    expect(page.locator("#win")).to_contain_text("Solved in 8 moves. Nobody can do better.")
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect_moves(page, 0)
    expect(page.locator("#games li")).to_have_count(2)
    page.get_by_role("link", name="Solved in 8").click()
    expect_moves(page, 8)


def test_abacostack_is_won_by_keyboard_however_fast(new_page):
    page = ready(new_page(FIRST, reduced_motion="reduce"))
    for key in (
        "1",
        "ArrowLeft",
        "2",
        "ArrowLeft",
        "ArrowDown",
        "0",
        "ArrowRight",
        "ArrowRight",
        "2",
    ):
        page.keyboard.press(key)
    expect(page.locator("#win")).to_be_visible()
    assert page.evaluate("document.getAnimations().length") == 0


@pytest.mark.motion
def test_hanoi_is_won_by_touch_on_a_phone(new_page):
    page = ready(new_page(viewport={"width": 360, "height": 740}, has_touch=True))
    page.get_by_label("Puzzle").select_option("hanoi")
    button(page, "Start").tap()
    for peg in "0202":
        button(page, f"Peg {peg}").tap()
    expect_message(page, "larger")
    button(page, "Reset").tap()
    expect_moves(page, 0)
    for count, move in enumerate(THREE_BLOCKS, start=1):
        for peg in move.split(">"):
            button(page, f"Peg {peg}").tap()
        expect_moves(page, count)
    expect(page.locator("#win")).to_contain_text("Solved in 7 moves")


def test_undo_redo_hint_and_reset(new_page):
    page = ready(new_page(FIRST))
    play(page, FIRST_SOLUTION[:6])
    expect_moves(page, 6)
    for count in (5, 4):
        button(page, "Undo").click()
        expect_moves(page, count)
    page.reload()
    for count in (5, 6):
        button(ready(page), "Redo").click()
        expect_moves(page, count)
    expect(button(page, "Redo")).to_be_disabled()
    expect_message(take_hint(page), "slide right from position 1 (1r). 2 moves to go")
    button(page, "Play it").click()
    expect_moves(page, 7)
    button(page, "Reset").click()
    expect_moves(page, 0)


@pytest.mark.motion
def test_watching_the_solution_leaves_the_game_as_it_was(new_page):
    page = ready(new_page(FIRST))
    play(page, FIRST_SOLUTION[:6])
    answer(other_action(page, "Watch solution"), "Watch it")
    expect(page.locator(".stack.matches")).to_have_count(3)
    expect_message(page, "as you left it")
    other_action(page, "Watch solution")
    button(page, "Stop watching").click()
    expect_message(page, "as you left it")
    expect_moves(page, 6)


def test_a_size_and_a_difficulty_can_be_chosen(new_page):
    page = ready(new_page())
    page.get_by_label("Size").select_option(label="4 × 2")
    page.get_by_label("Difficulty").select_option("hard")
    button(page, "Start").click()
    expect(page.locator("#subtitle")).to_have_text("4 × 2 · hard")


def test_pegs_and_blocks_are_chosen_apart(new_page):
    page = ready(new_page())
    page.get_by_label("Puzzle").select_option("hanoi")
    pegs, blocks = page.get_by_label("Pegs"), page.get_by_label("Blocks")
    expect(pegs.locator("option")).to_have_text(["3", "4", "5"])
    expect(blocks).to_have_value("3")
    blocks.select_option("11")
    for count, kept in [("4", "11"), ("5", "10")]:
        pegs.select_option(count)
        expect(blocks).to_have_value(kept)
    button(page, "Start").click()
    expect(page.locator("#subtitle")).to_have_text("10 blocks on 5 pegs")

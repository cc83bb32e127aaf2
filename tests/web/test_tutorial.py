"""A newcomer's first game."""

import pytest
from playwright.sync_api import expect

from tests.support.calls import FIRST_SOLUTION
from tests.web.playing import (
    PHONE,
    after,
    answer,
    button,
    expect_message,
    expect_moves,
    play,
    ready,
    reloading,
    stored_moves,
)


def tap_the_ring(page):
    ring = page.locator(".pointer").bounding_box()
    page.touchscreen.tap(ring["x"] + ring["width"] / 2, ring["y"] + ring["height"] / 2)


@pytest.mark.motion
def test_tapping_the_rings_wins_the_first_card_and_the_next_is_harder(new_page, any_server):
    page, labels = ready(new_page(**PHONE)), set()
    for count in range(1, 9):
        if count == 4:  # Two beads could slide into this ring.
            page.reload()
        labels.add(ready(page).locator(".pointer").get_attribute("data-label"))
        tap_the_ring(page)
        expect_moves(page, count)
    assert labels == {"Lift ↑", "Slide ←", "Slide →", "Drop ↓"}
    assert stored_moves(page, any_server) == FIRST_SOLUTION
    expect(page.locator("#win-detail")).to_have_text("Solved in 8 moves. Nobody can do better.")
    expect(after(page, page.locator("#win-next").click).locator("#par")).to_have_text("10")
    expect(page.locator(".pointer")).to_be_hidden()


def test_the_guide_waits_for_a_player_who_strays_and_lets_a_refusal_speak(new_page):
    page = play(new_page(), ["3u"])
    expect_message(page, "Undo leads back to the guide")
    expect(page.locator(".pointer")).to_be_hidden()
    button(page, "Undo").click()
    expect_message(page, "Tap A to lift it")
    button(page, "Slide to position 0").click()
    expect_message(page, "There is no bead to slide yet")
    expect(page.locator(".pointer")).to_be_visible()


@pytest.mark.usefixtures("failing_requests")
def test_once_skipped_it_comes_only_when_asked_for_or_for_a_new_player(new_page):
    page = ready(new_page())
    ring = page.locator(".pointer")
    button(page, "Skip").click()
    expect(ring).to_be_hidden()
    page.reload()
    expect_message(page, "Tap a stack to lift its top bead")
    button(page, "Delete AbacoStack").click()
    after(page, lambda: answer(page, "Delete"))
    expect(ring).to_be_hidden()

    button(page, "More").click()
    page.get_by_role("link", name="Learn to play").click()
    expect(ring).to_be_visible()
    for name in ("Skip", "More", "New player"):
        button(page, name).click()
    reloading(page, lambda: answer(page, "New player"))
    expect(ring).to_be_visible()

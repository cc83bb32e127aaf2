"""The board fits the screen."""

import pytest
from playwright.sync_api import expect

from tests.web.playing import FIRST, button, expect_message, ready, type_moves


@pytest.mark.parametrize("query", ["stacks=5&depth=4&puzzle=abacostack", "puzzle=hanoi&blocks=20"])
def test_the_largest_boards_fit_a_phone(new_page, query):
    page = ready(new_page(f"/?{query}", viewport={"width": 360, "height": 740}))
    boxes = [piece.bounding_box() for piece in page.locator("#board .piece").all()]
    assert len(boxes) >= 20
    assert all(box["x"] >= 0 and box["x"] + box["width"] <= 360 for box in boxes)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize(
    "query", ["card=BAA-ABB-CCC", "card=BAAA-ABBB-CCCC", "puzzle=hanoi", "puzzle=hanoi&blocks=20"]
)
def test_a_phone_on_its_side_shows_the_board_the_message_and_undo_at_once(new_page, query):
    page = ready(new_page(f"/?{query}", viewport={"width": 640, "height": 360}))
    for part in ("#board > *", "#moves", "#message", "#undo"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, 640]


@pytest.mark.parametrize("size", [(360, 740), (640, 360), (1100, 820)])
@pytest.mark.motion
def test_the_buttons_stay_in_place_as_messages_come_and_go(new_page, size):
    page = ready(new_page(FIRST, viewport={"width": size[0], "height": size[1]}))

    def places():
        page.evaluate("scrollTo(0, 0)")
        return page.locator("[aria-label=Game] button, #board").evaluate_all(
            "parts => parts.map(each => [each.offsetLeft, each.offsetTop, each.offsetWidth])"
        )

    before = places()
    for name, message in [
        ("Lift from stack 1", "Move 1"),
        ("Undo", "Took back"),
        ("Hint", "to go"),
        ("Watch solution", "Showing"),
        ("Stop watching", "as you left it"),
    ]:
        button(page, name).click()
        expect_message(page, message)
        assert places() == before, name
    page.get_by_role("switch").check()
    type_moves(page, "1u 1u 1l 2u 2l 1d 0r 1r 2d")
    expect_message(page, "Refused")
    assert places() == before

"""The game fits the screen."""

import pytest
from playwright.sync_api import expect

from tests.support.calls import ok, sign_up
from tests.support.together import Challenge
from tests.web.playing import (
    FIRST,
    LAPTOP,
    PHONE,
    TOWER,
    answer,
    button,
    call,
    expect_message,
    give_name,
    other_action,
    play,
    ready,
    take_hint,
    type_moves,
)

ON_ITS_SIDE = {"viewport": {"width": 640, "height": 360}}
SCREENS = pytest.mark.parametrize(
    "screen", [LAPTOP, PHONE, ON_ITS_SIDE], ids=["laptop", "phone", "on its side"]
)

FAULTS = """(parts) => {
  scrollTo(0, 0);
  const seen = (selector, within = document) => [...within.querySelectorAll(selector)]
    .filter((each) => each.offsetParent).map((each) => [each, each.getBoundingClientRect()]);
  const isIn = (box, { left, top, right, bottom }) =>
    Math.max(left - box.left, top - box.top, box.right - right, box.bottom - bottom) <= 1;
  const faults = [], screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const note = (fault, each) => faults.push(`${fault}: ${each.id || each.className}`);
  if (document.documentElement.scrollWidth > innerWidth) faults.push("scrolls sideways");
  for (const part of parts) {
    if (seen(part).length === 0) faults.push(`missing: ${part}`);
    for (const [each, box] of seen(part)) if (!isIn(box, screen)) note("out of sight", each);
  }
  for (const [each, box] of seen("#board :is(.piece, .card, button)")) {
    if (!isIn(box, board.getBoundingClientRect())) note("off the board", each);
    if (each.matches(".bead, .block") && box.height < 10) note("too small", each);
  }
  for (const [each] of seen("button:not(#board *)")) {
    if (each.scrollWidth > each.clientWidth) note("label too long", each);
  }
  for (const [group, whole] of seen("nav, .game-tools, .stepper, .actions")) {
    const rows = new Map();
    for (const [, box] of seen(":scope > :not(.menu)", group)) {
      rows.set(Math.round(box.top), [...(rows.get(Math.round(box.top)) ?? []), box]);
    }
    const isShort = (row) => row.at(-1).right - row[0].left < whole.width - 1;
    if (rows.size > 1 && [...rows.values()].some(isShort)) note("ragged", group);
  }
  return faults;
}"""


def faults(page, *parts):
    """What is wrong with the layout, where these parts should be in sight together."""
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    return page.evaluate(FAULTS, parts)


def game_faults(page):
    return faults(page, "#board", "#moves", "#message", ".game-tools > button")


def every_size(server):
    with server.client() as client:
        cards, towers = ok(client.get("/puzzles"))["items"]
    for size in cards["sizes"]:
        yield {"puzzle": "abacostack", "stacks": size["stacks"], "depth": size["depth"]}
    for size in towers["sizes"] + towers["more_pegs"]:
        yield {"puzzle": "hanoi", "blocks": size["blocks"], "pegs": size.get("pegs", 3)}


def test_every_size_shows_the_board_a_long_refusal_and_the_controls(new_page, any_server):
    page = ready(new_page(TOWER))
    for settings in every_size(any_server):
        game = call(page, any_server, "POST", "/games", 201, **settings)
        page.goto(f"/#{game['id']}")
        expect(page.locator("#games [aria-current]")).to_have_attribute("href", page.url)
        type_moves(ready(page), "0>1 2>0 0>2 1>2" if "pegs" in settings else "1u 1l 2d 2u 2l 1d")
        expect_message(page, "Refused")
        for screen in (LAPTOP, PHONE, ON_ITS_SIDE):
            page.set_viewport_size(screen["viewport"])
            assert game_faults(page) == [], (settings, screen)


@pytest.mark.parametrize("screen", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_a_challenges_game_its_win_and_its_review_fit_too(new_page, any_server, screen):
    largest = {"puzzle": "abacostack", "stacks": 5, "depth": 4}
    with any_server.client(sign_up(any_server)) as maker:
        challenge = Challenge(maker, [{"puzzle": "hanoi", "blocks": 1}, largest])
    page = new_page(challenge.created["url"], **screen)
    button(page, "Play 1.").click()
    play(give_name(page, "Pupil"), ["0>1", "1>2"])
    expect(page.locator("#win-fate")).to_have_text("This win counts.")
    assert faults(page, "#board", "#win", "#win button") == []
    answer(other_action(page, "Review"), "Review")
    expect_message(page, "Move 1")
    assert faults(page, "#board", "#message", ".stepper button", "#review-summary") == []
    button(page, "Back to the game").click()
    button(page, "Next puzzle").click()
    expect(page.locator("#challenge-link")).to_contain_text("2 of 2")
    type_moves(ready(page), "1u 1l 2d 2u 2l 1d")
    expect_message(page, "Refused")
    assert game_faults(page) == []
    page.goto(challenge.created["url"])
    expect(page.locator("tr.mine")).to_be_visible()
    assert faults(page) == []


@SCREENS
@pytest.mark.motion
def test_the_buttons_and_the_board_stay_in_place_as_messages_come_and_go(new_page, screen):
    page = take_hint(ready(new_page(FIRST, **screen)))

    def places():
        page.evaluate("scrollTo(0, 0)")
        return [each.bounding_box() for each in page.locator(".game-tools > button, #board").all()]

    before = places()
    for name, message in [
        ("Lift from stack 1", "Move 1"),
        ("Undo", "Took back"),
        ("Hint", "to go"),
    ]:
        button(page, name).click()
        expect_message(page, message)
        assert places() == before, name
    expect_message(other_action(page, "Watch solution"), "Showing")
    assert places() == before
    button(page, "Stop watching").click()
    expect_message(page, "as you left it")
    assert places() == before
    type_moves(other_action(page, "Colour the moves"), "1u 1u 1l 2u 2l 1d 0r 1r 2d")
    expect_message(page, "Refused")
    assert places()[1:] == before[1:]  # The board, which comes first, gives these lines its room.

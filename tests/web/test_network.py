"""The page tells the truth when the network fails, and plays nothing unasked."""

import pytest
from playwright.sync_api import expect

from tests.web.network_failures import (
    ONE_GAME,
    bad_gateway,
    drop,
    hold,
    hurry_retries,
    lose_the_answer,
    until,
)
from tests.web.playing import (
    ELSEWHERE,
    FIRST,
    TOWER,
    button,
    call,
    come_back,
    expect_message,
    expect_moves,
    open_from_menu,
    play,
    ready,
    stored_games,
    stored_moves,
    tap_pegs,
    type_moves,
)

pytestmark = pytest.mark.usefixtures("failing_requests")


def test_a_second_tab_has_the_same_game_and_a_stale_one_plays_nothing(new_page, errors):
    first = ready(new_page(FIRST))
    type_moves(first, "1u")
    expect_moves(first, 1)
    second = first.context.new_page()
    second.goto("/")
    expect_moves(second, 1)
    type_moves(second, "1l")
    expect_moves(second, 2)
    type_moves(first, "1d")
    expect_message(first, "went on elsewhere")
    expect_moves(first, 2)
    assert "412" in errors.pop()


def test_offline_nothing_is_played_and_typed_moves_stay(new_page):
    page = hurry_retries(ready(new_page(FIRST)))
    page.context.set_offline(True)
    type_moves(page, "1u, 1l")
    expect_message(page, "You are offline. Nothing was played.")
    expect(page.locator("#typed-moves")).to_have_value("1u, 1l")
    page.context.set_offline(False)
    expect_message(page, "Connected again. Nothing was played")
    page.keyboard.press("Enter")
    expect_moves(page, 2)


@pytest.fixture
def hanging(new_page):
    """A page whose second move hangs, with a Reset pressed behind it; and that move's request."""
    page = new_page(ELSEWHERE)
    page.clock.install()
    page.goto(TOWER)
    play(page, ["0>2"])
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    held = hold(page, "**/sequence")
    tap_pegs(page, "01")
    until(page, lambda: held)
    button(page, "Reset").click()
    page.clock.run_for(3000)
    expect(page.get_by_text("Waiting for the server")).to_be_visible()
    return page, held[0]


@pytest.mark.parametrize("ending", ["time runs out", "the player gives up"])
def test_a_request_that_hangs_shows_it_and_ends(hanging, any_server, ending):
    page, _ = hanging
    if ending == "time runs out":
        page.clock.run_for(7000)
    else:
        button(page, "Give up").click()
    expect_message(page, "The server did not answer. That may or may not have got through.")
    expect_message(page, "discarded")
    expect(page.locator("#waiting")).to_be_hidden()
    assert stored_moves(ready(page), any_server) == ["0>2"]


@pytest.fixture
def unanswered(new_page):
    """A page whose typed turn was played, though no try brought the answer."""
    page = hurry_retries(ready(new_page(FIRST)))
    page.route(ONE_GAME, drop)
    page.route("**/sequence", lose_the_answer)
    type_moves(page, "1u 1l")
    expect_message(page, "may or may not have got through")
    return page


def test_a_lost_answer_is_found_when_the_network_is_back(unanswered):
    page = unanswered
    page.unroute_all()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect_message(page, "The answer was lost, but what you did got through. Played 1u 1l.")
    expect_moves(page, 2)
    expect(page.locator("#typed-moves")).to_have_value("")


@pytest.mark.parametrize(("failing", "by_address"), [("**/puzzles", True), (ONE_GAME, False)])
def test_a_failed_load_keeps_the_game(new_page, any_server, failing, by_address):
    page = hurry_retries(play(new_page(FIRST), ["1u"]))
    address = page.url
    page.route(failing, bad_gateway)
    page.reload() if by_address else page.goto("/")
    expect_message(page, "The server is not available")
    page.unroute_all()
    button(page, "Try again").click()
    expect_moves(page, 1)
    assert (page.url, len(stored_games(page, any_server))) == (address, 1)


def test_a_failed_start_leaves_the_game_open(new_page):
    page = hurry_retries(play(new_page(FIRST), ["1u"]))
    page.route("**/games", drop)
    button(page, "Start").click()
    expect_message(page, "The game could not be started")
    expect_moves(page, 1)
    page.unroute_all()
    button(page, "Try again").click()
    expect_moves(page, 0)


def test_a_move_that_is_merely_late_is_not_called_unplayed_and_shows_when_it_lands(hanging):
    page, late = hanging
    button(page, "Give up").click()
    expect_message(come_back(page), "has not got through so far")
    request = late.request
    page.request.post(request.url, headers=request.headers, data=request.post_data)
    page.unroute_all()
    page.clock.run_for(3000)
    expect_message(page, "what you did got through. Move 2: from peg 0 to peg 1")


def test_trying_again_after_a_lost_answer_makes_no_second_challenge(new_page, any_server):
    page, path, making = hurry_retries(ready(new_page(FIRST))), "/challenges", "Make the challenge"
    open_from_menu(page, "Challenges").locator("#content").get_by_label("Name").fill("Once")
    before, address = call(page, any_server, "GET", path)["items"], page.url
    page.route(f"**{path}", lose_the_answer)
    button(page, making).click()
    expect_message(page, "The server did not answer")
    page.unroute_all()
    button(page, making).click()
    expect(page).not_to_have_url(address)
    assert len(call(page, any_server, "GET", path)["items"]) == len(before) + 1


def test_a_challenge_that_was_seen_to_be_made_can_be_made_a_second_time(new_page, any_server):
    def make():
        open_from_menu(page, "Challenges").locator("#content").get_by_label("Name").fill("Twice")
        button(page, "Make the challenge").click()

    page = hurry_retries(ready(new_page(FIRST)))
    page.route("**/challenges", lose_the_answer)
    make()
    expect_message(page, "may not have been made")
    page.unroute_all()
    page.go_back()
    ready(page)
    make()
    expect(page.locator("#title")).to_have_text("Twice")
    assert len(call(page, any_server, "GET", "/challenges")["items"]) == 2

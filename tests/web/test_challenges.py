"""Making a challenge, playing it and reading its results."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.calls import FIRST_CARD, THREE_BLOCKS, ok, sign_up
from tests.support.server import Server
from tests.support.together import Challenge
from tests.web.playing import (
    CLIPBOARD,
    PHONE,
    TOWER,
    after,
    answer,
    button,
    come_back,
    copy_link,
    expect_message,
    expect_moves,
    give_name,
    open_from_menu,
    other_action,
    play,
    ready,
    stored_games,
    token_of,
    win,
)

MARKUP = "<img src=x> Zoë"


def test_a_class_plays_a_challenge_and_its_maker_downloads_the_results(new_page):
    teacher = open_from_menu(ready(new_page(**CLIPBOARD)), "Challenges")
    form = teacher.locator("#content")
    form.get_by_label("Name").fill("<b>Friday</b>")
    form.get_by_label("Puzzle").first.select_option("hanoi")
    button(teacher, "Add a puzzle").click()
    button(teacher, "Make the challenge").click()

    pupil = new_page(copy_link(teacher, "Link to this challenge"), **PHONE)
    expect(pupil.locator("#title")).to_have_text("<b>Friday</b>")
    button(pupil, "Play 1. Tower of Hanoi").click()
    expect(pupil.get_by_role("dialog")).to_contain_text("Everyone who has this challenge")
    assert token_of(pupil) is None
    play(give_name(pupil, MARKUP), THREE_BLOCKS)
    expect(pupil.locator("#challenge-link")).to_have_text("<b>Friday</b> · 1 of 2")
    button(pupil, "See the results").click()
    expect(pupil.locator("tr.mine > *")).to_have_text(
        ["1", f"{MARKUP} you", "1", "1", "7", "7", "\N{EN DASH}"]
    )
    assert pupil.evaluate("document.documentElement.scrollWidth") == 360
    expect(button(pupil, "Download CSV")).to_have_count(0)

    come_back(teacher)
    expect(teacher.get_by_role("rowheader")).to_have_text(MARKUP)
    with teacher.expect_download() as download:
        button(teacher, "Download CSV").click()
    text = download.value.path().read_text(encoding="utf-8")
    assert text.startswith("\N{BYTE ORDER MARK}")
    assert MARKUP in text


@pytest.mark.usefixtures("failing_requests")
def test_a_challenge_is_closed_and_then_deleted(new_page):
    maker = open_from_menu(ready(new_page()), "Challenges")
    maker.locator("#content").get_by_label("Name").fill("Brief")
    button(maker, "Make the challenge").click()
    maker.get_by_text("Rename, close or delete").click()
    late = new_page(maker.url)
    button(late, "Play").click()
    button(maker, "Close now").click()
    expect(maker.locator("#subtitle")).to_contain_text("Closed")
    expect_message(give_name(late, "Late"), "This challenge has closed.")
    expect(late.get_by_role("link", name="Practise")).to_be_visible()
    button(maker, "Reopen").click()
    answer(maker, "Reopen", about="closing time will be erased. Wins count again from now on")
    expect(maker.locator("#subtitle")).not_to_contain_text("Closed")

    button(maker, "Delete challenge").click()
    maker.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(maker.locator("#title")).to_have_text("Challenges")
    expect(late.locator("#title")).to_have_text("Challenge deleted")
    late.reload()
    expect(late.locator("#title")).to_have_text("No such challenge")


def test_long_lists_of_results_and_challenges_come_in_parts(new_page, any_server):
    page = ready(new_page(TOWER))
    with any_server.client(token_of(page)) as maker:
        *_, newest = (Challenge(maker) for _ in range(21))
    tokens = [sign_up(any_server, f"Pupil {number}") for number in range(52)]
    for token in tokens:
        with any_server.client(token) as pupil:
            newest.join(pupil)

    def win_as(number):
        with any_server.client(tokens[number]) as pupil:
            newest.join(pupil).play("0>2")

    challenges = open_from_menu(page, "Challenges").get_by_role("link", name="Lesson")
    expect(challenges).to_have_count(20)
    button(page, "Older challenges").click()
    expect(challenges).to_have_count(21)
    challenges.first.click()
    expect(page.get_by_role("rowheader")).to_have_count(50)
    win_as(51)
    button(page, "More results").click()
    expect(page.get_by_role("rowheader")).to_have_count(52)
    expect(page.get_by_role("rowheader").first).to_have_text("Pupil 51")
    win_as(50)
    expect(come_back(page).get_by_role("rowheader").nth(1)).to_have_text("Pupil 50")
    expect(page.get_by_role("rowheader")).to_have_count(52)


def test_todays_card_is_a_challenge_that_returns_to_its_game_and_counts_a_streak(
    new_page, any_server
):
    page = ready(new_page(TOWER))
    today = button(page, re.compile("Today"))
    today.click()
    expect(page.locator("#content")).to_contain_text("Everyone on this server can see")
    button(page, "Play AbacoStack").click()
    expect(give_name(page, "Daily").locator("#challenge-link")).to_contain_text("Today")
    address = play(page, ["1u"]).url
    after(page, button(page, "Start").click)
    expect_moves(after(page, today.click), 1)
    assert (page.url, len(stored_games(page, any_server))) == (address, 3)

    with any_server.client(token_of(page)) as client:
        game = f"/games/{address.partition('#')[2]}"
        moves = ok(client.post(f"{game}/solution"))["moves"]
        ok(client.post(f"{game}/sequence", json={"moves": moves, "max_moves": 1000}))
    today.click()
    expect(page.locator(".streak")).to_have_text("Your streak: 1 day.")
    expect(page.locator("tr.mine")).to_contain_text(f"{len(moves) + 1} with help")


@pytest.mark.usefixtures("failing_requests")
def test_a_closed_server_asks_a_pupil_for_its_key_and_a_spectator_for_nothing(new_page, sqlite_url):
    with Server(sqlite_url, signup_key="sesame", guests="false") as server:
        with server.client("sesame") as client:
            token = ok(client.post("/players", json={"name": "Teacher"}), 201)["token"]
        with server.client(token) as client:
            body = {"name": "Class", "puzzles": [{"puzzle": "abacostack", "card": FIRST_CARD}]}
            challenge = ok(client.post("/challenges", json=body), 201)
        pupil = new_page(f"/#challenge/{challenge['id']}", server=server, **CLIPBOARD)
        pupil.get_by_label("Key", exact=True).fill("sesame")
        button(pupil, "Join").click()
        button(pupil, "Play AbacoStack").click()
        win(give_name(pupil, "Pupil"))
        other_action(pupil, "Share")
        button(pupil, "Make a link to watch").click()
        spectator = new_page(copy_link(pupil, "Link to watch this game"), server=server)
        expect_message(spectator, "Solved in 8 moves!")
        assert token_of(spectator) is None

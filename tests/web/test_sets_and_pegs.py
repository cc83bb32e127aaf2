"""Challenges that run from easy to hard, and Hanoi on more pegs."""

import pytest
from playwright.sync_api import expect

from tests.support.calls import ok
from tests.web.playing import (
    CLIPBOARD,
    PHONE,
    after,
    button,
    copy_link,
    expect_moves,
    open_from_menu,
    other_action,
    ready,
    tap_pegs,
    token_of,
)


def challenge_form(new_page):
    page = open_from_menu(ready(new_page(**PHONE)), "Challenges")
    page.locator("#content").get_by_label("Name").fill("Levels")
    return page


def choose(page, row, **labels):
    for name, label in labels.items():
        page.locator(".choosers li").nth(row).locator(f"[name={name}]").select_option(label=label)


def items_made(page, server):
    button(page, "Make the challenge").click()
    expect(page.locator("#title")).to_have_text("Levels")
    with server.client(token_of(page)) as maker:
        return ok(maker.get("/challenges"))["items"][0]["items"]


def test_a_challenge_runs_from_easy_to_hard(new_page, any_server):
    page = challenge_form(new_page)
    choose(page, 0, count="4 puzzles, from easy to hard")
    expect(page.locator(".choosers").get_by_label("Difficulty")).to_be_hidden()
    button(page, "Add a puzzle").click()
    choose(page, 1, puzzle="Tower of Hanoi", pegs="4", blocks="4")
    choose(page, 1, count="3 puzzles, from easy to hard")
    button(page, "Add a puzzle").click()
    choose(page, 2, size="4 \N{MULTIPLICATION SIGN} 4", count="3 puzzles")
    page.locator(".choosers").get_by_label("Difficulty").last.select_option("hard")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    items = items_made(page, any_server)
    pars = [item["par"]["length"] for item in items]
    assert (pars[0], pars[3], pars[4:7]) == (8, 54, [1, 5, 9])
    assert pars[:4] == sorted(set(pars[:4]))
    assert [item["card"]["difficulty"] for item in items[7:]] == ["hard"] * 3


def test_the_form_offers_no_more_puzzles_than_there_are_and_repeats_none(new_page, any_server):
    page = challenge_form(new_page)
    choose(page, 0, count="20 puzzles, from easy to hard")
    expect(button(page, "Add a puzzle")).to_have_count(0)
    choose(page, 0, size="2 \N{MULTIPLICATION SIGN} 2")
    expect(page.locator("select[name=count]")).to_have_value("5")
    choose(page, 0, count="2 puzzles, from easy to hard")
    button(page, "Add a puzzle").click()
    expect(page.locator("select[name=count]").last.locator("option")).to_have_count(18)
    choose(page, 1, size="2 \N{MULTIPLICATION SIGN} 2", count="3 puzzles, from easy to hard")
    assert len({item["card"]["code"] for item in items_made(page, any_server)}) == 5


@pytest.mark.parametrize(("pegs", "blocks"), [(4, 12), (5, 10)])
def test_the_largest_towers_fit_a_phone(new_page, pegs, blocks):
    page = ready(new_page(f"/?puzzle=hanoi&blocks={blocks}&pegs={pegs}", **PHONE))
    boxes = [peg.bounding_box() for peg in page.locator(".peg").all()]
    assert len(boxes) == pegs
    assert all(box["width"] >= 44 and 0 <= box["x"] <= 360 - box["width"] for box in boxes)
    tap_pegs(page, [0, pegs - 1])
    expect_moves(page, 1)
    block = page.locator(".block").get_by_text("1", exact=True).bounding_box()
    assert boxes[-1]["x"] < block["x"] < boxes[-1]["x"] + boxes[-1]["width"]


@pytest.mark.usefixtures("failing_requests")  # Share asks for a link that is not made yet.
def test_a_game_on_four_pegs_is_chosen_played_by_keys_and_linked_to(new_page):
    page = ready(new_page(**CLIPBOARD))
    page.locator("#new-game").get_by_label("Puzzle").select_option("hanoi")
    page.get_by_label("Pegs").select_option("4")
    page.get_by_label("Blocks").select_option("2")
    after(page, page.locator("#new-game button").click)
    page.keyboard.type("010313")
    expect(page.locator("#win")).to_be_visible()
    other_action(page, "Share")
    friend = ready(new_page(copy_link(page, "Link to this puzzle")))
    expect(friend.locator(".peg")).to_have_text(["0", "1", "2", "3 · goal"])

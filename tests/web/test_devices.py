"""One player on several devices, and several players in one browser."""

import pytest
from playwright.sync_api import expect

from tests.web.playing import (
    CLIPBOARD,
    ELSEWHERE,
    FIRST,
    TOWER,
    button,
    copy_link,
    expect_message,
    expect_moves,
    give_name,
    open_from_menu,
    play,
    token_of,
)


@pytest.fixture
def laptop(new_page):
    """Ada's page, with a game of two moves and a link for her phone."""
    page = open_from_menu(play(new_page(FIRST, **CLIPBOARD), ["1u", "1l"]), "Name and devices")
    button(page, "Change name").click()
    expect(give_name(page, "Ada").locator("#content")).to_contain_text("Ada")
    button(page, "Use on another device").click()
    button(page, "Make the link").click()
    return page


def test_a_device_link_brings_the_games_and_leaves_its_token_nowhere(new_page, laptop, any_server):
    link = copy_link(laptop, "Link for the other device")
    token = link.rpartition("/")[2]
    phone, seen = new_page(ELSEWHERE), []
    phone.on("request", lambda request: seen.extend([request.url, request.headers.get("referer")]))
    phone.goto(link)
    expect(phone).to_have_url(f"{any_server.url}/#device")
    button(phone, "Continue as Ada").click()
    expect_moves(phone, 2)
    assert token_of(phone) == token != token_of(laptop)
    phone.go_back()
    expect(phone).to_have_url(any_server.url + ELSEWHERE)
    assert token not in f"{seen} {any_server.log}"


@pytest.mark.usefixtures("failing_requests")
def test_a_browser_keeps_its_own_player_and_returns_to_it_when_signed_out(new_page, laptop):
    link = copy_link(laptop, "Link for the other device")
    phone = play(new_page(TOWER), ["0>2"])
    own_token = token_of(phone)
    phone.goto(link)
    expect(phone.locator("#content")).to_contain_text("plays as Web player, who has 1 game.")
    button(phone, "Stay as Web player").click()
    expect_moves(phone, 1)
    phone.goto(link)
    button(phone, "Continue as Ada").click()
    expect_moves(phone, 2)

    button(laptop, "Sign out Phone").click()
    laptop.get_by_role("dialog").get_by_role("button", name="Sign out").click()
    expect_message(laptop, "Phone is signed out.")
    button(phone, "Undo").click()
    button(phone, "Switch player").click()
    button(phone, "Switch to Web player").click()
    expect_moves(phone, 1)
    phone.goto(link)
    expect(phone.locator("#title")).to_have_text("This link no longer works")
    assert token_of(phone) == own_token

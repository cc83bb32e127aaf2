"""Signing up, and keeping the token."""

import pytest
from playwright.sync_api import expect

from tests.support.server import Server
from tests.web.network_failures import hurry_retries, lose_the_answer, refuse_the_token
from tests.web.playing import (
    ELSEWHERE,
    FIRST,
    button,
    expect_message,
    expect_moves,
    play,
    ready,
    token_of,
    type_moves,
)

pytestmark = pytest.mark.usefixtures("failing_requests")


def test_the_key_dialog_forgives_a_wrong_key_and_escape(new_page, sqlite_url):
    with Server(sqlite_url, signup_key="sesame", guests="false") as server:
        page = new_page(FIRST, server=server)
        key = page.get_by_label("Key", exact=True)
        key.fill("wrong")
        key.press("Enter")
        error = page.get_by_role("dialog").get_by_role("alert")
        expect(error).to_contain_text("not right")
        expect(error).to_have_css("color", "rgb(179, 50, 31)")
        expect(key).to_have_value("")
        expect(key).to_be_focused()
        page.keyboard.press("Escape")
        button(page, "Enter the key").click()
        key.fill("sesame")
        key.press("Enter")
        expect(ready(page).locator("#par")).to_have_text("8")


def test_signing_up_is_never_tried_again_unasked(new_page):
    page = hurry_retries(new_page(ELSEWHERE))
    tries = []
    page.on("request", lambda request: request.url.endswith("/players") and tries.append(request))
    page.route("**/players", lose_the_answer)
    page.goto(FIRST)
    expect(button(page, "Try again")).to_be_visible()
    page.evaluate("for (const type of ['online', 'focus']) dispatchEvent(new Event(type))")
    page.unroute_all()
    assert (len(tries), token_of(page)) == (1, None)
    button(page, "Try again").click()
    ready(page)
    assert len(tries) == 2


def test_a_refused_token_is_kept_and_works_again(new_page):
    page = play(new_page(FIRST), ["1u"])
    token = token_of(page)
    page.route("**/games**", refuse_the_token)
    page.route("**/games/**", refuse_the_token)
    type_moves(page, "1l")
    expect_message(page, "does not recognise this browser")
    page.reload()
    expect(page.locator("#title")).to_have_text("Could not load this")
    page.unroute_all()
    button(page, "Try again").click()
    expect_moves(page, 1)
    assert token_of(page) == token


def test_a_player_whom_the_server_has_forgotten_may_choose_to_be_a_new_one(new_page, any_server):
    page = play(new_page(FIRST), ["1u"])
    token = token_of(page)
    with any_server.client(token) as client:
        assert client.delete("/players/me").status_code == 204
    page.reload()
    button(page, "Become a new player").click()
    button(page, "Cancel").click()
    assert token_of(page) == token
    button(page, "Become a new player").click()
    button(page, "Leave my old games").click()
    expect_moves(page, 0)
    assert token_of(page) != token

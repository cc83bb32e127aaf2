"""A lesson from a teacher's laptop, and what the teacher's buttons do."""

import csv
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.support.calls import ok, sign_up
from tests.support.server import Server
from tests.support.together import ONE_BLOCK, Challenge
from tests.web.playing import (
    PHONE,
    TOWER,
    answer,
    button,
    come_back,
    expect_message,
    give_name,
    open_from_menu,
    other_action,
    play,
    ready,
    reloading,
    tap_pegs,
    token_of,
)

pytestmark = pytest.mark.usefixtures("failing_requests")
FUTURE = "2099-01-01T00:00:00Z"


@pytest.fixture
def laptop(sqlite_url):
    """A server that the class reaches by another name than its teacher does."""
    server = Server(sqlite_url)
    server.public_url = f"http://classroom.test:{server.port}/"
    server.environment["STACKPAR_PUBLIC_URL"] = server.public_url
    with server:
        yield server


@pytest.fixture
def lesson(new_page, any_server):
    """A maker's page of their challenge, with its settings open; and that challenge."""
    page = ready(new_page(TOWER))
    with any_server.client(token_of(page)) as maker:
        challenge = Challenge(maker, closes_at=FUTURE)
        page.goto(challenge.created["url"])
        page.get_by_text("Rename, close or delete").click()
        yield page, challenge


def win_as(page, name):
    button(page, "Play Tower").click()
    tap_pegs(ready(give_name(page, name)), "02")
    expect(page.locator("#win-fate")).to_have_text("This win counts.")
    return page


def test_a_student_chooses_whether_others_see_their_name(new_page, lesson, any_server):
    teacher, challenge = lesson
    student = new_page(challenge.created["url"])
    button(student, "Play 1. Tower").click()
    ready(give_name(student, "Ada")).goto(challenge.created["url"])
    teacher.get_by_role("link", name="Show on a projector").click()
    expect(teacher.locator(".standings")).to_contain_text("Ada")
    with any_server.client() as guest:
        assert "Ada" not in guest.get(f"{challenge.path}/results").text
        button(student, "Show it to other players").click()
        expect(student.get_by_text("You have chosen to show them your name.")).to_be_visible()
        assert "Ada" in guest.get(f"{challenge.path}/results").text
        student.goto("/#player")
        expect(student.get_by_text("Other players see it in results too.")).to_be_visible()
        button(student, "Hide it from other players").click()
        expect(student.get_by_text("other players see a neutral one")).to_be_visible()
        assert "Ada" not in guest.get(f"{challenge.path}/results").text


def test_a_class_joins_by_code_and_link_over_plain_http(new_page, laptop):
    teacher = ready(new_page(TOWER, server=laptop))
    with laptop.client(token_of(teacher)) as maker:
        made = Challenge(maker, [ONE_BLOCK]).created
    teacher.goto(f"/#challenge/{made['id']}")
    expect(teacher.get_by_label("Link to this challenge")).to_have_value(made["url"])
    expect(teacher.locator(".warning")).to_have_count(0)
    teacher.get_by_role("link", name="Show on a projector").click()
    expect(teacher.locator(".address")).to_have_text(f"classroom.test:{laptop.port}")
    expect(teacher.get_by_alt_text("QR code")).to_have_js_property("complete", True)
    assert teacher.get_by_alt_text("QR code").evaluate("image => image.naturalWidth") > 0

    phone = ready(new_page(laptop.public_url, **PHONE))
    assert phone.evaluate("isSecureContext") is False
    phone.get_by_role("link", name="Join").click()
    for typed, told in (("AAAA-AAAA", "Check the code"), (teacher.inner_text(".code").lower(), "")):
        phone.get_by_label("Code").fill(typed)
        phone.keyboard.press("Enter")
        expect_message(phone, told)
    button(win_as(phone, "Sam"), "Get a way back in").click()
    way_back = phone.get_by_label("Link to get back in").input_value()
    assert way_back.startswith(f"{laptop.public_url}#device/")

    shared = win_as(new_page(made["url"]), "sam ")
    button(shared, "See the results").click()
    button(shared, "New player").click()
    reloading(shared, lambda: answer(shared, "New player"))
    win_as(shared, "Third")
    rows = teacher.get_by_label("Results").get_by_role("listitem")
    expect(rows).to_contain_text(["Sam #", "sam #", "Third"])
    teacher.get_by_label("Hide names").check()
    teacher.reload()
    expect(rows).to_have_text(["1Player1 move", "2Player1 move", "3Player1 move"])

    forgetful = new_page(way_back)
    reloading(forgetful, button(forgetful, "Continue as Sam").click)
    expect(forgetful.locator("#win-fate")).to_have_text("This win counts.")


def test_without_a_public_url_every_link_comes_with_a_warning(lesson):
    page, _ = lesson
    warning = page.get_by_text("works only on this computer").locator("visible=true")
    expect(warning).to_contain_text("stackpar serve --lan")
    page.get_by_role("link", name="Show on a projector").click()
    expect(page.locator(".invitation").locator(warning)).to_be_visible()
    page.goto("/")
    other_action(ready(page), "Share")
    expect(warning).to_be_visible()


def test_the_maker_tells_entrants_apart_renames_and_removes_them(lesson, any_server):
    page, challenge = lesson
    for name in ("Sam", "Sam", "\u2069\u202eJoker"):
        with any_server.client(sign_up(any_server, name)) as pupil:
            challenge.join(pupil)
    first, second, _ = (f"Sam #{each['player']['id'][:4]}" for each in challenge.results())
    names = come_back(page).get_by_role("rowheader")
    expect(names).to_have_text([first, second, "Joker"])
    button(page, f"Rename {second}").click()
    assert not page.locator("#prompt-text").evaluate(
        "field => { field.value = '\\u200b\\u3164'; return field.checkValidity() }"
    )
    expect(give_name(page, "Sam B").get_by_role("rowheader")).to_have_text(
        ["Sam", "Sam B", "Joker"]
    )
    button(page, "Remove Joker").click()
    expect(answer(page, "Remove", about="gone for good").get_by_role("rowheader")).to_have_count(2)
    with page.expect_download() as download:
        button(page, "Download CSV").click()
    rows = csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert [row["name"] for row in rows] == ["Sam", "Sam B"]
    button(page, "Rename Sam B").click()
    expect(give_name(page, "").get_by_role("rowheader")).to_have_text([first, second])


def test_closing_goes_by_the_servers_clock(lesson):
    page, challenge = lesson
    page.clock.set_fixed_time("2031-01-01")
    before = datetime.now(UTC)
    button(page, "Close now").click()
    expect(page.locator("#subtitle")).to_contain_text("Closed")
    closes_at = ok(challenge.maker.get(challenge.path))["closes_at"]
    assert before <= datetime.fromisoformat(closes_at) <= datetime.now(UTC)
    page.get_by_label("Closes").fill("2030-01-01T10:00")
    button(page, "Reopen").click()
    answer(page, "Reopen", about="made while it was closed do not")
    expect(page.locator("#subtitle")).to_contain_text("Open until")


def test_a_time_in_the_past_needs_a_yes(lesson):
    page, challenge = lesson
    page.get_by_label("Closes").fill("2020-01-01T10:00")
    button(page, "Save").click()
    answer(page, "Cancel", about="all its results stay")
    open_from_menu(page, "Challenges").locator("#content").get_by_label("Name").fill("Late")
    page.get_by_label("Closes").fill("2020-01-01T10:00")
    button(page, "Make the challenge").click()
    answer(page, "Cancel", about="nobody will be able to play it")
    assert ok(challenge.maker.get("/challenges"))["items"] == [challenge.created]


def test_a_year_of_five_digits_is_refused_in_words(lesson):
    page, challenge = lesson
    page.get_by_label("Closes").fill("20277-01-01T10:00")
    button(page, "Save").click()
    expect(page.get_by_label("Closes")).to_be_focused()
    assert "8999" in page.get_by_label("Closes").evaluate("field => field.validationMessage")
    assert ok(challenge.maker.get(challenge.path)) == challenge.created


def test_a_form_that_was_left_open_undoes_nothing(lesson):
    page, challenge = lesson
    name = page.locator("#content").get_by_label("Name")
    name.fill("Renamed here")
    closed = ok(challenge.change(closed=True))
    button(page, "Save").click()
    expect_message(page, "Saved.")
    assert ok(challenge.maker.get(challenge.path)) == closed | {"name": "Renamed here"}

    button(page, "Reopen").click()
    elsewhere = ok(challenge.change(name="Renamed there", closes_at=FUTURE))
    answer(page, "Reopen")
    expect(name).to_have_value("Renamed there")
    button(page, "Save").click()
    expect_message(page, "Nothing was changed.")
    assert ok(challenge.maker.get(challenge.path)) == elsewhere


def test_a_name_in_another_direction_leaves_its_sentence_alone(new_page, any_server):
    with any_server.client(sign_up(any_server)) as maker:
        challenge = Challenge(maker, name="\u202e\u06a9\u0644\u0627\u0633\u200c\u0647\u0627")
    page = new_page(challenge.created["url"])
    button(page, "Play 1.").click()
    expect(play(give_name(page, "Pupil"), []).locator("#challenge-link")).to_have_text(
        "\u2068\u06a9\u0644\u0627\u0633\u200c\u0647\u0627\u2069 · 1 of 2"
    )


def test_a_way_back_in_that_was_signed_out_is_not_offered_again(lesson):
    page, challenge = lesson

    def get_link():
        button(page, "Get a way back in").click()
        link = page.get_by_label("Link to get back in").input_value()
        answer(page, "Done")
        return link

    first = get_link()
    assert get_link() == first
    _, way_back = ok(challenge.maker.get("/players/me/tokens"))["items"]
    challenge.maker.delete(f"/players/me/tokens/{way_back['id']}")
    assert get_link() != first

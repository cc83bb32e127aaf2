"""Lessons in which things go wrong, with a teacher's browser and two students'."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.calls import ok, sign_up
from tests.support.command import run
from tests.support.together import ONE_BLOCK, Challenge
from tests.web.playing import (
    LAPTOP,
    TOWER,
    after,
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
    take_hint,
    token_of,
)

pytestmark = pytest.mark.usefixtures("failing_requests")


@pytest.fixture
def lesson(new_page, any_server):
    """The teacher's page of a challenge of five puzzles, and that challenge."""
    teacher = ready(new_page(TOWER, **LAPTOP))
    with any_server.client(token_of(teacher)) as maker:
        challenge = Challenge(maker, [ONE_BLOCK] * 5)
        teacher.goto(challenge.created["url"])
        yield teacher, challenge


def join(page, name, item=1):
    button(page, f"Play {item}.").click()
    return ready(give_name(page, name))


def win(page, fate="This win counts."):
    expect(play(page, ["0>2"]).locator("#win-fate")).to_contain_text(fate)
    return page


def delete_the_game(page, challenge):
    page.goto(challenge.created["url"])
    page.locator("#games .delete").first.click()
    answer(page, "Delete", about="Its result in the challenge stays")
    expect(page.locator("#games li")).to_have_count(0)
    return come_back(page)


def expect_rows(teacher, *patterns):
    rows = come_back(teacher).locator(".results tbody tr")
    expect(rows).to_have_text([re.compile(each) for each in patterns])


def test_marks_stand_whatever_the_students_do(new_page, lesson):
    teacher, challenge = lesson
    ada, bob = (new_page(challenge.created["url"]) for _ in range(2))
    win(join(ada, "Ada"))
    other_action(join(bob, "Rude"), "Watch solution")
    expect_message(answer(bob, "Watch it"), "olution")
    button(delete_the_game(bob, challenge), "Play 1.").click()
    expect(bob.locator("#entry-status")).to_contain_text("A win counts as “with help”")
    win(bob)
    expect_rows(teacher, "^1Ada1111.", "^2Rude0111 with help")

    button(teacher, "Remove Rude").click()
    expect_rows(answer(teacher, "Remove", about="neutral name"), "Ada")
    expect(come_back(bob).locator("#win-fate")).to_contain_text("was removed")
    bob.locator("#win-next").click()
    button(bob, "Play 2.").click()
    ready(bob)
    expect_rows(teacher, "Ada", "^2Player [0-9a-f]{4}000.started")

    ok(challenge.change(closed=True))
    marks = challenge.results()
    expect(come_back(bob).locator("#entry-status")).to_contain_text("has closed")
    bob.keyboard.press("h")
    win(answer(bob, "Cancel", about="may be reopened"), "the challenge had closed")
    button(delete_the_game(ada, challenge), "Change name").click()
    expect(give_name(ada, "Eve").get_by_role("button", name="Change name")).to_have_count(0)
    practise = ada.get_by_role("link", name="Practise 3.")
    assert challenge.id not in practise.get_attribute("href").split("#")[0]  # A proxy logs it.
    practise.click()
    expect(ada.locator("#entry-status")).to_contain_text("This is practice")
    win(ada, "was practice, and does not count: the challenge had closed")
    assert challenge.results() == marks


def test_the_next_student_is_asked_who_they_are(new_page, lesson):
    teacher, challenge = lesson
    shared = win(join(new_page(challenge.created["url"]), "Ada"))
    shared.goto(challenge.created["url"])
    reloading(shared, shared.reload).get_by_role("link", name="View 1.").click()
    button(answer(shared, "Cancel", about="Is this you?"), "Play 2.").click()
    expect(shared.get_by_role("dialog")).to_contain_text("plays as Ada")
    reloading(shared, lambda: answer(shared, "No, I am a new player", about="Is this you?"))
    win(join(shared, "Bob", item=2))
    expect_rows(teacher, "Ada1111.", "Bob111.1")

    button(open_from_menu(shared, "Name and devices"), "Switch to Ada").click()
    expect(shared.locator("#win")).to_be_visible()
    shared.goto(challenge.created["url"])
    button(shared, "Play 5.").click()
    win(answer(shared, "Yes, that is me", about="plays as Ada"))
    after(shared, shared.locator("#win-next").click)
    expect(shared.locator("#challenge-link")).to_have_text("Lesson · 2 of 5")


def test_a_teacher_leaves_nothing_to_switch_to_and_gets_back_in(lesson, any_server):
    page, challenge = lesson
    first_token = token_of(page)
    button(page, "Play 1.").click()
    answer(page, "No, I am a new player", about="plays as whoever set this challenge")
    answer(page, "Get the link", about="nobody will be able to switch back")
    way_back = page.get_by_label("Link to get back in").input_value()
    reloading(page, lambda: answer(answer(page, "Done"), "I have my link"))
    assert "sp_" not in page.evaluate("JSON.stringify(localStorage)")

    page.get_by_text("Did you set this challenge?").click()
    command = page.locator("code", has_text="challenges").inner_text().split()[1:]
    link = run(*command, database_url=any_server.database_url, public_url=any_server.url).stdout
    for way in (link.strip(), way_back, way_back):
        page.goto(way)
        reloading(page, button(page, "Continue as").click).goto(challenge.created["url"])
        expect(page.get_by_text("Rename, close or delete")).to_be_visible()
        button(open_from_menu(page, "Name and devices"), "Sign out This browser").click()
        ready(reloading(page, lambda: answer(page, "Sign out")))

    page.goto(way_back)
    ready(reloading(page, button(page, "Continue as").click))
    button(open_from_menu(page, "Name and devices"), "Revoke Way back in").click()
    ready(reloading(page, lambda: answer(page, "Revoke"))).goto(way_back)
    expect(page.locator("#title")).to_have_text("This link no longer works")

    aside = [{"name": "Teacher", "token": first_token}]
    page.evaluate("aside => localStorage.setItem('stackpar.aside', JSON.stringify(aside))", aside)
    button(open_from_menu(page, "Name and devices"), "Switch to Teacher").click()
    expect_message(page, "That player has made a challenge")


def test_a_students_typing_slows_nobody_else(new_page, lesson):
    _, challenge = lesson

    def type_code(page, code):
        page.get_by_label("Code").fill(code)
        with page.expect_response("**/challenges/*"):
            page.keyboard.press("Enter")
        return page

    clumsy = new_page("/#join")
    for _ in range(10):
        expect_message(type_code(clumsy, "AAAA-AAAA"), "Check the code")
    expect_message(type_code(clumsy, challenge.created["code"]), "too many wrong codes")
    careful = type_code(new_page("/#join"), challenge.created["code"])
    expect(careful.locator("#title")).to_have_text("Lesson")


def test_the_page_waits_for_a_server_that_is_full(new_page):
    page = ready(new_page(TOWER))

    def full(route):
        headers = {"Content-Type": "application/problem+json", "Retry-After": "1"}
        route.fulfill(status=503, headers=headers, body='{"code": "solver_busy", "status": 503}')

    page.route("**/hint", full)
    expect(take_hint(page).locator("#waiting")).to_contain_text("The server is full. Trying again")
    button(page, "Give up").click()
    expect_message(page, "The server is busy")
    expect(take_hint(page).locator("#waiting")).to_be_visible()
    page.unroute_all()
    expect_message(page, "Hint: from peg 0 to peg 2")
    expect(page.locator("#waiting")).to_be_hidden()


def test_the_results_hide_no_column_unannounced_and_no_equal_name(lesson, any_server):
    teacher, challenge = lesson
    for name in ["Sam", *(f"Student {number}" for number in range(54)), "sam"]:
        with any_server.client(sign_up(any_server, name)) as student:
            for item in range(1, 6) if name == "Sam" else [1]:
                game = challenge.join(student, item)
                ok(game.post("hint"))
                game.play("0>2")
    names = come_back(teacher).get_by_role("rowheader")
    expect(names).to_have_count(50)
    expect(names.filter(has_text="#")).to_have_text([re.compile("^Sam #")])
    button(teacher, "More results").click()
    expect(names.filter(has_text="#")).to_have_count(2)

    sign = teacher.get_by_text("Scroll sideways")
    assert teacher.locator(".results").evaluate("table => table.scrollWidth <= table.clientWidth")
    expect(sign).to_be_hidden()
    teacher.set_viewport_size({"width": 360, "height": 640})
    expect(sign).to_be_visible()

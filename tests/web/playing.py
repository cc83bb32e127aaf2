"""Short ways to use the page in tests."""

from playwright.sync_api import expect

from tests.support.calls import FIRST_CARD, FIRST_SOLUTION, ok

FIRST = f"/?card={FIRST_CARD}"
TOWER = "/?puzzle=hanoi&blocks=3"
# Somewhere to prepare a browser before the page first loads.
ELSEWHERE = "/health"
LAPTOP = {"viewport": {"width": 1366, "height": 650}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def button(page, name):
    return page.get_by_role("button", name=name).locator("visible=true").first


def ready(page):
    expect(page.locator("#board button").first).to_be_visible()
    expect(page.locator("#board")).to_have_attribute("aria-busy", "false")
    return page


def type_moves(page, moves):
    page.get_by_label("Type moves").fill(moves)
    page.get_by_label("Type moves").press("Enter")


def play(page, moves):
    """Type legal moves, a turn at a time, and wait for each turn."""
    played = int(ready(page).locator("#moves").inner_text())
    for start in range(0, len(moves), 5):
        type_moves(page, " ".join(moves[start : start + 5]))
        expect_moves(page, played + len(moves[: start + 5]))
    return page


def win(page):
    expect(play(page, FIRST_SOLUTION).locator("#win")).to_be_visible()
    return page


def tap_pegs(page, pegs):
    for peg in pegs:
        button(page, f"Peg {peg}").click()


def expect_moves(page, count):
    expect(page.locator("#moves")).to_have_text(str(count))
    ready(page)
    assert page.locator("#moves").inner_text() == str(count)


def expect_message(page, text):
    expect(page.get_by_role("status")).to_contain_text(text)


def after(page, action):
    """Do something that leads to another game, and wait until that is open."""
    before = page.url
    action()
    expect(page).not_to_have_url(before)
    expect(page.locator("#games [aria-current]")).not_to_have_attribute("href", before)
    return ready(page)


def reloading(page, action):
    with page.expect_event("load"):
        action()
    return page


def open_from_menu(page, name):
    button(page, "More").click()
    page.get_by_role("link", name=name).click()
    expect(page.locator("#title")).to_have_text(name)
    return page


def other_action(page, name):
    """Choose from the menu beside Undo and Hint."""
    button(page, "Other actions").click()
    page.locator("#actions").get_by_text(name).click()
    return page


def take_hint(page):
    """For a game's first help, which needs a yes."""
    button(page, "Hint").click()
    return answer(page, "Show a hint")


def colour_moves(page):
    return answer(other_action(page, "Colour the moves"), "Colour the moves")


def give_name(page, name):
    page.locator("#prompt").get_by_label("Name").fill(name)
    page.keyboard.press("Enter")
    return page


def answer(page, choice, about=""):
    """Answer the question that the page asks."""
    expect(page.get_by_role("dialog")).to_contain_text(about)
    page.get_by_role("dialog").get_by_role("button", name=choice).click()
    return page


def come_back(page):
    """The page looks at once, as it would by itself within three seconds."""
    page.evaluate("dispatchEvent(new Event('focus'))")
    return page


def copy_link(page, label):
    """For a page that was opened with `CLIPBOARD`."""
    copying = page.locator(".link-field", has=page.get_by_label(label)).get_by_role("button")
    copying.click()
    expect(copying).to_have_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


def token_of(page):
    return page.evaluate("JSON.parse(localStorage.getItem('stackpar.token'))")


def game_path(page):
    return f"/games/{page.url.partition('#')[2]}"


def call(page, server, method, path, status=200, **body):
    """Call the API as the page's player, behind the page's back."""
    with server.client(token_of(page)) as client:
        return ok(client.request(method, path, json=body or None), status)


def stored_moves(page, server):
    return [item["move"] for item in call(page, server, "GET", f"{game_path(page)}/moves")["items"]]


def stored_games(page, server):
    return call(page, server, "GET", "/games")["items"]

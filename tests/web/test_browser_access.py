"""What browsers may do with the service, beside playing on its page."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.calls import Game
from tests.support.server import Server
from tests.support.together import share
from tests.web.network_failures import bad_gateway, until
from tests.web.playing import (
    ELSEWHERE,
    FIRST,
    colour_moves,
    open_from_menu,
    token_of,
    win,
)


def test_the_page_has_a_strict_policy(any_server):
    with any_server.client() as client:
        policy = client.get("/").headers["content-security-policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy


FROM_ELSEWHERE = """async (api) => {
  const post = (path, body, headers) => fetch(api + path, {
    method: "POST",
    body: JSON.stringify(body),
    headers: { "Content-Type": "application/json", ...headers },
  });
  const { token } = await (await post("/players", { name: "Elsewhere" })).json();
  const Authorization = `Bearer ${token}`;
  const made = await post("/games", { puzzle: "hanoi" }, { Authorization, "Idempotency-Key": "1" });
  const headers = { Authorization, "If-Match": made.headers.get("ETag") };
  const move = () => post(made.headers.get("Location") + "/moves", { move: "0>2" }, headers);
  const [played, stale] = [await move(), await move()];
  return [played.headers.get("ETag"), (await stale.json()).code, stale.headers.has("X-Request-ID")];
}"""


def test_a_page_of_another_origin_can_use_the_api(new_page, any_server, sqlite_url, errors):
    with Server(sqlite_url) as elsewhere:
        page = new_page("/docs", server=elsewhere)
        assert page.evaluate(FROM_ELSEWHERE, any_server.url) == ['"2"', "stale_version", True]
    assert "412" in errors.pop()


@pytest.mark.usefixtures("failing_requests")
def test_the_manuals_watcher_outlasts_a_bad_gateway_and_ends_with_its_key(new_page, any_server):
    manual = (Path(__file__).parents[2] / "docs/together.md").read_text(encoding="utf-8")
    [code] = re.findall(r"```js\n(.*?)```", manual, re.DOTALL)
    page = new_page(ELSEWHERE)
    page.route("**/events", bad_gateway, times=2)
    with any_server.client() as client:
        game = Game(client)
        page.evaluate(
            f"""(key) => {{
              Object.assign(window, {{ seen: [], pauses: 0 }});
              const setTimeout = (task, _delay, ...rest) => (window.pauses++, task(...rest));
              {code}
              watch(key, ({{ game }}) => seen.push(game.move_count));
            }}""",
            key := share(game),
        )
        until(page, lambda: page.evaluate("seen") == [0])
        game.play("1u")
        until(page, lambda: page.evaluate("seen") == [0, 1])
        with page.expect_request_finished(lambda request: request.url.endswith(key)):
            client.delete(f"{game.path}/share")
    assert page.evaluate("new Promise((done) => setTimeout(() => done(pauses), 50))") == 2


def test_a_link_has_a_title_and_a_description_for_previews(any_server):
    with any_server.client() as client:
        previewed = re.findall(r'property="og:(\w+)" content="[^"]+"', client.get("/").text)
    assert {"title", "description"} <= set(previewed)


def without(new_page, *features):
    page = new_page(ELSEWHERE)
    page.add_init_script("".join(f"delete {each};" for each in features))
    page.goto(FIRST)
    return page


def test_the_page_needs_nothing_that_ios_15_or_firefox_115_lacks(new_page):
    lacking = "HTMLElement.prototype.hidePopover", "Array.prototype.toSorted", "AbortSignal.any"
    page = without(new_page, *lacking, "Element.prototype.ariaBusy")
    colour_moves(page)
    expect(page.locator("#verdicts")).to_contain_text("Closer")
    open_from_menu(win(page), "Challenges")


def test_an_older_browser_is_told_so(new_page):
    page = without(new_page, "window.HTMLDialogElement")
    expect(page.get_by_role("alert")).to_contain_text("This browser is too old")
    expect(page.locator("main")).to_be_hidden()
    assert token_of(page) is None

import re

import pytest
from playwright.sync_api import expect

from tests.support.calls import FIRST_CARD, FIRST_SOLUTION, THREE_BLOCKS, ok
from tests.support.server import Server

FIRST = f"/?card={FIRST_CARD}"


def button(page, name):
    return page.get_by_role("button", name=name).locator("visible=true").first


def ready(page):
    expect(page.locator("#stage button").first).to_be_visible()
    expect(page.locator("#stage")).to_have_attribute("aria-busy", "false")
    return page


def type_moves(page, moves):
    page.get_by_label("Type moves").fill(moves)
    page.get_by_label("Type moves").press("Enter")


def expect_moves(page, count):
    expect(page.locator("#moves")).to_have_text(str(count))
    ready(page)
    assert page.locator("#moves").inner_text() == str(count)


def expect_message(page, text):
    expect(page.get_by_role("status")).to_contain_text(text)


def test_abacostack_is_won_by_clicking_with_a_reload_on_the_way(new_page):
    page = new_page(FIRST)
    for name in (
        "Lift from stack 1",
        "Slide to position 0",
        "Lift from stack 2",
        "Slide to position 1",
    ):
        button(page, name).click()
    expect_moves(page, 4)
    page.reload()
    for name in ("Drop into stack 1", "Slide to position 2", "Drop into stack 2"):
        button(page, name).click()
    expect(page.locator("#win")).to_contain_text("Solved in 8 moves. Nobody can do better.")
    expect(page.locator("#win-next")).to_be_focused()
    page.keyboard.press("Enter")
    expect_moves(page, 0)
    expect(page.locator("#games li")).to_have_count(2)
    page.get_by_role("link", name="Solved in 8").click()
    expect_moves(page, 8)


def test_abacostack_is_won_by_keyboard_however_fast(new_page):
    page = ready(new_page(FIRST, reduced_motion="reduce"))
    for key in (
        "1",
        "ArrowLeft",
        "2",
        "ArrowLeft",
        "ArrowDown",
        "0",
        "ArrowRight",
        "ArrowRight",
        "2",
    ):
        page.keyboard.press(key)
    expect(page.locator("#win")).to_be_visible()
    assert page.evaluate("document.getAnimations().length") == 0


def test_hanoi_is_won_by_touch_on_a_phone(new_page):
    page = ready(new_page(viewport={"width": 360, "height": 740}, has_touch=True))
    page.get_by_label("Puzzle").select_option("hanoi")
    button(page, "Start").tap()
    for peg in "0202":
        button(page, f"Peg {peg}").tap()
    expect_message(page, "larger")
    button(page, "Reset").tap()
    expect_moves(page, 0)
    for count, move in enumerate(THREE_BLOCKS, start=1):
        for peg in move.split(">"):
            button(page, f"Peg {peg}").tap()
        expect_moves(page, count)
    expect(page.locator("#win")).to_contain_text("Solved in 7 moves")


@pytest.mark.parametrize("query", ["stacks=5&depth=4&puzzle=abacostack", "puzzle=hanoi&blocks=20"])
def test_the_largest_boards_fit_a_phone(new_page, query):
    page = ready(new_page(f"/?{query}", viewport={"width": 360, "height": 740}))
    boxes = [piece.bounding_box() for piece in page.locator("#stage .piece").all()]
    assert len(boxes) >= 20
    assert all(box["x"] >= 0 and box["x"] + box["width"] <= 360 for box in boxes)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_refused_move_says_why_and_typed_text_stays_text(new_page):
    page = ready(new_page(FIRST))
    type_moves(page, "1u 1u")
    expect_message(page, "position 1 already holds a bead")
    type_moves(page, "<b>2u</b>")
    expect_message(page, "'<b>2u</b>' is not a move")
    expect_moves(page, 1)


def test_undo_redo_hint_and_reset(new_page):
    page = ready(new_page(FIRST))
    type_moves(page, " ".join(FIRST_SOLUTION[:6]))
    expect_moves(page, 6)
    for count in (5, 4):
        button(page, "Undo").click()
        expect_moves(page, count)
    page.reload()
    for count in (5, 6):
        button(ready(page), "Redo").click()
        expect_moves(page, count)
    expect(button(page, "Redo")).to_be_disabled()
    button(page, "Hint").click()
    expect_message(page, "slide right from position 1 (1r). 2 moves to go")
    button(page, "Play it").click()
    expect_moves(page, 7)
    button(page, "Reset").click()
    expect_moves(page, 0)


def test_watching_the_solution_leaves_the_game_as_it_was(new_page):
    page = ready(new_page(FIRST))
    type_moves(page, " ".join(FIRST_SOLUTION[:6]))
    button(page, "Watch solution").click()
    expect(page.locator(".stack.matches")).to_have_count(3)
    expect_message(page, "as you left it")
    button(page, "Watch solution").click()
    button(page, "Stop watching").click()
    expect_message(page, "as you left it")
    expect_moves(page, 6)


def test_a_double_click_plays_once(new_page):
    page = ready(new_page(FIRST))
    button(page, "Lift from stack 1").dblclick()
    expect_moves(page, 1)


def test_a_move_whose_answer_is_lost_plays_once(new_page, errors):
    page = ready(new_page(FIRST))

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/sequence", lose_the_answer, times=1)
    button(page, "Lift from stack 1").click()
    expect_message(page, "Move 1: lift from stack 1")
    assert "ERR_FAILED" in errors.pop()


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


@pytest.mark.parametrize("query", ["puzzle=abacostack&stacks=4", "puzzle=hanoi&start=[[2],[1],[]]"])
def test_a_shared_link_gives_someone_else_the_same_puzzle(new_page, query):
    page = ready(new_page(f"/?{query}", permissions=["clipboard-read", "clipboard-write"]))
    button(page, "Share").click()
    expect_message(page, "Copied")
    friend = ready(new_page(page.evaluate("navigator.clipboard.readText()")))
    assert friend.locator("#stage").aria_snapshot() == page.locator("#stage").aria_snapshot()
    assert friend.url != page.url


def test_a_broken_link_is_explained(new_page, errors):
    expect_message(new_page("/?card=AA-AB"), "A has 3")
    assert "422" in errors.pop()


def test_a_size_a_difficulty_and_todays_card_can_be_chosen(new_page):
    page = ready(new_page())
    page.get_by_label("Size").select_option(label="4 × 2")
    page.get_by_label("Difficulty").select_option("hard")
    button(page, "Start").click()
    expect(page.locator("#subtitle")).to_have_text("4 × 2 · hard")
    with page.expect_response("**/cards/daily") as daily:
        button(page, re.compile("Today")).click()
    expect(page.locator(".card .spots")).to_have_text(daily.value.json()["code"].replace("-", ""))


def test_a_server_with_a_sign_up_key_asks_for_it(new_page, sqlite_url, errors):
    with Server(sqlite_url, signup_key="sesame", guests="false") as server:
        page = new_page(server=server)
        for key, prompt in [("wrong", "Ask whoever"), ("sesame", "not right")]:
            expect(page.get_by_role("dialog")).to_contain_text(prompt)
            page.get_by_label("Key", exact=True).fill(key)
            button(page, "Join").click()
        ready(page)
    assert ["401" in errors.pop() for _ in range(2)] == [True, True]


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


def test_a_move_is_played_in_swagger_ui(new_page, any_server):
    page = new_page("/docs")

    def execute(operation, path, game_id=None):
        block = page.locator(f"#operations-{operation}")
        block.locator(".opblock-summary-control").click()
        if game_id:
            block.get_by_placeholder("id", exact=True).fill(game_id)
        with page.expect_response(any_server.url + path) as answered:
            block.get_by_role("button", name="Execute").click()
        return answered.value.json()

    game_id = execute("games-create_game", "/games")["id"]
    execute("play-play_move", f"/games/{game_id}/moves", game_id)
    with any_server.client() as client:
        assert ok(client.get(f"/games/{game_id}/moves"))["items"] == [{"number": 1, "move": "1u"}]

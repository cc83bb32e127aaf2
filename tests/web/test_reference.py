"""Swagger UI, as a newcomer meets it."""

import pytest
from playwright.sync_api import expect

from tests.support.tour import operations_of

LAPTOP = {"width": 1366, "height": 650}


class Reference:
    """It changes no body, and types nothing but a game's id."""

    def __init__(self, page):
        self.page, self.sent = page, set()
        page.locator(".opblock").first.wait_for()
        self.operations = operations_of(page.evaluate("ui.specSelectors.specJson().toJS()"))

    def open(self, name):
        [tag] = self.operations[name][2]["tags"]
        group = self.page.locator(f"#operations-tag-{tag}")
        if group.get_attribute("data-is-open") == "false":
            group.click()
        block = self.page.locator(f"#operations-{tag}-{name}")
        if "is-open" not in block.get_attribute("class"):
            block.locator(".opblock-summary-control").click()
        return block

    def examples_of(self, name):
        content = self.operations[name][2].get("requestBody", {}).get("content")
        examples = content["application/json"]["examples"].values() if content else ()
        return {each["summary"]: each["value"] for each in examples}

    def execute(self, name, game=None, example=None):
        block, examples = self.open(name), self.examples_of(name)
        if game:
            block.get_by_placeholder("id", exact=True).fill(game["id"])
        if example:
            block.locator(".examples-select select").first.select_option(label=example)
        with self.page.expect_response(lambda each: each.request.resource_type == "fetch") as seen:
            block.locator("button.execute").click()
        answer = seen.value
        assert answer.ok, answer.text()
        if examples:
            example = example or next(iter(examples))
            assert answer.request.post_data_json == examples[example]
            self.sent.add((name, example))
        return answer.json() if "json" in answer.headers.get("content-type", "") else None


@pytest.fixture
def reference(new_page):
    page = new_page("/docs")
    page.set_viewport_size(LAPTOP)
    return Reference(page)


def test_games_and_play_come_first_and_only_they_are_open(reference):
    groups = reference.page.eval_on_selector_all(
        ".opblock-tag", "all => all.map(({ dataset }) => [dataset.tag, dataset.isOpen])"
    )
    assert groups[:2] == [["games", "true"], ["play", "true"]]
    assert {is_open for _, is_open in groups[2:]} == {"false"}
    expect(reference.page.locator("#operations-games-create_game")).to_be_in_viewport(ratio=1)


def test_the_examples_work_as_they_stand_in_the_order_of_play(reference):
    execute = reference.execute
    game = execute("create_game")
    execute("play_move", game)
    assert execute("play_sequence", game)["rejected"] is None
    execute("undo", game)
    won = execute("play_sequence", game, "The last three moves")["game"]
    assert (won["status"], won["move_count"], won["par"]["length"]) == ("solved", 8, 8)

    tower = execute("create_game", example="Hanoi")
    execute("play_move", tower, "Hanoi")
    played = execute("play_sequence", tower, "Hanoi: three more moves, with boards")
    assert played["game"]["move_count"] == 4

    for name, (_, path, operation) in reference.operations.items():
        if {} in operation["security"]:  # The others need a token too.
            for example in reference.examples_of(name):
                if (name, example) not in reference.sent:
                    execute(name, tower if "{id}" in path else None, example)
    assert execute("quit", tower)["status"] == "quit"
    assert execute("reset", tower)["attempt"] == 2


def test_the_answer_comes_right_below_the_button(reference):
    game, block = reference.execute("create_game"), reference.open("create_game")
    answer = block.locator(".live-responses-table")
    expect(answer).to_contain_text(game["id"])
    assert answer.bounding_box()["y"] - block.locator("button.execute").bounding_box()["y"] < 150


def test_the_common_errors_fit_a_phone(reference):
    reference.page.set_viewport_size({"width": 390, "height": 640})
    reference.page.get_by_text("Players and common errors").click()
    expect(reference.page.get_by_role("cell", name="unsupported_media_type")).to_be_visible()
    assert reference.page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_query_works_with_nothing_filled_in(reference):
    game = reference.execute("create_game")
    for name in ("get_game", "draw_text", "list_moves"):
        reference.execute(name, game)
    assert game["id"] in [each["id"] for each in reference.execute("list_games")["items"]]
    for name in ("random_card", "deal_tasks"):
        reference.execute(name)


def test_an_operation_is_short_and_its_optional_headers_take_a_line_each(reference):
    block = reference.open("play_move")
    expect(block.locator(".responses-table")).to_contain_text("This game is quit")
    headers = block.locator("tr[data-param-in=header]").all()
    assert [each.bounding_box()["height"] < 45 for each in headers] == [True] * 3
    assert block.bounding_box()["height"] < 3.5 * LAPTOP["height"]


def test_a_stale_token_does_not_block_signing_up(reference):
    authorize = "ui.preauthorizeApiKey('token', 'stale'); ui.preauthorizeApiKey('key', 'stale')"
    reference.page.evaluate(authorize)
    assert reference.execute("sign_up")["token"]

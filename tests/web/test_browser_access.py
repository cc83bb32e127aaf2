"""What browsers may do with the service, beside playing on its page."""

from tests.support.calls import ok
from tests.support.server import Server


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

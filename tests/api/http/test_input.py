"""Bodies as people send them, and as nobody should."""

import json
from base64 import b32encode

import pytest

from tests.support.calls import Game, ok, page_files, pointers, problem
from tests.support.together import Challenge

HANOI = b'{"puzzle": "hanoi"}'
PAGE = {"Origin": "http://localhost:5173"}


@pytest.mark.parametrize("media_type", [None, "application/x-www-form-urlencoded", "text/plain"])
@pytest.mark.any_database
def test_any_content_type_will_do_unless_a_page_sent_it(api, media_type):
    headers = {"Content-Type": media_type} if media_type else {}
    ok(api.post("/games", content=b"\xef\xbb\xbf" + HANOI, headers=headers), 201)
    problem(
        api.post("/games", content=HANOI, headers=headers | PAGE), 415, "unsupported_media_type"
    )


@pytest.mark.any_database
def test_a_file_that_powershell_saved_is_read(api):
    ok(api.post("/games", content=HANOI.decode().encode("utf-16")), 201)


@pytest.mark.any_database
def test_a_page_may_send_json_or_nothing(api):
    headers = {"Content-Type": "Application/JSON; charset=utf-8", **PAGE}
    ok(api.post("/games", content=HANOI, headers=headers), 201)
    ok(Game(api).post("reset", headers=PAGE))


@pytest.mark.parametrize("body", [b"", b" \n", b"{}", b"null", b'{"count": null}'])
@pytest.mark.any_database
def test_a_body_may_be_left_out_where_every_field_is_optional(api, body):
    game = Game(api)
    game.play("1u")
    assert ok(api.post(f"{game.path}/undo", content=body))["undone"] == ["1u"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"puzzle=hanoi", "line 1, column 1"),
        (b'{"puzzle": "hanoi",}', "Not JSON"),
        (b'{"puzzle": "h\xe4noi"}', "Byte 13 is not UTF-8"),
        (b'{"puzzle": "hanoi", "blocks": 3, "blocks": 4}', "'blocks' is given more than once"),
        (b'{"puzzle": "hanoi", "blocks": NaN}', "finite"),
        (b'{"puzzle": "hanoi", "blocks": 1e999}', "finite"),
        (b'{"puzzle": "hanoi", "blocks": ' + b"9" * 5000 + b"}", "too large"),
        (b'{"puzzle": "hanoi", "blocks": "3"}', 'integer, not the text "3"'),
        (b'{"puzzle": "hanoi."}', "No puzzle is called 'hanoi.'. Choose abacostack or hanoi"),
        (b'{"puzzle": null}', "puzzle: This is required"),
        (b"[" * 100_000, "nested 16"),
        (b'{"a":' * 17 + b"1" + b"}" * 17, "nested 16"),
    ],
    ids=lambda value: ascii(value)[:40],
)
@pytest.mark.any_database
def test_a_body_that_cannot_be_read_is_explained(api, body, cause):
    assert cause in problem(api.post("/games", content=body), 422, "invalid_request")["detail"]


@pytest.mark.any_database
def test_a_route_without_fields_does_not_pass_over_any(api):
    game = Game(api)
    assert pointers(game.post("next", difficulty="hard")) == [""]
    ok(api.post(f"{game.path}/next", json={}), 201)


@pytest.mark.parametrize("path", ["/games", "/cards/random", "/cards/daily"])
@pytest.mark.any_database
def test_a_misspelt_query_parameter_is_not_taken_for_none(api, path):
    assert pointers(api.get(path, params={"size": "4x3"})) == ["/size"]
    assert pointers(api.get(path, params={"a/b~": "1"})) == ["/a~1b~0"]
    ok(api.get(path, params={"_": "1700000000"}))


@pytest.mark.any_database
def test_nesting_up_to_the_limit_is_read(api):
    body = b'{"moves": ["1u", [], [], ' + b"[" * 14 + b"]" * 14 + b"]}"
    result = ok(api.post(f"{Game(api).path}/sequence", content=body))
    assert result["rejected"]["reason"] == "malformed_move"


NASTY = [
    "\0",
    "a\ud800",
    "\udfff-\0",
    "{detail}",
    "9" * 5000 + "u",
    10**900,
    -(2**63) - 1,
    {"\ud800": "\0"},
]


@pytest.mark.parametrize("nasty", NASTY, ids=lambda value: ascii(value)[:20])
def test_nasty_values_are_refused_wherever_they_stand(api, nasty):
    def post(path, body):
        return api.post(path, content=json.dumps(body))

    card, tower = {"puzzle": "abacostack"}, {"puzzle": "hanoi"}
    game, hanoi = Game(api), Game(api, "hanoi")
    requests = [
        ("/games", {"puzzle": nasty}),
        *[("/games", {**card, name: nasty}) for name in ("card", "stacks", "difficulty")],
        *[
            ("/games", {**card, "card": written})
            for written in ([nasty], [[nasty]], {"code": nasty})
        ],
        ("/games", {**card, str(nasty): 1}),
        ("/games", {**tower, "start": [[nasty], [], []]}),
        ("/solutions", {**tower, "seconds": nasty}),
        ("/solutions", {**card, "card": "BA-AB", "start": {"top_row": [nasty], "stacks": []}}),
        (f"{game.path}/moves", {"move": nasty}),
        (f"{game.path}/moves", {"move": {"position": nasty, "direction": "u"}}),
        (f"{hanoi.path}/moves", {"move": {"from": nasty, "to": nasty}}),
        (f"{game.path}/undo", {"count": nasty}),
        (f"{game.path}/solution", {"from": nasty}),
    ]
    for path, body in requests:
        response = post(path, body)
        assert response.status_code in (409, 422), (path, ascii(body)[:99])
        problem(response, response.status_code, response.json()["code"])
    result = ok(post(f"{game.path}/sequence", {"moves": [nasty] * 6}))
    assert result["rejected"]["reason"] == "malformed_move"
    assert all(
        entry.isprintable() and len(entry) <= 64 for entry in result["skipped"] + result["ignored"]
    )


@pytest.mark.parametrize("text", ["\0", "a\ud800", "\x1b[2J"], ids=ascii)
def test_text_that_cannot_be_stored_or_shown_is_refused(api, text):
    assert pointers(api.post("/players", content=json.dumps({"name": text}))) == ["/name"]
    body = json.dumps({"puzzle": "abacostack", "seed": text})
    assert pointers(api.post("/games", content=body)) == ["/seed"]


@pytest.mark.parametrize(
    "text",
    ["%00", "%ff", "%ed%a0%80", "%0d%0aX:%201", "9" * 5000, "'%20OR%201=1--"],
    ids=lambda text: text[:20],
)
def test_nasty_paths_and_queries_are_refused(api, text):
    game = Game(api)
    paths = [
        "/",
        "/games/",
        "/cards/",
        "/puzzles/",
        "/problems/",
        f"{page_files(api)}/",
        "/games?cursor=",
        "/games?status=",
    ]
    for path in [*paths, f"{game.path}/moves?attempt=", "/cards/daily?date="]:
        response = api.get(path + text)
        assert response.status_code in (404, 422), path
        problem(response, response.status_code, response.json()["code"])


def test_forged_cursors_are_refused_or_harmless(api):
    def cursor(text):
        return b32encode(text.encode()).decode().rstrip("=")

    game = Game(api)
    for listing, path in [
        ("games", "/games"),
        *[(each, f"{game.path}/{each}") for each in ("moves", "attempts")],
    ]:
        for forged in (
            "",
            "é",
            cursor("other:1"),
            cursor(f"{listing}:-1"),
            cursor(f"{listing}:{2**64}"),
        ):
            assert pointers(api.get(path, params={"cursor": forged})) == ["/cursor"]
        ok(api.get(path, params={"cursor": cursor(f"{listing}:{10**18 - 1}")}))


@pytest.mark.any_database
def test_a_body_over_the_limit_is_refused_also_in_chunks(api):
    largest = HANOI.ljust(256 * 1024)
    ok(api.post("/games", content=largest), 201)
    ok(api.post("/games", content=iter([largest[:9], largest[9:]])), 201)
    problem(api.post("/games", content=largest + b" "), 413, "body_too_large")
    problem(api.post("/nowhere", content=iter([largest, b" "])), 413, "body_too_large")


@pytest.mark.any_database
def test_unknown_paths_and_methods_are_problems(api):
    problem(api.get("/nowhere", headers={"Accept": "text/html"}), 404, "not_found")
    for method, path, allowed in [
        ("PUT", "/games", "GET, HEAD, POST"),
        ("POST", f"{page_files(api)}/main.js", "GET, HEAD"),
    ]:
        response = api.request(method, path)
        problem(response, 405, "method_not_allowed")
        assert response.headers["allow"] == allowed


@pytest.mark.any_database
def test_head_is_get_without_the_body(api):
    response = api.head(Game(api).path)
    assert (response.status_code, response.headers["etag"], response.content) == (200, '"1"', b"")


@pytest.mark.any_database
def test_a_problems_type_explains_it(api):
    refused = problem(Game(api).post("undo"), 409, "nothing_to_undo")
    assert ok(api.get(refused["type"]))["status"] == 409


@pytest.mark.any_database
def test_problems_come_in_the_documented_order(api):
    path, body = f"/games/{'0' * 32}/moves", b"not json"
    wrong = {"Authorization": "Bearer wrong"}
    problem(api.put(path, content=body, headers=wrong | PAGE), 405, "method_not_allowed")
    problem(api.post(path, content=body, headers=wrong | PAGE), 415, "unsupported_media_type")
    problem(api.post(path, content=body, headers=wrong), 401, "unauthorized")
    problem(api.post(path, content=body), 422, "invalid_request")
    problem(api.post(path, json={"move": "?"}, headers={"If-Match": '"9"'}), 404, "game_not_found")
    game = Game(api)
    game.post("quit")
    problem(game.post("moves", {"If-Match": '"9"'}, move="?"), 412, "stale_version")


def test_no_number_in_a_query_is_too_large_for_the_database(api):
    things = {"games": Game(api).created["id"], "challenges": Challenge(api).id}
    statuses = set()
    for path, methods in ok(api.get("/openapi.json"))["paths"].items():
        url = path.replace("{id}", things.get(path.split("/")[1], ""))
        for parameter in methods.get("get", {}).get("parameters", ()) if "{" not in url else ():
            if parameter["in"] == "query" and "integer" in str(parameter["schema"]):
                for number in (2**31, 2**63, -(2**63) - 1):
                    statuses.add(api.get(url, params={parameter["name"]: number}).status_code)
    assert statuses == {200, 404, 422}

"""A visit to every operation. Its answers are the examples in the OpenAPI document."""

import json
import re
from hashlib import sha256
from typing import Any

import httpx

from tests.support.calls import THREE_BLOCKS
from tests.support.server import Server

Answers = dict[str, dict[str, dict[str, Any]]]
"""By operation id, status and media type."""

_ID = re.compile(r"[0-9a-f]{64}|[0-9a-f]{32}")
_CODE = re.compile(r'(?<="code": ")[0-9A-Z]{4}-[0-9A-Z]{4}(?=")')
_NOW = re.compile(r"(?!2099)\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z")


def operations_of(document: dict[str, Any]) -> dict[str, tuple[str, str, dict[str, Any]]]:
    """The method, path and description of each, by operation id."""
    return {
        operation["operationId"]: (method, path, operation)
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    }


def example_body(operation: dict[str, Any], number: int = 1) -> Any:
    if "requestBody" not in operation:
        return None
    examples = operation["requestBody"]["content"]["application/json"]["examples"]
    return examples[f"example{number}"]["value"]


class _Tour:
    def __init__(self, client: httpx.Client) -> None:
        self.client, self.answers = client, Answers()
        self._operations = operations_of(client.get("/openapi.json").json())

    def call(self, operation_id: str, /, query: str = "", example: int = 1, **places: Any) -> Any:
        """Send the body that the document shows, so that each answer fits its request."""
        method, path, operation = self._operations[operation_id]
        body = example_body(operation, example)
        with self.client.stream(method, path.format(**places) + query, json=body) as response:
            media_type = response.raise_for_status().headers["content-type"].split(";")[0]
            answer = _content_of(response, media_type)
        by_status = self.answers.setdefault(operation_id, {})
        by_status.setdefault(str(response.status_code), {}).setdefault(media_type, answer)
        return answer


def _content_of(response: httpx.Response, media_type: str) -> Any:
    if media_type == "text/event-stream":
        return "".join(f"{line}\n" for line in iter(response.iter_lines().__next__, "")) + "\n"
    response.read()
    if response.url.path == "/metrics":  # Most of it differs from run to run.
        steady = r'^(?:# \w+ stackpar_requests_total |stackpar_requests_total.*"/games").*\n'
        return "".join(re.findall(steady, response.text, re.MULTILINE))
    return response.json() if media_type == "application/json" else response.text


def _play(tour: _Tour) -> None:
    game = tour.call("create_game")["id"]
    tour.call("play_move", id=game)
    for name in ("get_game", "list_games", "list_moves", "draw_text", "draw_svg"):
        tour.call(name, id=game)
    key = tour.call("share_game", id=game)["key"]
    tour.call("get_share", id=game)
    for name in ("get_shared", "shared_moves", "shared_attempts", "shared_text", "shared_svg"):
        tour.call(name, key=key)
    tour.call("watch", key=key)
    tour.client.headers["Accept"] = "text/xml"
    tour.call("draw_svg", id=game)
    tour.call("shared_svg", key=key)
    del tour.client.headers["Accept"]
    for name in ("play_sequence", "undo", "hint", "solve_game", "review_game", "quit", "reset"):
        tour.call(name, id=game)
    tour.call("list_attempts", id=game)
    tour.call("next_game", id=tour.call("create_game", example=3)["id"])


def _compete(tour: _Tour) -> None:
    challenge = tour.call("create_challenge")["id"]
    for _ in range(2):
        game = tour.call("join_challenge", id=challenge, number=1)["id"]
    tour.client.post(f"/games/{game}/sequence", json={"moves": THREE_BLOCKS}).raise_for_status()
    for name in ("get_challenge", "list_challenges", "list_results", "results_csv"):
        tour.call(name, id=challenge)
    tour.call("change_challenge", id=challenge)
    tour.call("challenge_qr", id="daily-2026-12-01")
    tour.client.headers["Accept"] = "text/xml"
    tour.call("challenge_qr", id="daily-2026-12-01")
    del tour.client.headers["Accept"]
    tour.call("rename_entrant", id=challenge, player_id=tour.call("get_me")["id"])


def example_answers(database_url: str) -> Answers:
    """From an empty database. Ids, codes and times are replaced by ones that never change."""
    with (
        Server(database_url, public_url="http://localhost:8000") as server,
        server.client() as client,
    ):
        tour = _Tour(client)
        client.headers["Authorization"] = f"Bearer {tour.call('sign_up')['token']}"
        _play(tour)
        _compete(tour)
        for name in ("get_me", "create_token", "list_tokens", "rename_me", "solve", "review_moves"):
            tour.call(name)
        tour.call("score_rows")
        tour.call("random_card", "?seed=42")
        tour.call("daily_card", "?date=2027-01-04")
        tour.call("rate_card", code="ABC-ACB-CAB")
        tour.call("deal_tasks", "?puzzle=abacostack&count=2&seed=42")
        tour.call("explain_problem", code="illegal_move")
        for name in ("list_puzzles", "get_puzzle", "health", "metrics"):
            tour.call(name, name="hanoi")
    text = _CODE.sub("K7QM-2XPD", json.dumps(tour.answers))
    for number, found in enumerate(dict.fromkeys(_ID.findall(text))):
        fixed = sha256(bytes([number])).hexdigest()[: len(found)]
        text = text.replace(found, fixed).replace(f"#{found[:4]}", f"#{fixed[:4]}")  # And its tag.
    answers: Answers = json.loads(_NOW.sub("2027-01-04T09:30:00Z", text))
    return answers

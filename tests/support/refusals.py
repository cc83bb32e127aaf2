"""Each operation is made to give each of its own errors, as examples for the OpenAPI document."""

import socket
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

import httpx

from stackpar_models.problems import PROBLEM_TYPES
from tests.support.calls import LARGE_CARD, Game, ok, problem, sign_up
from tests.support.database import connected
from tests.support.processes import eventually
from tests.support.server import Server, with_patches
from tests.support.together import Challenge, share, watching
from tests.support.tour import example_body, operations_of

_UNKNOWN = "0" * 32
_LARGE = {"puzzle": "abacostack", "card": LARGE_CARD}
_WRONG_CARD = "AAA-ABB-CCC"
# One search fills the queue, and none is ever taken from it.
_FULL_SOLVER = """
from stackpar_api.solver import waiting
waiting.MAX_WAITING = 1
waiting.WaitingList.take_next = lambda *_: None
"""


class _Case:
    """A new player, and a request of theirs that succeeds until something in it is changed."""

    def __init__(self, servers: tuple[Server, Server], stack: ExitStack, operation: Any) -> None:
        (self.server, self.full_server), self.stack = servers, stack
        self.method, self.path, described = operation
        self.name, self.body = described["operationId"], example_body(described)
        self.token = sign_up(self.server)
        self.client = stack.enter_context(self.server.client(self.token))
        self.game, self.challenge = Game(self.client), Challenge(self.client)
        self.places = {
            "id": self.challenge.id if "/challenges/" in self.path else self.game.created["id"],
            "key": share(self.game),
            "number": 1,
            "player_id": _UNKNOWN,
        }

    def send(self, *, to: Any = None, token: Any = ..., at: Any = None, **options: Any) -> Any:
        path = self.path.format(**self.places | (at or {}))
        with (to or self.server).client(self.token if token is ... else token) as client:
            return client.request(self.method, path, **{"json": self.body} | options)

    def send_puzzle(self, setup: dict[str, Any], **options: Any) -> Any:
        """In the body, in the form that this operation takes a puzzle."""
        bodies = {
            "create_challenge": {"name": "Week one", "puzzles": [setup]},
            "review_moves": setup | {"moves": ""},
        }
        return self.send(json=bodies.get(self.name, setup), **options)


def _invalid_card(case: _Case) -> Any:
    if case.body:
        return case.send_puzzle({"puzzle": "abacostack", "card": _WRONG_CARD})
    query = {"card": _WRONG_CARD} if case.name == "list_games" else None
    return case.send(at={"code": _WRONG_CARD}, params=query)


def _attempt_not_found(case: _Case) -> Any:
    return case.send(**{"json" if case.body else "params": {"attempt": 2}})


def _share_not_found(case: _Case) -> Any:
    case.client.delete(f"{case.game.path}/share").raise_for_status()
    return case.send()


def _game_over(case: _Case) -> Any:
    ok(case.game.post("quit"))
    return case.send(**{"json": {"from": "current"}} if case.name == "solve_game" else {})


def _key_reused(case: _Case) -> Any:
    key = {"Idempotency-Key": "first"}
    if case.name in ("play_sequence", "undo"):
        case.game.play("1u")
    case.send(headers=key).raise_for_status()
    others = {
        "create_game": {"puzzle": "hanoi"},
        "create_challenge": case.body | {"name": "Week two"},
        "play_move": {"move": "1l"},
        "play_sequence": {"moves": "1l"},
        "hint": {"options": True},
    }
    return case.send(headers=key, json=others.get(case.name, {}))


def _challenge_closed(case: _Case) -> Any:
    ok(case.challenge.change(closed=True))
    return case.send()


def _too_many_tokens(case: _Case) -> Any:
    return [case.send() for _ in range(20)][-1]


def _last_token(case: _Case) -> Any:
    return case.send(at={"id": ok(case.client.get("/players/me/tokens"))["items"][0]["id"]})


def _too_many_streams(case: _Case) -> Any:
    for _ in range(100):
        case.stack.enter_context(watching(case.client, case.places["key"]))
    path = case.path.format(**case.places)
    with case.server.client() as client, client.stream("GET", path) as answer:
        if answer.is_error:  # A stream would never end.
            answer.read()
    return answer


def _solver_busy(case: _Case) -> Any:
    full = case.full_server
    if case.name == "score_rows":
        setup = {"puzzle": "hanoi", "pegs": 4, "start": [[1], [], [], [2]]}
        return case.send(to=full, json={"rows": [{"setup": setup, "moves": "0>3"}]})
    if "{id}" in case.path:
        game = Game(case.client, stacks=4, depth=4, difficulty="easy", seed="42")
        game.play("1u 2u 3u 4u 1l 2l")
        return case.send(to=full, at={"id": game.created["id"]}, json=None)
    if case.body:
        return case.send_puzzle(_LARGE, to=full)
    size = {"stacks": 5, "depth": 4}
    query = {"rate_card": {}, "deal_tasks": {"puzzle": "hanoi"}}.get(case.name, size)
    return case.send(to=full, at={"code": LARGE_CARD}, params=query)


def _database_unavailable(case: _Case) -> Any:
    def rename(old: str, new: str) -> None:
        with connected(case.server.database_url) as connection:
            connection.exec_driver_sql(f"ALTER TABLE {old} RENAME TO {new}")

    rename("moves", "lost")
    case.stack.callback(rename, "lost", "moves")
    return case.send()


_CAUSES: dict[str, Callable[[_Case], httpx.Response]] = {
    "unauthorized": lambda case: case.send(token=None, headers={"X-Forwarded-For": "192.0.2.1"}),
    "not_found": lambda case: case.send(at={"name": "chess", "code": "oops"}),
    "game_not_found": lambda case: case.send(at={"id": _UNKNOWN}),
    "token_not_found": lambda case: case.send(at={"id": _UNKNOWN}),
    "challenge_not_found": lambda case: case.send(at={"id": _UNKNOWN}),
    "share_not_found": _share_not_found,
    "item_not_found": lambda case: case.send(at={"number": 3}),
    "entrant_not_found": _Case.send,
    "attempt_not_found": _attempt_not_found,
    "not_the_maker": lambda case: case.send(token=sign_up(case.server)),
    "stale_version": lambda case: case.send(headers={"If-Match": '"7"'}),
    "idempotency_key_reused": _key_reused,
    "invalid_card": _invalid_card,
    "invalid_board": lambda case: case.send_puzzle({"puzzle": "hanoi", "start": [[2, 1], [], []]}),
    "goal_impossible": lambda case: case.send_puzzle({"puzzle": "abacostack", "card": "BBBB-AAAA"}),
    "already_solved": lambda case: case.send_puzzle({"puzzle": "hanoi", "start": [[], [], [1]]}),
    "game_over": _game_over,
    "malformed_move": lambda case: case.send(json={"move": "1x"}),
    "illegal_move": lambda case: case.send(json={"move": "3d"}),
    "nothing_to_undo": _Case.send,
    "challenge_closed": _challenge_closed,
    "too_many_tokens": _too_many_tokens,
    "last_token": _last_token,
    "too_many_streams": _too_many_streams,
    "solver_busy": _solver_busy,
    "database_unavailable": _database_unavailable,
}


def own_codes(operation: dict[str, Any]) -> list[str]:
    """Each has a paragraph of its status's description, and begins it."""
    errors = (each for status, each in operation["responses"].items() if "400" <= status < "600")
    return [line.split("`")[1] for each in errors for line in each["description"].split("\n\n")]


def example_problems(database_url: str) -> dict[str, Any]:
    """By operation id and code, and under `default` one that any route can give."""
    found: dict[str, Any] = {}
    with (
        Server(database_url) as server,
        Server(database_url, command=with_patches(_FULL_SOLVER)) as full,
        socket.create_connection(("127.0.0.1", full.port)) as waiting,
        server.client() as guest,
    ):
        waiting.sendall(b"GET /tasks?puzzle=abacostack HTTP/1.1\r\nHost: localhost\r\n\r\n")
        eventually(full.searches_under_way)
        for name, operation in operations_of(ok(guest.get("/openapi.json"))).items():
            for code in own_codes(operation[2]):
                with ExitStack() as stack:
                    answer = _CAUSES[code](_Case((server, full), stack, operation))
                assert answer.is_error, f"{name} gave no {code}"
                found.setdefault(name, {})[code] = problem(answer, PROBLEM_TYPES[code].status, code)
        elsewhere = guest.get("/puzzles", headers={"Host": "example.com"})
        found["default"] = problem(elsewhere, 400, "host_not_allowed")
    return found

"""That no text costs more than its length, in a review or anywhere else in a request."""

import random
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import product
from typing import Any
from urllib.parse import quote

import httpx

from benchmarks.common import Figure, sqlite_server
from benchmarks.load import bystander, request, run_load
from stackpar_cli.review.options import task_of_row
from stackpar_models.options import MAX_TEMPLATE_LENGTH
from stackpar_models.reviews import MAX_REVIEW_BYTES
from stackpar_puzzles.review.playing import TooManyMoves, play_through

_MARKS = "\u0301\u0316"
"""Normalising sorts these, in time that is quadratic in their number."""
_TOWER, _CARD = {"puzzle": "hanoi"}, {"puzzle": "abacostack", "card": "BAA-ABB-CCC"}


def _repeated(text: str) -> Callable[[int], str]:
    return lambda size: text * (size // len(text.encode()))


def _prose(size: int) -> str:
    words = ["move ", "disk ", "1 ", "from ", "A ", "to ", "so ", "wait, ", "no.\n"]
    return "".join(random.Random(1).choices(words, k=size // 5))


_LONG_LITERAL = "{*}" + "," * (MAX_TEMPLATE_LENGTH - 15) + "x{from}>{to}"
_NEAR_MISSES: dict[str, tuple[dict[str, Any], Callable[[int], str]]] = {
    "a template of many {*}": ({"template": "{*}," * 60 + "{from}>{to}"}, _repeated(",")),
    "a template of many lines": (
        {"template": "{*}\n" * 70 + "{from}>{to}"},
        _repeated("a line of text\n"),
    ),
    "the longest literal after {*}": ({"template": _LONG_LITERAL}, _repeated(",")),
    "combining marks": ({}, _repeated(_MARKS)),
    "combining marks, with a template": ({"template": "{from} {to}"}, _repeated(_MARKS)),
    "moves that lack their last peg": ({}, _repeated("Move disk 1 from A to\n")),
    "tags that never close": ({}, _repeated("<answer> x </think>")),
    "lists that never close": ({}, _repeated("moves = [[disk, ")),
    "answers that never come": ({}, _repeated("the answer is [ ")),
    "code fences without moves": ({}, _repeated("```\nsome code\nin a fence\n")),
    "arrows without a head": ({}, _repeated("\u2014")),
    "one line of sentences": ({}, _repeated("We could move A to B, or not. ")),
    "one line of tuples and words": ({}, _repeated("0 1 x ")),
    "one line of numbers": ({}, _repeated("1 ")),
    "one line of signs": ({}, _repeated("/.")),
    "drafts without end": ({}, _repeated("The solution:\n1. A to B\n2. B to A\nNo, once again.\n")),
    "prose": ({}, _prose),
    "AbacoStack among other words": (_CARD, _repeated("1u {direction 1x, 2 d ")),
}


def near_misses() -> Iterator[Figure]:
    def seconds_for(setup: dict[str, Any], text: str) -> float:
        puzzle, start, goal, reading = task_of_row({}, _TOWER | setup, "moves").question
        began = time.process_time()
        with suppress(TooManyMoves):
            play_through(puzzle, start, goal, text, reading)
        return time.process_time() - began

    for what, (setup, text_of) in _NEAR_MISSES.items():
        short, long = (seconds_for(setup, text_of(MAX_REVIEW_BYTES // n)) for n in (4, 1))
        measured = f"{long:.2f} s against {short:.2f} s: {long / short:.1f}×"
        yield Figure(f"4 MiB against 1 MiB: {what}", measured, "at most 6×", long <= 6 * short)


_AWKWARD = [_MARKS, " ", "1", "1 ", "-", "a", "A|", "/", ".", "+json ", "\ufdfa"]
_HEADERS = ("host", "origin", "content-type", "accept", "authorization", "x-forwarded-for")
_Send = Callable[[str], httpx.Response]


def _places(client: httpx.Client) -> Iterator[tuple[str, int, _Send]]:
    """Each place in a request that the OpenAPI document names, and how much text fits there."""
    document = client.get("/openapi.json").json()
    schemas = document["components"]["schemas"]
    game = client.post("/games", json=_TOWER).json()["id"]

    def send(method: str, path: str, place: str, name: str, base: Any, text: str) -> httpx.Response:
        path = path.replace(f"{{{name}}}", quote(text, safe="")) if place == "path" else path
        return client.request(
            method,
            path.replace("{id}", game),
            params={name: text} if place == "query" else None,
            headers={name.encode(): f"x{text}x".encode()} if place == "header" else None,
            json=base | {name: text} if place == "body" else None,
        )

    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            if path.endswith("/events") or (method == "delete" and "/games/" in path):
                continue  # A stream has no end, and the game is needed.
            for each in operation.get("parameters", ()):
                what = f"{method.upper()} {path}, {each['name']}"
                yield what, 2**14, partial(send, method, path, each["in"], each["name"], {})
            body = str(operation.get("requestBody", ""))
            named = [schema for name, schema in schemas.items() if f"/{name}'" in body]
            named += [each for name, each in schemas.items() if f"/{name}'" in str(named)]
            for name in {name for schema in named for name in schema.get("properties", ())}:
                has_puzzle = any("puzzle" in schema.get("properties", ()) for schema in named)
                for base in (_TOWER, _CARD) if has_puzzle else ({},):
                    base = base | {"moves": ""} if path == "/reviews" else base
                    what = f"{method.upper()} {path}, {name}"
                    yield what, 2**17, partial(send, method, path, "body", name, base)
    for name in _HEADERS:
        yield f"the header {name}", 2**14, partial(send, "post", "/games", "header", name, {})


def _seconds(send: _Send, text: str) -> float:
    return min(send(text).elapsed.total_seconds() for _ in range(3))


def _long_templates() -> Iterator[bytes]:
    """Each is new, since a compiled one is kept."""
    for number in range(100):
        template = f"{number}" + ("{*} a" * 57 if number % 2 else " d" * 145) + "{moves}"
        yield request("POST", "/reviews", _TOWER | {"moves": "0>1", "template": template})


def awkward_text() -> Iterator[Figure]:
    with sqlite_server() as server, server.client() as guest:
        token = guest.post("/players", json={"name": "Ada"}).json()["token"]
        with server.client(token) as client:
            # Below this, the time of any request would hide the growth of a short one.
            least = 2 * _seconds(lambda _: client.post("/games", json=_TOWER), "")
            places, growths = list(_places(client)), []
            for (what, size, send), unit in product(places, _AWKWARD):
                long, short = (_seconds(send, _repeated(unit)(size // n)) for n in (1, 4))
                growths.append((long / max(short, least), what))
        with bystander(server) as other:
            sent = run_load(server, [_long_templates()], seconds=60)
    growth, where = max(growths)
    what = f"four times the text in each of {len(places)} places of a request, at worst"
    yield Figure(what, f"{growth:.1f}× ({where})", "at most 6×", growth <= 6)
    wait, what = max(other.latencies), "another's slowest move beside 100 long templates"
    yield Figure(what, f"{wait:.2f} s", "0.25 s", wait <= 0.25 and not other.errors + sent.errors)

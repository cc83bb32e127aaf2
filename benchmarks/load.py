"""A load generator that is light enough to share two cores with the server."""

import asyncio
import json
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import cycle
from statistics import median, quantiles
from threading import Event

import uvloop

from tests.support.server import Server

_HANG_SECONDS, _ROUNDS = 20, 15

Script = Callable[[], Iterable[bytes]]
"""Gives the requests for one round."""


@dataclass
class Outcome:
    seconds: float = 0
    errors: int = 0
    latencies: list[float] = field(default_factory=list)

    @property
    def rate(self) -> float:
        return len(self.latencies) / self.seconds

    @property
    def median(self) -> float:
        return median(self.latencies)

    @property
    def p99(self) -> float:
        return quantiles(self.latencies, n=100)[-1]


def request(
    method: str, path: str, body: object = None, token: str | None = None, key: str | None = None
) -> bytes:
    content = "" if body is None else json.dumps(body)
    headers = [
        "Host: 127.0.0.1",
        "Content-Type: application/json",
        f"Content-Length: {len(content)}",
    ]
    headers += [f"Authorization: Bearer {token}"] if token else []
    headers += [f"Idempotency-Key: {key}"] if key else []
    return "\r\n".join([f"{method} {path} HTTP/1.1", *headers, "", content]).encode()


def new_player(server: Server) -> str:
    with server.client() as client:
        return str(client.post("/players", json={"name": "Benchmark"}).json()["token"])


def new_games(server: Server, count: int, token: str | None = None) -> list[str]:
    with server.client(token) as client:
        answers = [client.post("/games", json={"puzzle": "abacostack"}) for _ in range(count)]
    return [answer.json()["id"] for answer in answers]


def endless_moves(game_id: str, token: str | None = None) -> Iterator[bytes]:
    path = f"/games/{game_id}/moves"
    return cycle([request("POST", path, {"move": move}, token) for move in ("1u", "1d")])


def keyed_moves(game_id: str, token: str) -> Iterator[bytes]:
    """As the page sends them."""
    for number, move in enumerate(cycle(("1u", "1d"))):
        yield request("POST", f"/games/{game_id}/moves", {"move": move}, token, str(number))


@contextmanager
def bystander(server: Server) -> Iterator[Outcome]:
    """A player who makes a move every 20 ms while the block runs."""
    token = new_player(server)
    [game], outcome, stop = new_games(server, 1, token), Outcome(), Event()

    def play() -> None:
        with server.client(token) as client:
            while not stop.wait(0.02):
                move = ("1u", "1d")[(len(outcome.latencies) - outcome.errors) % 2]
                answer = client.post(f"/games/{game}/moves", json={"move": move})
                outcome.latencies.append(answer.elapsed.total_seconds())
                outcome.errors += answer.is_error

    with ThreadPoolExecutor(1) as thread:
        playing = thread.submit(play)
        try:
            yield outcome
        finally:
            stop.set()
        playing.result()


def run_load(server: Server, scripts: Sequence[Iterable[bytes]], seconds: float) -> Outcome:
    """One connection for each script, sending its requests until they or the time run out."""
    outcome = Outcome()

    async def run_all() -> None:
        began = time.perf_counter()
        await asyncio.gather(
            *(_run(server.port, each, began + seconds, outcome) for each in scripts)
        )
        outcome.seconds = time.perf_counter() - began

    uvloop.run(run_all())
    return outcome


def median_times(*sides: tuple[Server, Script]) -> list[float]:
    """Of one request at a time. The sides take turns, since the machine's speed drifts."""
    rounds = [
        [run_load(server, [script()], 60) for server, script in sides] for _ in range(_ROUNDS)
    ]
    if errors := sum(outcome.errors for outcomes in rounds for outcome in outcomes):
        raise RuntimeError(f"{errors} requests failed.")
    return [median(each.median for each in outcomes) for outcomes in zip(*rounds, strict=True)]


async def _run(port: int, script: Iterable[bytes], deadline: float, outcome: Outcome) -> None:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        async with asyncio.timeout(deadline - time.perf_counter() + _HANG_SECONDS):
            for message in script:
                sent = time.perf_counter()
                writer.write(message)
                head = await reader.readuntil(b"\r\n\r\n")
                await reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
                answered = time.perf_counter()
                if head.startswith(b"HTTP/1.1 2"):
                    outcome.latencies.append(answered - sent)
                else:
                    outcome.errors += 1
                if answered > deadline:
                    break
    except (TimeoutError, OSError, EOFError):
        outcome.errors += 1
    finally:
        writer.close()

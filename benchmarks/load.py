"""A load generator that is light enough to share two cores with the server."""

import asyncio
import json
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle
from statistics import median, quantiles

import uvloop

from tests.support.server import Server

_HANG_SECONDS = 20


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


def request(method: str, path: str, body: object = None, token: str | None = None) -> bytes:
    content = "" if body is None else json.dumps(body)
    headers = [
        "Host: 127.0.0.1",
        "Content-Type: application/json",
        f"Content-Length: {len(content)}",
    ]
    headers += [f"Authorization: Bearer {token}"] if token else []
    return "\r\n".join([f"{method} {path} HTTP/1.1", *headers, "", content]).encode()


def new_games(server: Server, count: int, token: str | None = None) -> list[str]:
    with server.client(token) as client:
        answers = [client.post("/games", json={"puzzle": "abacostack"}) for _ in range(count)]
    return [answer.json()["id"] for answer in answers]


def endless_moves(game_id: str, token: str | None = None) -> Iterator[bytes]:
    path = f"/games/{game_id}/moves"
    return cycle([request("POST", path, {"move": move}, token) for move in ("1u", "1d")])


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

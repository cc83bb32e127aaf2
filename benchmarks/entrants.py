"""What a challenge with many entrants costs."""

import time
from collections.abc import Iterator
from functools import partial
from itertools import islice, repeat

import httpx
import psutil

from benchmarks.common import Figure, compare_times, databases, warm_server
from benchmarks.filling import fill_challenge
from benchmarks.load import median_times, new_player, request
from tests.support.server import Server


def _new_challenge(client: httpx.Client) -> str:
    body = {"name": "Benchmark", "puzzles": [{"puzzle": "abacostack"}]}
    return str(client.post("/challenges", json=body).json()["id"])


def _medians(server: Server, *requests: Iterator[bytes]) -> list[float]:
    return median_times(*((server, partial(islice, each, 30)) for each in requests))


def _download(server: Server, client: httpx.Client, challenge: str) -> tuple[int, float]:
    """The rows of the CSV, and how far the web process grew meanwhile, in MB."""
    process, rows = psutil.Process(server.process.pid), -1
    before = highest = process.memory_info().rss
    with client.stream("GET", f"/challenges/{challenge}/results.csv") as answer:
        for part in answer.iter_bytes():
            rows += part.count(b"\n")
            highest = max(highest, process.memory_info().rss)
    return rows, (highest - before) / 1e6


def many_entrants() -> Iterator[Figure]:
    for name, new_database in databases():
        with warm_server(new_database()) as server, server.client(new_player(server)) as client:
            challenges = {size: _new_challenge(client) for size in (100, 10_000, 100_000)}
            for size, challenge in challenges.items():
                client.post(f"/challenges/{challenge}/items/1/game").raise_for_status()
                fill_challenge(server, challenge, size)
            paths = (f"/challenges/{challenges[size]}/results" for size in (100, 100_000))
            few, many = _medians(server, *(repeat(request("GET", path)) for path in paths))
            what = f"{name}: the first page of 100,000 results, against 100"
            yield Figure(what, compare_times(many, few), "at most 2×", many <= 2 * few)
            _download(server, client, challenges[10_000])
            began = time.monotonic()
            rows, growth = _download(server, client, challenges[100_000])
            yield Figure(
                f"{name}: the web process's growth for their CSV, after one of 10,000",
                f"{growth:.1f} MB for {rows:,} rows, in {time.monotonic() - began:.0f} s",
                "flat: under 5 MB",
                growth < 5 and rows == 100_000,
            )

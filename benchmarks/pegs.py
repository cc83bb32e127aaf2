"""Hanoi on four and five pegs: the wait for a table, its memory, and hints once it is there."""

import sys
from collections.abc import Iterator
from statistics import median
from typing import Any

import httpx

from benchmarks.common import Figure, compare_times, peak_growth, sqlite_server, timed_post

_FIRST_ANSWERS = (4, 8, 1), (5, 8, 1), (4, 12, 15), (5, 10, 15)
"""The pegs, the blocks, and the seconds that are allowed."""
_ROUNDS = 30


def _two_hints(client: httpx.Client, size: dict[str, Any], seed: int) -> tuple[float, float]:
    """The seconds for the first hint in a hard task, which asks a solver, and for the next."""
    task = client.get("/tasks", params=size | {"count": 100, "seed": seed}).json()["items"][70]
    path = f"/games/{timed_post(client, '/games', **task['setup'])[0]['id']}"
    for _ in range(2):  # Off the line that came with the par.
        options = timed_post(client, f"{path}/hint", options=True)[0]["options"]
        timed_post(client, f"{path}/moves", move=options[-1]["move"])
    hint, first = timed_post(client, f"{path}/hint")
    timed_post(client, f"{path}/moves", move=hint["move"])
    return first, timed_post(client, f"{path}/hint")[1]


def more_pegs() -> Iterator[Figure]:
    with sqlite_server(solver_processes=1) as server, server.client() as client:
        kilobytes = peak_growth(server.solvers())
        for pegs, blocks, most in _FIRST_ANSWERS:
            _, seconds = timed_post(client, "/solutions", puzzle="hanoi", pegs=pegs, blocks=blocks)
            what = f"the first answer for {blocks} blocks on {pegs} pegs"
            yield Figure(what, f"{seconds:.2f} s", f"{most} s", seconds <= most)
        card = {"puzzle": "abacostack"}
        tower: dict[str, Any] = {"puzzle": "hanoi", "pegs": 4, "blocks": 12}
        for size in tower, tower | {"pegs": 5, "blocks": 10}:
            client.get("/tasks", params=size | {"count": 1000}).raise_for_status()
        if sys.platform == "linux":
            what, rise = "the rise in the solver's peak memory", kilobytes() / 1000
            yield Figure(what, f"{rise:.0f} MB", "under 100 MB", rise < 100)
        rounds = [
            [*_two_hints(client, tower, seed), *_two_hints(client, card, seed)]
            for seed in range(_ROUNDS)
        ]
    times = [median(each) for each in zip(*rounds, strict=True)]
    for at, hint in enumerate(["a hint that asks the solver", "the hint after it"]):
        ours, cards = times[at], times[at + 2]
        what = f"{hint} with 12 blocks on 4 pegs, against 3x3"
        yield Figure(what, compare_times(ours, cards), "at most 1.1×", ours <= 1.1 * cards)

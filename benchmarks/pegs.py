"""Hanoi on four and five pegs: the wait for a table, and its memory."""

import sys
from collections.abc import Iterator
from typing import Any

from benchmarks.common import Figure, peak_growth, sqlite_server, timed_post

_FIRST_ANSWERS = (4, 8, 1), (5, 8, 1), (4, 12, 15), (5, 10, 15)
"""The pegs, the blocks, and the seconds that are allowed."""


def more_pegs() -> Iterator[Figure]:
    with sqlite_server(solver_processes=1) as server, server.client() as client:
        kilobytes = peak_growth(server.solvers())
        for pegs, blocks, most in _FIRST_ANSWERS:
            _, seconds = timed_post(client, "/solutions", puzzle="hanoi", pegs=pegs, blocks=blocks)
            what = f"the first answer for {blocks} blocks on {pegs} pegs"
            yield Figure(what, f"{seconds:.2f} s", f"{most} s", seconds <= most)
        tower: dict[str, Any] = {"puzzle": "hanoi", "pegs": 4, "blocks": 12}
        for size in tower, tower | {"pegs": 5, "blocks": 10}:
            client.get("/tasks", params=size | {"count": 1000}).raise_for_status()
        if sys.platform == "linux":
            what, rise = "the rise in the solver's peak memory", kilobytes() / 1000
            yield Figure(what, f"{rise:.0f} MB", "under 100 MB", rise < 100)

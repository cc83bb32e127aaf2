"""How quickly tasks are dealt, by a server and by the command."""

import subprocess
import time
from collections.abc import Iterator

from benchmarks.common import Figure, sqlite_server
from tests.support.command import STACKPAR

_SIZES: tuple[dict[str, str | int], ...] = (
    {"puzzle": "abacostack", "stacks": 3, "depth": 3},
    {"puzzle": "abacostack", "stacks": 3, "depth": 4},
    {"puzzle": "abacostack", "stacks": 4, "depth": 2},
    {"puzzle": "abacostack", "stacks": 4, "depth": 3},
    {"puzzle": "abacostack", "stacks": 5, "depth": 2},
    {"puzzle": "hanoi", "blocks": 20},
    {"puzzle": "hanoi", "blocks": 8, "pegs": 4},
)
_COUNT = 1000


def many_tasks() -> Iterator[Figure]:
    """Each size is asked for once, so nothing about it has been kept."""
    with sqlite_server(solver_processes=1) as server, server.client() as client:
        for size in _SIZES:
            query = size | {"count": _COUNT, "seed": 1}
            began = time.perf_counter()
            items = client.get("/tasks", params=query).raise_for_status().json()["items"]
            served = time.perf_counter()
            flags = (f"--{name}={value}" for name, value in query.items())
            rows = subprocess.check_output([*STACKPAR, "tasks", *flags]).splitlines()
            over_http, by_command = served - began, time.perf_counter() - served
            yield Figure(
                f"{_COUNT:,} tasks of {' '.join(map(str, size.values()))}",
                f"{over_http:.2f} s over HTTP, {by_command:.2f} s for the whole command",
                "under 1 s",
                max(over_http, by_command) < 1 and len(items) == len(rows) == _COUNT,
            )

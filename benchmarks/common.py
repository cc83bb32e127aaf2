"""What the benchmarks share."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from tests.support.postgres import Postgres, find_programs
from tests.support.server import Server


class Figure(NamedTuple):
    what: str
    measured: str
    target: str = ""
    met: bool = True


def compare_times(seconds: float, yardstick: float) -> str:
    return f"{seconds * 1000:.2f} ms against {yardstick * 1000:.2f} ms: {seconds / yardstick:.2f}×"


def databases() -> Iterator[tuple[str, Callable[[], str]]]:
    """Each kind of database by name, with a function that gives the URL of a new one."""
    numbers = count()
    with TemporaryDirectory(prefix="stackpar-benchmark-") as folder:
        yield "SQLite", lambda: f"sqlite:///{folder}/{next(numbers)}.sqlite3"
    if (programs := find_programs()) is None:
        print("PostgreSQL is not installed, so it is not measured.", file=sys.stderr)
        return
    with Postgres(programs) as postgres:
        yield "PostgreSQL", postgres.new_database


@contextmanager
def warm_server(database_url: str, **settings: Any) -> Iterator[Server]:
    """A server whose solvers have done compiling, which would otherwise take a core."""
    with Server(database_url, **settings) as server:
        yield server.until_warm()

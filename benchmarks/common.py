"""What the benchmarks share."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import httpx
import psutil

from tests.support.command import STACKPAR
from tests.support.postgres import Postgres, find_programs
from tests.support.server import Server


class Figure(NamedTuple):
    what: str
    measured: str
    target: str = ""
    met: bool = True


def compare_times(seconds: float, yardstick: float) -> str:
    return f"{seconds * 1000:.2f} ms against {yardstick * 1000:.2f} ms: {seconds / yardstick:.2f}×"


def timed_post(client: httpx.Client, path: str, **body: object) -> tuple[Any, float]:
    """The answer, and the seconds that it took."""
    answer = client.post(path, json=body or None).raise_for_status()
    return answer.json(), answer.elapsed.total_seconds()


def peak_growth(processes: list[psutil.Process]) -> Callable[[], int]:
    """Gives a function that tells how far their peak memory has risen, in KiB. Only Linux knows."""
    folders = [Path(f"/proc/{each.pid}") for each in processes if sys.platform == "linux"]

    def peaks() -> int:
        statuses = ((folder / "status").read_text() for folder in folders)
        return sum(int(status.split("VmHWM:")[1].split()[0]) for status in statuses)

    for folder in folders:
        (folder / "clear_refs").write_text("5")  # The peak begins anew.
    before = peaks()
    return lambda: peaks() - before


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
def sqlite_server(**settings: Any) -> Iterator[Server]:
    """For what the database makes no difference to."""
    with (
        TemporaryDirectory(prefix="stackpar-benchmark-") as folder,
        warm_server(f"sqlite:///{folder}/games.sqlite3", **settings) as server,
    ):
        yield server


@contextmanager
def warm_server(database_url: str, **settings: Any) -> Iterator[Server]:
    """A server whose solvers have done compiling, which would otherwise take a core."""
    settings.setdefault("command", [*STACKPAR, "serve"])  # A fork would share memory and code.
    with Server(database_url, warm_solver=True, **settings) as server:
        yield server.until_warm()

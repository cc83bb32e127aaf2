"""The memory that a whole server takes, with the settings for a small host and without them."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from tempfile import TemporaryDirectory
from typing import Any

import httpx
import psutil

from benchmarks.common import Figure
from stackpar_models.cards import show_board
from tests.support.command import STACKPAR
from tests.support.server import Server
from tests.support.truth import position_of, read_table


def _megabytes(server: Server) -> float:
    """Shared pages count once. The tables do not count, since the system can read them again."""
    web, total = psutil.Process(server.process.pid), 0
    for process in (web, *web.children(recursive=True)):
        with suppress(psutil.Error):
            maps: list[Any] = process.memory_maps()
            total += sum(each.pss for each in maps if not each.path.endswith(".tables"))
    return total / 1e6


def _peak(server: Server, tasks: Sequence[Callable[[], object]]) -> float:
    peak = 0.0
    with ThreadPoolExecutor(len(tasks)) as threads:
        running = [threads.submit(task) for task in tasks]
        while not all(each.done() for each in running):
            peak = max(peak, _megabytes(server))
            time.sleep(0.02)
    for each in running:
        each.result()
    return peak


def _play(client: httpx.Client) -> None:
    game = client.post("/games", json={"puzzle": "abacostack"}).json()["id"]
    for move in ["1u", "1d"] * 500:
        client.post(f"/games/{game}/moves", json={"move": move}).raise_for_status()


def _solve(client: httpx.Client, rows: list[dict[str, str]], seconds: float) -> None:
    for row in rows:
        start = show_board(position_of(row)) if "top_row" in row else None
        body = {"puzzle": "abacostack", "card": row["card"], "start": start, "seconds": seconds}
        client.post("/solutions", json=body).raise_for_status()


def least_memory() -> Iterator[Figure]:
    """Each case begins with no compiled solver and no tables, as a first start does."""
    if sys.platform != "linux":
        yield Figure("a server's memory", "known only on Linux")
        return
    large = read_table("large")
    for processes, make_tables in (1, False), (2, True):
        with TemporaryDirectory(prefix="stackpar-benchmark-") as folder:
            server = Server(
                f"sqlite:///{folder}/games.sqlite3",
                command=[*STACKPAR, "serve"],
                solver_processes=processes,
                make_tables=make_tables,
                tables_folder=folder,
            )
            server.environment["NUMBA_CACHE_DIR"] = folder
            with server, server.client() as client:
                solve = partial(partial, _solve, client)
                hints = [solve(large[-6 - each :: 2], 1) for each in range(processes)]
                long_ones = [solve([large[-1 - each]], 30) for each in range(processes)]
                cases: dict[str, Sequence[Callable[[], object]]] = {
                    "moves alone": [partial(_play, client)],
                    "solving on the nine smaller sizes": [solve(read_table("positions"), 5)],
                    "hints on 5x4": hints,
                    "a search of 5 s on 5x4": [solve(large[-2:], 5)],
                    "searches of 30 s on 5x4, with hints beside them": [*long_ones, *hints * 5],
                }
                for what, tasks in cases.items():
                    settings = f"solver processes: {processes}, making tables: {make_tables}"
                    yield Figure(f"{settings}; {what}", f"{_peak(server, tasks):.0f} MB")

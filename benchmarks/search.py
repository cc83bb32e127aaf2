"""The solver's answers and speed, over HTTP as a client would see them."""

import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from itertools import groupby
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import Any

import httpx
import psutil

from benchmarks.common import Figure, compare_times, sqlite_server, timed_post
from benchmarks.load import Outcome, endless_moves, new_games, run_load
from tests.support.command import STACKPAR, environment
from tests.support.processes import eventually
from tests.support.server import Server
from tests.support.truth import read_table

Row = dict[str, str]
Answer = dict[str, Any]

_PROCESSES, _ROUNDS, _SECONDS = 2, 5, 4
_LEAST_PROVEN, _MOST_MOVES = {"4x4": 19, "5x3": 18}, {"5x4": 2144}


@contextmanager
def _server_and_client(**settings: Any) -> Iterator[tuple[Server, httpx.Client]]:
    with sqlite_server(**settings) as server, server.client() as client:
        yield server, client


def _post(client: httpx.Client, path: str, row: Row, **options: object) -> Answer:
    """The answer for a table's row, with the seconds that it took."""
    answer, seconds = timed_post(client, path, puzzle="abacostack", card=row["card"], **options)
    return {**answer, "seconds": seconds}


def _solve(client: httpx.Client, row: Row, **options: object) -> Answer:
    return _post(client, "/solutions", row, **options)


def _large_cards() -> Iterator[tuple[str, list[Row], int]]:
    """Each large size with its rows and the total of their known lengths."""
    for size, group in groupby(read_table("large"), key=lambda row: row["size"]):
        rows = list(group)
        yield size, rows, sum(int(row["shortest_known"]) for row in rows)


@cache
def _prepared_tables() -> tuple[TemporaryDirectory[str], float]:
    """A folder that `stackpar prepare` has filled, and the seconds that it took."""
    folder, began = TemporaryDirectory(prefix="stackpar-tables-"), time.perf_counter()
    variables = environment(tables_folder=folder.name)
    subprocess.run([*STACKPAR, "prepare"], env=variables, check=True, stdout=subprocess.DEVNULL)
    return folder, time.perf_counter() - began


def making_tables() -> Iterator[Figure]:
    folder, seconds = _prepared_tables()
    megabytes = sum(file.stat().st_size for file in Path(folder.name).iterdir()) / 1e6
    yield Figure("the tables on disk", f"{megabytes:.0f} MB", "400 MB", megabytes <= 400)
    yield Figure("making them, on one core", f"{seconds:.0f} s", "180 s", seconds <= 180)


def large_cards() -> Iterator[Figure]:
    with _server_and_client(tables_folder=_prepared_tables()[0].name) as (_, client):
        for size, rows, known in _large_cards():
            answers = [_solve(client, row) for row in rows]
            total, most = sum(answer["length"] for answer in answers), _MOST_MOVES.get(size, known)
            yield Figure(f"{size} in 5 s", f"{total:,} moves", f"at most {most:,}", total <= most)
            if size in _LEAST_PROVEN:
                yield from _proven(size, answers)
            else:
                yield _gap_to_bound(size, rows, answers)


def _proven(size: str, answers: list[Answer]) -> Iterator[Figure]:
    proven, least = sum(answer["optimal"] for answer in answers), _LEAST_PROVEN[size]
    yield Figure(f"{size} proven", f"{proven} of {len(answers)}", f"{least}", proven >= least)
    seconds = median(answer["seconds"] for answer in answers)
    yield Figure(f"{size}: the median time", f"{seconds:.2f} s", "under 1 s", seconds < 1)


def _gap_to_bound(size: str, rows: list[Row], answers: list[Answer]) -> Figure:
    with _server_and_client(make_tables=False) as (_, client):
        plain_answers = [_solve(client, row) for row in rows]
    with_tables, without = (
        mean(answer["length"] - answer["lower_bound"] for answer in each)
        for each in (answers, plain_answers)
    )
    return Figure(
        f"{size}: the mean gap to the bound, against the search without tables",
        f"{with_tables:.1f} against {without:.1f}: {with_tables / without:.2f}×",
        "at most 0.75×",
        with_tables <= 0.75 * without,
    )


def solver_memory() -> Iterator[Figure]:
    with _server_and_client(tables_folder=_prepared_tables()[0].name) as (server, client):
        yield _peak_memory("with tables", server, client)
    with (
        TemporaryDirectory(prefix="stackpar-no-tables-") as empty,
        _server_and_client(tables_folder=empty, make_tables=False) as (server, client),
    ):
        yield _peak_memory("without tables", server, client)


def _peak_memory(when: str, server: Server, client: httpx.Client) -> Figure:
    what = f"a solver's own memory {when}, short searches beside a long one"
    if sys.platform != "linux":
        return Figure(what, "known only on Linux")
    solver, peak = server.solvers()[0], 0.0
    _fill_what_is_kept(client)
    *_, short_card, long_card = read_table("large")
    with ThreadPoolExecutor(2) as threads:
        long_one = threads.submit(_solve, client, long_card, seconds=30)
        while not long_one.done():
            short_one = threads.submit(_solve, client, short_card, seconds=1)
            while not short_one.done():
                peak = max(peak, _own_megabytes(solver))
                time.sleep(0.05)
    long_one.result()
    return Figure(what, f"{peak:.0f} MB", "512 MB", peak < 512)


def _fill_what_is_kept(client: httpx.Client) -> None:
    """The small sizes' cards, and Hanoi's largest tables."""
    for game in read_table("lost"):
        _post(client, "/reviews", game, moves=game["moves"])
    for pegs, blocks in (4, 12), (5, 10):
        timed_post(client, "/solutions", puzzle="hanoi", pegs=pegs, blocks=blocks)


def _own_megabytes(process: psutil.Process) -> float:
    """All that is resident but the tables, of which all processes share one copy."""
    maps: list[Any] = process.memory_maps()
    return float(sum(each.rss for each in maps if not each.path.endswith(".tables")) / 1e6)


def moves_beside_busy_solvers() -> Iterator[Figure]:
    with _server_and_client(solver_processes=_PROCESSES) as (server, client):
        for connections in (1, 8):
            rounds = [_idle_then_busy(server, client, connections) for _ in range(_ROUNDS)]
            idle, busy = (median(run.p99 for run in runs) for runs in zip(*rounds, strict=True))
            yield Figure(
                f"a move's p99 with every solver busy, {connections} at a time",
                compare_times(busy, idle),
                "at most 3×",
                busy <= 3 * idle and not any(run.errors for runs in rounds for run in runs),
            )


def _idle_then_busy(server: Server, client: httpx.Client, connections: int) -> list[Outcome]:
    idle_moves, busy_moves = (
        [endless_moves(game) for game in new_games(server, connections)] for _ in range(2)
    )
    idle = run_load(server, idle_moves, _SECONDS)
    rows = read_table("large")[-_PROCESSES:]
    with ThreadPoolExecutor(_PROCESSES) as threads:
        searches = [threads.submit(_solve, client, row, seconds=_SECONDS + 1) for row in rows]
        eventually(lambda: server.metric("stackpar_solver_searches") == _PROCESSES)
        busy = run_load(server, busy_moves, _SECONDS)
        if any(search.done() for search in searches):
            raise RuntimeError("A search ended before the moves did, so a solver was idle.")
    return [idle, busy]

"""The solver's answers and speed, over HTTP as a client would see them."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import httpx

from benchmarks.common import Figure, compare_times, warm_server
from benchmarks.load import Outcome, endless_moves, new_games, run_load
from models.cards import show_board
from puzzles.abacostack.puzzle import ABACOSTACK
from tests.support.processes import eventually
from tests.support.server import Server
from tests.support.truth import breadth_first, card_of, position_of, read_table

Row = dict[str, str]

_PROCESSES, _ROUNDS, _SECONDS = 2, 5, 4


@contextmanager
def _server_and_client(processes: int = 1) -> Iterator[tuple[Server, httpx.Client]]:
    with (
        TemporaryDirectory(prefix="stackpar-benchmark-") as folder,
        warm_server(f"sqlite:///{folder}/games.sqlite3", solver_processes=processes) as server,
        server.client() as client,
    ):
        yield server, client


def _solve(client: httpx.Client, row: Row, **options: object) -> dict[str, Any]:
    """The solution of a table's row, with the seconds that it took."""
    start = show_board(position_of(row)).model_dump() if "top_row" in row else None
    body = {"puzzle": "abacostack", "card": row["card"], "start": start, **options}
    answer = client.post("/solutions", json=body).raise_for_status()
    return {**answer.json(), "seconds": answer.elapsed.total_seconds()}


def _large_cards() -> Iterator[tuple[str, list[Row], int]]:
    """Each large size with its rows and the total of their known lengths."""
    for size, group in groupby(read_table("large"), key=lambda row: row["size"]):
        rows = list(group)
        yield size, rows, sum(int(row["shortest_known"]) for row in rows)


def exact_answers() -> Iterator[Figure]:
    rows = [row for row in read_table("cards") if row["par"] != "-1"] + read_table("positions")
    with _server_and_client() as (_, client):
        solved = [(row, _solve(client, row)) for row in rows]
    exact = sum(
        answer["optimal"] and answer["length"] == int(row.get("par") or row["distance"])
        for row, answer in solved
    )
    measured = f"{exact} of {len(rows)}"
    yield Figure("known cards and positions: exact and proven", measured, "all", exact == len(rows))
    hard = [
        answer["seconds"]
        for row, answer in solved
        if "distance" in row and row["size"] in ("3x4", "4x3", "5x2")
    ]
    measured = f"{sum(hard):.1f} s in all, median {median(hard):.3f} s, slowest {max(hard):.2f} s"
    yield Figure(f"the {len(hard)} positions of 3x4, 4x3 and 5x2", measured)


def against_plain_search() -> Iterator[Figure]:
    rows = [row for row in read_table("positions") if row["size"] == "3x3"][::4]
    with _server_and_client() as (_, client):
        answers = [_solve(client, row) for row in rows]
    began = time.perf_counter()
    distances = [_plain_distance(row) for row in rows]
    plain, ours = time.perf_counter() - began, sum(answer["seconds"] for answer in answers)
    yield Figure(
        f"{len(rows)} positions of 3x3, against a plain breadth-first search",
        f"{ours:.2f} s against {plain:.0f} s: {plain / ours:,.0f}× as fast",
        "the same lengths",
        distances == [answer["length"] for answer in answers],
    )


def _plain_distance(row: Row) -> int:
    card, boards = card_of(row["card"]), breadth_first(ABACOSTACK, position_of(row))
    return next(distance for board, distance in boards if board == card)


def large_cards() -> Iterator[Figure]:
    with _server_and_client() as (server, client):
        for size, rows, known in _large_cards():
            answers = [_solve(client, row) for row in rows]
            total = sum(answer["length"] for answer in answers)
            proven = sum(answer["optimal"] for answer in answers)
            measured = f"{total:,} moves, {proven} of {len(rows)} proven"
            yield Figure(f"{size} cards in 5 s", measured, f"at most {known:,}", total <= known)
        yield _peak_memory(server)


def proofs() -> Iterator[Figure]:
    rows = [row for row in read_table("large") if row["size"] == "5x3"]
    with _server_and_client() as (server, client):
        proven = sum(_solve(client, row, seconds=30)["optimal"] for row in rows)
        measured = f"{proven} of {len(rows)}"
        yield Figure("5x3 cards proven in 30 s", measured, "at least half", 2 * proven >= len(rows))
        _solve(client, read_table("large")[-1], seconds=30)
        yield _peak_memory(server)
        with ThreadPoolExecutor(1) as thread:
            long_one = thread.submit(_solve, client, read_table("large")[-1], seconds=30)
            while not long_one.done():
                _solve(client, read_table("large")[-2], seconds=1)
        yield _peak_memory(server)._replace(what="the same with short searches beside the long one")


def _peak_memory(server: Server) -> Figure:
    status = Path(f"/proc/{server.solvers()[0].pid}/status")
    if not status.exists():
        return Figure("the solver process's peak memory", "known only on Linux")
    megabytes = int(status.read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    return Figure(
        "the solver process's peak memory", f"{megabytes:.0f} MB", "512 MB", megabytes < 512
    )


def dealing() -> Iterator[Figure]:
    with _server_and_client() as (_, client):
        for size, rows, known in _large_cards():
            bodies = [{"puzzle": "abacostack", "card": row["card"]} for row in rows]
            answers = [client.post("/games", json=body).raise_for_status() for body in bodies]
            excess = sum(answer.json()["par"]["length"] for answer in answers) / known - 1
            seconds = sum(answer.elapsed.total_seconds() for answer in answers) / len(answers)
            measured = f"{seconds * 1000:.0f} ms, par {excess:+.1%} on the known total"
            yield Figure(f"creating a {size} game", measured, "par within 6%", excess <= 0.06)


def moves_beside_busy_solvers() -> Iterator[Figure]:
    with _server_and_client(_PROCESSES) as (server, client):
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

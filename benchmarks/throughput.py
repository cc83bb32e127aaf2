"""Moves a second, many connections, and the web process's memory."""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

import psutil

from benchmarks.common import Figure, databases, warm_server
from benchmarks.load import Outcome, endless_moves, keyed_moves, new_games, new_player, run_load
from tests.support.server import Server

_CONNECTIONS, _SECONDS = 32, 4
# One process of the same code can be faster than the next, so the servers start several times.
_STARTS, _ROUNDS = 3, 2
_TUTORIAL_TARGETS = {"SQLite": 5, "PostgreSQL": 2.5}
_GUEST = "as the guest"
_KINDS: dict[str, Callable[[str, str], Iterator[bytes]]] = {
    _GUEST: lambda game, _: endless_moves(game),
    "with a token": endless_moves,
    "with a token and keys": keyed_moves,
}
_TUTORIAL = (
    *(sys.executable, "-m", "uvicorn", "benchmarks.tutorial_app:app"),
    *("--app-dir", str(Path(__file__).parents[1])),
)


def _play(target: Server, dealer: Server, connections: int) -> Outcome:
    """Each connection plays a new game of its own."""
    return run_load(target, list(map(endless_moves, new_games(dealer, connections))), _SECONDS)


def _play_as(server: Server, kind: str) -> Outcome:
    token = new_player(server)
    games = new_games(server, _CONNECTIONS, None if kind == _GUEST else token)
    return run_load(server, [_KINDS[kind](game, token) for game in games], seconds=1)


def moves_a_second() -> Iterator[Figure]:
    for name, new_database in databases():
        theirs, turns = list[Outcome](), defaultdict[str, list[Outcome]](list)
        for _ in range(_STARTS):
            with (
                warm_server(new_database()) as ours,
                Server(ours.database_url, command=_TUTORIAL) as tutorial,
            ):
                for _ in range(_ROUNDS):
                    theirs.append(_play(tutorial, ours, _CONNECTIONS))
                    for kind in _KINDS:
                        turns[kind].append(_play_as(ours, kind))
        yardstick = median(turn.rate for turn in theirs)
        for kind, outcomes in turns.items():
            rate, errors = median(each.rate for each in outcomes), sum(e.errors for e in outcomes)
            target = _TUTORIAL_TARGETS[name] if kind == _GUEST else 0
            yield Figure(
                f"{name}: moves a second {kind}, against the tutorial style",
                f"{rate:,.0f} against {yardstick:,.0f}: {rate / yardstick:.1f}×, {errors} errors",
                f"at least {target}×" if target else "",
                rate >= target * yardstick and not errors,
            )


def many_connections() -> Iterator[Figure]:
    for name, new_database in databases():
        with warm_server(new_database()) as server:
            outcome = _play(server, server, connections=256)
        yield Figure(
            f"{name}: 256 connections",
            f"{outcome.errors} errors, {outcome.rate:,.0f} moves a second, "
            f"slowest {max(outcome.latencies) * 1000:.0f} ms",
            "no errors, no hang",
            not outcome.errors,
        )


def memory_under_load() -> Iterator[Figure]:
    for name, new_database in databases():
        with warm_server(new_database()) as server:
            process = psutil.Process(server.process.pid)
            moves, megabytes = 0, []
            for _ in range(20):
                moves += len(_play(server, server, _CONNECTIONS).latencies)
                megabytes.append(process.memory_info().rss / 1e6)
        settled, last = megabytes[4], megabytes[-1]
        yield Figure(
            f"{name}: the web process over {moves:,} moves",
            f"{settled:.0f} MB a quarter of the way in, {last:.0f} MB at the end",
            "flat, under 150 MB",
            max(megabytes) < 150 and last < 1.03 * settled,
        )

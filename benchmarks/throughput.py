"""Moves a second, many connections, and the web process's memory."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

import psutil

from benchmarks.common import Figure, databases, warm_server
from benchmarks.load import Outcome, endless_moves, keyed_moves, new_games, new_player, run_load
from tests.support.server import Server

_CONNECTIONS = 32
_ROUNDS, _SECONDS = 5, 4
# Two close rivals must take turns more often than the machine's speed drifts.
_SHORT_ROUNDS, _SHORT_SECONDS = 21, 0.4
_TARGETS = {"SQLite": 5, "PostgreSQL": 2.5}
_TUTORIAL = (
    *(sys.executable, "-m", "uvicorn", "benchmarks.tutorial_app:app"),
    *("--app-dir", str(Path(__file__).parents[1])),
)


def _play(target: Server, dealer: Server, connections: int, token: str | None = None) -> Outcome:
    """Each connection plays a new game of its own."""
    scripts = [endless_moves(game, token) for game in new_games(dealer, connections, token)]
    return run_load(target, scripts, _SECONDS)


def moves_a_second() -> Iterator[Figure]:
    for name, new_database in databases():
        with (
            warm_server(new_database()) as ours,
            Server(ours.database_url, command=_TUTORIAL) as tutorial,
        ):
            token = new_player(ours)
            # The contenders take turns, so that a slow spell of the machine falls on all of them.
            contenders = [(tutorial, None), (ours, None), (ours, token)]
            rounds = [
                [_play(server, ours, _CONNECTIONS, each_token) for server, each_token in contenders]
                for _ in range(_ROUNDS)
            ]
        theirs, guest, player = (
            median(run.rate for run in runs) for runs in zip(*rounds, strict=True)
        )
        errors = sum(run.errors for runs in rounds for run in runs[1:])
        yield Figure(
            f"{name}: moves a second, as the guest",
            f"{guest:,.0f} against {theirs:,.0f}: {guest / theirs:.1f}×, {errors} errors",
            f"at least {_TARGETS[name]}×",
            guest / theirs >= _TARGETS[name] and not errors,
        )
        yield Figure(f"{name}: the same with a token", f"{player:,.0f}: {player / theirs:.1f}×")


def against_the_release() -> Iterator[Figure]:
    scripts: dict[str, Callable[[str, str], Iterator[bytes]]] = {
        "as the guest": lambda game, _: endless_moves(game),
        "with a token": endless_moves,
        "with a token and keys": keyed_moves,
    }

    def players(server: Server, kind: str) -> list[Iterator[bytes]]:
        token = new_player(server)
        games = new_games(server, _CONNECTIONS, None if kind == "as the guest" else token)
        return [scripts[kind](game, token) for game in games]

    for name, new_database in databases():
        with warm_server(new_database()) as ours, warm_server(new_database(), released=True) as old:
            for kind in scripts:
                sides = [(server, players(server, kind)) for server in (ours, old)]
                rounds = [
                    [run_load(*side, _SHORT_SECONDS) for side in sides]
                    for _ in range(_SHORT_ROUNDS)
                ]
                now, then = (median(run.rate for run in runs) for runs in zip(*rounds, strict=True))
                errors = sum(runs[0].errors for runs in rounds)
                yield Figure(
                    f"{name}: moves a second {kind}, against the release",
                    f"{now:,.0f} against {then:,.0f}: {now / then:.2f}×, {errors} errors",
                    "at least 0.75×",
                    now >= 0.75 * then and not errors,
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

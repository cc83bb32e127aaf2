"""Moves a second, many connections, and the web process's memory."""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median, quantiles

import psutil

from benchmarks.common import RELEASED, Figure, databases, warm_server
from benchmarks.load import Outcome, endless_moves, keyed_moves, new_games, new_player, run_load
from tests.support.server import Server

_CONNECTIONS, _SECONDS = 32, 4
# One process of the same code can be faster than the next, so the servers start several times.
_STARTS, _ROUNDS = 3, 2
# Two close rivals must take turns more often than the machine's speed drifts.
_PAIRS, _TURN_SECONDS = 4, 0.4
_TUTORIAL_TARGETS, _RELEASE_TARGET = {"SQLite": 5, "PostgreSQL": 2.5}, 0.9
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


_Pair = tuple[Outcome, Outcome]
"""A turn of this code, and the release's turn just before or after it."""


def _play(target: Server, dealer: Server, connections: int) -> Outcome:
    """Each connection plays a new game of its own."""
    return run_load(target, list(map(endless_moves, new_games(dealer, connections))), _SECONDS)


def _warm_players(server: Server, kind: str) -> list[Iterator[bytes]]:
    token = new_player(server)
    games = new_games(server, _CONNECTIONS, None if kind == _GUEST else token)
    players = [_KINDS[kind](game, token) for game in games]
    run_load(server, players, _TURN_SECONDS)
    return players


def _take_turns(players: dict[Server, list[Iterator[bytes]]]) -> Iterator[_Pair]:
    """Each side goes first in half of the pairs."""
    ours, released = players
    for number in range(_PAIRS):
        order = (released, ours) if number % 2 else (ours, released)
        turns = {server: run_load(server, players[server], _TURN_SECONDS) for server in order}
        yield turns[ours], turns[released]


def moves_a_second() -> Iterator[Figure]:
    for name, new_database in databases():
        tutorial_turns, pairs = list[Outcome](), defaultdict[str, list[_Pair]](list)
        for _ in range(_STARTS):
            with (
                warm_server(new_database()) as ours,
                warm_server(new_database(), released=True) as released,
                Server(ours.database_url, command=_TUTORIAL) as tutorial,
            ):
                players = {
                    kind: {server: _warm_players(server, kind) for server in (ours, released)}
                    for kind in _KINDS
                }
                for _ in range(_ROUNDS):
                    # Its answers are so slow that a short turn would understate its rate.
                    tutorial_turns.append(_play(tutorial, ours, _CONNECTIONS))
                    for kind in _KINDS:
                        pairs[kind] += _take_turns(players[kind])
        tutorial_rate = median(turn.rate for turn in tutorial_turns)
        errors = sum(turn.errors for turn in tutorial_turns)
        yield Figure(
            f"{name}: moves a second, tutorial style", f"{tutorial_rate:,.0f}, {errors} errors"
        )
        for kind in _KINDS:
            target = _TUTORIAL_TARGETS[name] if kind == _GUEST else None
            yield _against_tutorial(f"{name}: {kind}", pairs[kind], tutorial_rate, target)
            yield _against_release(f"{name}: {kind}", pairs[kind])


def _against_tutorial(what: str, pairs: list[_Pair], theirs: float, target: float | None) -> Figure:
    rate = median(ours.rate for ours, _ in pairs)
    return Figure(
        f"{what}, against the tutorial style",
        f"{rate:,.0f} against {theirs:,.0f}: {rate / theirs:.1f}×",
        f"at least {target}×" if target else "",
        not target or rate >= target * theirs,
    )


def _against_release(what: str, pairs: list[_Pair]) -> Figure:
    """The ratio is taken within each pair, where a slow spell of the machine cancels out."""
    now, then = (median(turn.rate for turn in side) for side in zip(*pairs, strict=True))
    low, ratio, high = quantiles(ours.rate / released.rate for ours, released in pairs)
    errors = sum(turn.errors for pair in pairs for turn in pair)
    return Figure(
        f"{what}, against commit {RELEASED}",
        f"{now:,.0f} against {then:,.0f}: {ratio:.2f}× "
        f"(quartiles {low:.2f} and {high:.2f}), {errors} errors",
        f"at least {_RELEASE_TARGET}×",
        ratio >= _RELEASE_TARGET and not errors,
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

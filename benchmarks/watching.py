"""How soon many watchers see a move, and what they cost those who play."""

import asyncio
import time
from bisect import bisect_left
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from statistics import median, quantiles
from threading import Event
from typing import cast

import uvloop

from benchmarks.common import Figure, databases, warm_server
from benchmarks.load import endless_moves, new_games, request, run_load
from tests.support.server import Server

_WATCHERS, _GAMES, _ROUNDS, _SECONDS = 1000, 100, 3, 4


class _Player:
    """Moves as fast as it is answered, and notes when each version was acknowledged."""

    def __init__(self, game: str, key: str) -> None:
        self.key, self._moves, self._version = key, endless_moves(game), 1
        self.acknowledged: dict[int, float] = {}

    def script(self, seconds: float) -> Iterator[bytes]:
        self.acknowledged, deadline = {}, time.perf_counter() + seconds
        while time.perf_counter() < deadline:
            yield next(self._moves)
            self._version += 1
            self.acknowledged[self._version] = time.perf_counter()


class _Watcher(asyncio.Protocol):
    """Notes when each version arrives, and parses no more than that takes."""

    def __init__(self, player: _Player) -> None:
        self._player, self._arrivals = player, list[tuple[int, float]]()
        self.is_watching = asyncio.Event()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.transport.write(request("GET", f"/shared/{self._player.key}/events"))

    def data_received(self, data: bytes) -> None:
        if (at := data.rfind(b"\nid: ")) >= 0:
            version = int(data[at + 5 : data.index(b"\n", at + 1)])
            self._arrivals.append((version, time.perf_counter()))
            self.is_watching.set()

    def delays(self) -> Iterator[float]:
        """For every move: from its answer until this watcher had it or a later one."""
        arrivals = [*self._arrivals, (2**63, float("inf"))]
        for version, answered in self._player.acknowledged.items():
            yield arrivals[bisect_left(arrivals, (version, 0))][1] - answered


@contextmanager
def _watched(server: Server, players: list[_Player]) -> Iterator[list[_Watcher]]:
    watchers = [_Watcher(players[number % len(players)]) for number in range(_WATCHERS)]
    ready, done = Event(), Event()

    async def connect(watcher: _Watcher) -> None:
        loop = asyncio.get_running_loop()
        await loop.create_connection(lambda: watcher, "127.0.0.1", server.port)
        await watcher.is_watching.wait()

    async def watch() -> None:
        try:
            async with asyncio.timeout(120):
                for at in range(0, _WATCHERS, 50):
                    await asyncio.gather(*map(connect, watchers[at : at + 50]))
        finally:
            ready.set()
        await asyncio.to_thread(done.wait)
        for watcher in watchers:
            watcher.transport.close()

    with ThreadPoolExecutor(1) as thread:
        watching = thread.submit(uvloop.run, watch())
        try:
            ready.wait()
            yield watchers
        finally:
            done.set()
        watching.result()


def _moves_a_second(server: Server, players: list[_Player]) -> float:
    outcome = run_load(server, [player.script(_SECONDS) for player in players], 60)
    assert not outcome.errors
    time.sleep(1)  # For the last events.
    return outcome.rate


def many_watchers() -> Iterator[Figure]:
    for name, new_database in databases():
        with (
            warm_server(new_database(), workers=2, streams_per_client=_WATCHERS) as server,
            server.client() as client,
        ):
            games = new_games(server, _GAMES)
            players = [
                _Player(id_, client.post(f"/games/{id_}/share").json()["key"]) for id_ in games
            ]
            ratios, delays = list[float](), list[float]()
            _moves_a_second(server, players)
            for _ in range(_ROUNDS):
                unwatched = _moves_a_second(server, players)
                with _watched(server, players) as watchers:
                    ratios.append(_moves_a_second(server, players) / unwatched)
                delays += [delay for watcher in watchers for delay in watcher.delays()]
                time.sleep(1)  # For the server to see them go.
        p99, ratio = quantiles(delays, n=100)[-1], median(ratios)
        what = f"{name}: until each of 1,000 watchers on 100 games has seen a move"
        yield Figure(what, f"median {median(delays):.2f} s, p99 {p99:.2f} s", "0.5 s", p99 <= 0.5)
        measured = f"{ratio:.2f}× of {unwatched:,.0f} a second"
        yield Figure(f"{name}: their moves, against unwatched", measured, "0.7×", ratio >= 0.7)

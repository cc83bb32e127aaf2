"""Whether one client's heavy requests hold up another's moves."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import repeat
from statistics import median

from sqlalchemy import text

from benchmarks.common import Figure, compare_times, databases, warm_server
from benchmarks.filling import copy_games, long_game
from benchmarks.load import Outcome, bystander, new_games, new_player, request, run_load
from tests.support.database import connected
from tests.support.server import Server

_SEQUENCE = {"moves": ["1u", "1d"] * 500, "max_moves": 1000}


def _has_several_games(server: Server) -> bool:
    with connected(server.database_url, writing=False) as connection:
        return len(connection.execute(text("SELECT 1 FROM games LIMIT 2")).all()) > 1


def deleting() -> Iterator[Figure]:
    def a_player(server: Server, token: str) -> str:
        copy_games(server, 100_000, token)
        return "/players/me"

    def a_game(server: Server, token: str) -> str:
        return f"/games/{long_game(server, 1_000_000, token)}"

    def measure(server: Server, fill: Callable[[Server, str], str]) -> tuple[str, bool]:
        token = new_player(server)
        path = fill(server, token)
        with server.client(token) as client, bystander(server) as other:
            began, deleted = time.monotonic(), client.delete(path)
            is_gone = client.get(path).status_code in (401, 404)
            while _has_several_games(server):  # Until only the bystander's is left.
                time.sleep(0.5)
            erased = time.monotonic() - began
        slowest = max(other.latencies, default=0)
        return (
            f"{deleted.status_code} in {deleted.elapsed.total_seconds():.2f} s, erased in "
            f"{erased:.0f} s, others wait {slowest:.2f} s with {other.errors} errors",
            deleted.status_code == 204 and is_gone and slowest <= 0.25 and not other.errors,
        )

    for name, new_database in databases():
        for what, fill in ("a player with 100,000 games", a_player), ("1,000,000 moves", a_game):
            with warm_server(new_database()) as server:
                measured, met = measure(server, fill)
            yield Figure(f"{name}: deleting {what}", measured, "204; 0.25 s", met)


def _pages(server: Server) -> list[Iterator[bytes]]:
    paths = [f"/games/{game}" for game in new_games(server, 30)]
    run_load(server, [[request("POST", f"{path}/sequence", _SEQUENCE) for path in paths]], 60)
    return [repeat(request("GET", f"{path}/moves?limit=1000&boards=true")) for path in paths]


def _sequences(server: Server) -> list[Iterator[bytes]]:
    games = new_games(server, 30)
    return [repeat(request("POST", f"/games/{game}/sequence", _SEQUENCE)) for game in games]


def bulk_requests() -> Iterator[Figure]:
    """A move that queued with the crowd's requests would take about as long as one of them."""

    def measure(server: Server, crowd: list[Iterator[bytes]]) -> tuple[float, int, Outcome]:
        # The bystander is set up first, since under the load that could outlast the load.
        with bystander(server) as other, ThreadPoolExecutor(1) as thread:
            running = thread.submit(run_load, server, crowd, 6)
            time.sleep(1)
            before = len(other.latencies)
            time.sleep(4.5)
            begun = len(other.latencies) + 1
            load = running.result()
        return median(other.latencies[before:begun]), load.errors + other.errors, load

    for name, new_database in databases():
        for what, scripts in ("read 1,000-move pages", _pages), ("send 1,000 moves", _sequences):
            with warm_server(new_database()) as server:
                move, errors, load = measure(server, scripts(server))
            yield Figure(
                f"{name}: a move while 30 clients {what}, against one of their requests",
                f"{compare_times(move, load.median)}, {errors} errors; "
                f"they get {load.rate:.0f} a second",
                "at most 0.2×",
                move <= load.median / 5 and not errors,
            )

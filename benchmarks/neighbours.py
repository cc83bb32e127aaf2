"""Whether one client's load, locks or silence hold up another. Beside the release."""

import socket
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from functools import partial
from itertools import count, repeat
from statistics import median
from subprocess import TimeoutExpired

from sqlalchemy import text

from api.http.receipts import MAX_BYTES_PER_CLIENT
from benchmarks.common import Figure, beside_released, databases, warm_server
from benchmarks.filling import copy_games, long_game
from benchmarks.load import bystander, new_games, new_player, request, run_load
from tests.support.database import connected
from tests.support.postgres import Postgres, find_programs
from tests.support.server import Server

_SEQUENCE = {"moves": ["1u", "1d"] * 500, "max_moves": 1000}


def _ask(server: Server, query: str) -> int:
    with connected(server.database_url, writing=False) as connection:
        return int(connection.scalar(text(query)) or 0)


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
            # Until only the bystander's game is left.
            while _ask(server, "SELECT count(*) FROM (SELECT 1 FROM games LIMIT 2) AS few") > 1:
                time.sleep(0.5)
            erased = time.monotonic() - began
        slowest = max(other.latencies, default=0)
        return (
            f"{deleted.status_code} in {deleted.elapsed.total_seconds():.2f} s, erased in "
            f"{erased:.0f} s, others wait {slowest:.2f} s with {other.errors} errors",
            deleted.status_code == 204 and is_gone and slowest <= 0.25 and not other.errors,
        )

    for what, fill in ("a player with 100,000 games", a_player), ("1,000,000 moves", a_game):
        for name, (now, met), (then, _) in beside_released(partial(measure, fill=fill)):
            yield Figure(f"{name}: deleting {what}", f"{now}; released {then}", "204; 0.25 s", met)


def _pages(server: Server) -> list[Iterator[bytes]]:
    paths = [f"/games/{game}" for game in new_games(server, 30)]
    run_load(server, [[request("POST", f"{path}/sequence", _SEQUENCE) for path in paths]], 60)
    return [repeat(request("GET", f"{path}/moves?limit=1000&boards=true")) for path in paths]


def _sequences(server: Server) -> list[Iterator[bytes]]:
    games = new_games(server, 30)
    return [repeat(request("POST", f"/games/{game}/sequence", _SEQUENCE)) for game in games]


def bulk_requests() -> Iterator[Figure]:
    def measure(
        server: Server, scripts: Callable[[Server], list[Iterator[bytes]]]
    ) -> tuple[float, float, int]:
        crowd = scripts(server)
        # The bystander is set up first, since under the load that could outlast the load.
        with bystander(server) as other, ThreadPoolExecutor(1) as thread:
            running = thread.submit(run_load, server, crowd, 6)
            time.sleep(1)
            before = len(other.latencies)
            time.sleep(4.5)
            begun = len(other.latencies) + 1
            load = running.result()
        return median(other.latencies[before:begun]), load.rate, load.errors + other.errors

    for what, scripts in ("read 1,000-move pages", _pages), ("send 1,000 moves", _sequences):
        for name, now, then in beside_released(partial(measure, scripts=scripts)):
            yield Figure(
                f"{name}: a move while 30 clients {what}",
                f"{now[0] * 1000:.0f} ms against {then[0] * 1000:.0f} ms: {now[0] / then[0]:.2f}×; "
                f"they get {now[1]:.0f} a second against {then[1]:.0f}",
                "at most 0.2×",
                now[0] <= then[0] / 5 and not now[2],
            )


def two_sqlite_workers() -> Iterator[Figure]:
    def measure(server: Server) -> tuple[int, int]:
        load = run_load(server, _sequences(server) + _sequences(server), 20)
        return load.errors, load.errors + len(load.latencies)

    for name, now, then in beside_released(measure, only="SQLite", workers=2):
        measured = f"{now[0]} of {now[1]}; released {then[0]} of {then[1]}"
        yield Figure(
            f"{name}: two workers' refusals of long sequences", measured, "none", not now[0]
        )


def locked_games() -> Iterator[Figure]:
    def measure(server: Server) -> tuple[int, float]:
        locked, free = new_games(server, 2), new_games(server, 8)
        with (
            server.client() as client,
            ThreadPoolExecutor(16) as threads,
            connected(server.database_url) as rival,
        ):
            rival.execute(
                text("SELECT 1 FROM games WHERE id IN (:a, :b) FOR UPDATE"),
                dict(zip("ab", locked, strict=True)),
            )
            waiting = [
                threads.submit(client.post, f"/games/{game}/moves", json={"move": "1u"})
                for game in locked * 4
            ]
            time.sleep(0.2)
            others = list(
                threads.map(
                    lambda game: client.post(f"/games/{game}/moves", json={"move": "1u"}), free
                )
            )
            wait(waiting)
        return sum(each.is_success for each in others), max(
            each.elapsed for each in others
        ).total_seconds()

    for name, now, then in beside_released(measure, only="PostgreSQL"):
        yield Figure(
            f"{name}: moves on 8 other games while two are locked",
            f"{now[0]} played within {now[1]:.2f} s; released {then[0]} within {then[1]:.1f} s",
            "all",
            now[0] == 8,
        )


def stalled_connections() -> Iterator[Figure]:
    def seconds_open(server: Server) -> float:
        """The longer of a stall in the head and one in the body."""
        began, whole = time.monotonic(), request("POST", "/games", {"puzzle": "hanoi"})
        with ExitStack() as stack:
            address = "127.0.0.1", server.port
            stalled = [stack.enter_context(socket.create_connection(address, 65)) for _ in range(2)]
            for connection, part in zip(stalled, (whole[:30], whole[:-5]), strict=True):
                connection.sendall(part)
            try:
                for connection in stalled:
                    with suppress(ConnectionError):
                        connection.recv(1)
            except TimeoutError:
                return float("inf")
        return time.monotonic() - began

    for name, new_database in databases():
        with (
            warm_server(new_database()) as ours,
            warm_server(new_database(), released=True) as old,
            ThreadPoolExecutor() as threads,
        ):
            now, then = threads.map(seconds_open, (ours, old))
        measured = f"{now:.0f} s; released {'still open at 65' if then > 65 else round(then)} s"
        yield Figure(f"{name}: a stalled connection is closed after", measured, "60 s", now <= 60)


def stopping_while_frozen() -> Iterator[Figure]:
    if (programs := find_programs()) is None:
        return
    seconds = []
    for released in (False, True):
        with (
            Postgres(programs) as postgres,
            warm_server(postgres.new_database(), released=released) as server,
            server.client() as client,
        ):
            [game] = new_games(server, 1)
            with postgres.frozen(), ThreadPoolExecutor() as threads:
                threads.submit(client.post, f"/games/{game}/moves", json={"move": "1u"})
                time.sleep(0.5)
                began = time.monotonic()
                server.process.terminate()
                with suppress(TimeoutExpired):
                    server.process.wait(45)
                seconds.append(time.monotonic() - began)
    now, then = seconds
    measured = f"{now:.1f} s; released {'still running at 45' if then >= 45 else round(then)} s"
    yield Figure("PostgreSQL: stopping while it is frozen", measured, "35 s", now <= 35)


def receipts() -> Iterator[Figure]:
    def measure(server: Server) -> tuple[int, int, int]:
        kept = "SELECT sum(length(answer)) FROM receipts"
        with server.client() as client:
            path = client.post("/games", json={"puzzle": "hanoi", "blocks": 20}).headers["location"]
            body = {"limit": 10_000, "boards": True}
            keyed = (request("POST", f"{path}/solution", body, key=str(key)) for key in count())
            sent, size = len(run_load(server, [keyed], 8).latencies), _ask(server, kept)
            client.delete(path)
            time.sleep(1)
        return sent, size, _ask(server, kept)

    for name, now, then in beside_released(measure):
        yield Figure(
            f"{name}: receipts after 8 s of keyed 10,000-move solutions, then without their game",
            f"{now[1] / 1e6:.1f} MB for {now[0]}, then {now[2] / 1e6:.0f}; "
            f"released {then[1] / 1e6:.1f} MB for {then[0]}, then {then[2] / 1e6:.0f}",
            "8 MiB and one answer",
            now[1] <= MAX_BYTES_PER_CLIENT + 1e6 and not now[2],
        )

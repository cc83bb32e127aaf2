"""A lecture hall behind one address, in which everyone asks for help at the same moment."""

import random
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from threading import Event

import psutil

from benchmarks.common import Figure, peak_growth, sqlite_server, timed_post
from benchmarks.load import Outcome, new_player, request, run_load
from stackpar import Game
from tests.support.server import Server

_STUDENTS = 300
_FEWEST_MOVES, _MOST_MOVES = 10, 60


def _seat(server: Server, number: int) -> tuple[str, str]:
    """A token, and the path of a 3×3 game in which its player has wandered about."""
    token, chance = new_player(server), random.Random(number)
    with server.client(token) as client:
        made, _ = timed_post(client, "/games", puzzle="abacostack", seed=str(number))
        game, moves = Game({"puzzle": "abacostack", "card": made["card"]["code"]}), []
        for _ in range(chance.randint(_FEWEST_MOVES, _MOST_MOVES)):
            moves.append(chance.choice(game.legal_moves))
            game.play(moves[-1])
        path = f"/games/{made['id']}"
        timed_post(client, f"{path}/sequence", moves=moves, max_moves=_MOST_MOVES)
    return token, path


def _beside_a_stranger(server: Server, scripts: list[list[bytes]]) -> tuple[Outcome, list[float]]:
    """How the hall fared, and how long a player at another address waited for each hint."""
    waits, done = [], Event()

    def ask_for_hints() -> None:
        with server.client() as client:
            client.headers["X-Forwarded-For"] = "192.0.2.1"
            while not done.is_set():
                made, _ = timed_post(client, "/games", puzzle="abacostack")
                client.post(f"/games/{made['id']}/moves", json={"move": "1u"}).raise_for_status()
                waits.append(timed_post(client, f"/games/{made['id']}/hint")[1])
                time.sleep(0.2)

    with ThreadPoolExecutor(1) as thread:
        asking = thread.submit(ask_for_hints)
        try:
            hall = run_load(server, scripts, seconds=120)
        finally:
            done.set()
        asking.result()
    return hall, waits


def lecture_hall() -> Iterator[Figure]:
    with sqlite_server(solver_processes=2) as server:
        seats = [_seat(server, number) for number in range(_STUDENTS)]
        growth = peak_growth([psutil.Process(server.process.pid)])
        for help_ in ("hint", "review"):
            scripts = [[request("POST", f"{path}/{help_}", {}, token)] for token, path in seats]
            hall, waits = _beside_a_stranger(server, scripts)
            yield Figure(
                f"{_STUDENTS} students at one address ask for a {help_} at once",
                f"{len(hall.latencies)} served, half in {hall.median:.1f} s "
                f"and all in {hall.seconds:.1f} s",
                "all served",
                len(hall.latencies) == _STUDENTS and not hall.errors,
            )
            yield Figure(
                "a hint at another address meanwhile, against the hall's median",
                f"{median(waits):.2f} s, {max(waits):.2f} s at most: "
                f"{median(waits) / hall.median:.2f}×",
                "at most 0.5×",
                median(waits) <= hall.median / 2,
            )
        megabytes = growth() / 1000
        yield Figure("the web process's growth", f"{megabytes:.0f} MB", "100 MB", megabytes <= 100)

"""Whether one client's searches, or a busy machine, hold up another's. Beside the release."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from itertools import count
from statistics import mean

import httpx
import psutil

from benchmarks.common import Figure, beside_released
from tests.support.server import Server
from tests.support.truth import read_table

_LARGE = [row["card"] for row in read_table("large") if row["size"] == "5x4"]
_seeds = count()


def _new_game(client: httpx.Client, stacks: int, depth: int) -> str:
    """The path of a game that is off its par's line, so that a hint takes a search."""
    body = {"puzzle": "abacostack", "stacks": stacks, "depth": depth, "seed": next(_seeds)}
    path = f"/games/{client.post('/games', json=body).json()['id']}"
    client.post(f"{path}/sequence", json={"moves": "1u 1l 2u 3u 3r"}).raise_for_status()
    return path


def _seconds(answer: httpx.Response) -> float:
    return answer.raise_for_status().elapsed.total_seconds()


def _start_searches(server: Server, searches: int) -> ExitStack:
    """Their clients hang up when this is closed."""
    clients = ExitStack()
    for card in _LARGE[:searches]:
        client = clients.enter_context(closing(HTTPConnection("127.0.0.1", server.port)))
        client.request("POST", "/solutions", json.dumps({"puzzle": "abacostack", "card": card}))
    time.sleep(0.3)
    return clients


def abandoned_searches() -> Iterator[Figure]:
    def measure(server: Server) -> tuple[float, float, float]:
        with server.client() as client:
            first, second = (_new_game(client, 3, 3) for _ in range(2))
            _start_searches(server, 6).close()
            after_hang_up = _seconds(client.post(f"{first}/hint"))
            time.sleep(0.3)
            left = server.metric("stackpar_solver_searches") + server.metric(
                "stackpar_solver_queue"
            )
            with _start_searches(server, 2):
                return after_hang_up, left, _seconds(client.post(f"{second}/hint"))

    for name, now, then in beside_released(measure, solver_processes=2):
        yield Figure(
            f"{name}: a 3x3 hint after six abandoned 5x4 searches",
            f"{now[0]:.2f} s, {now[1]:.0f} still searching; released {then[0]:.1f} s",
            "1 s, and they stop",
            now[0] <= 1 and not now[1],
        )
        measured = f"{now[2]:.2f} s; released {then[2]:.1f} s"
        yield Figure(f"{name}: the same beside two live ones", measured, "1 s", now[2] <= 1)


def a_class_asks_for_hints() -> Iterator[Figure]:
    def measure(server: Server) -> tuple[int, float]:
        with server.client() as client, ThreadPoolExecutor(30) as threads:
            small, *large = _new_game(client, 3, 3), *(_new_game(client, 5, 4) for _ in range(30))
            hints = [threads.submit(client.post, f"{path}/hint") for path in large]
            time.sleep(0.5)
            other = client.post(f"{small}/hint", headers={"X-Forwarded-For": "192.0.2.1"})
            return sum(hint.result().is_error for hint in hints), _seconds(other)

    for name, now, then in beside_released(measure, solver_processes=2):
        yield Figure(
            f"{name}: 30 guests at one address ask for 5x4 hints, and another for a 3x3 one",
            f"{now[0]} refused, the 3x3 in {now[1]:.2f} s; released {then[0]}, {then[1]:.1f} s",
            "none refused; behind one hint at most",
            not now[0] and now[1] < 1.5,
        )


def one_busy_core() -> Iterator[Figure]:
    if sys.platform != "linux":
        yield Figure("a busy core", "measured only on Linux")
        return

    def measure(server: Server) -> tuple[float, float, int, float, int]:
        core = psutil.Process().cpu_affinity()[-1:]
        for process in (psutil.Process(server.process.pid), *server.solvers()):
            for thread in process.threads():
                with suppress(psutil.NoSuchProcess):
                    psutil.Process(thread.id).cpu_affinity(core)
        with server.client() as client:

            def create(card: str) -> httpx.Response:
                return client.post("/games", json={"puzzle": "abacostack", "card": card})

            idle = mean(_seconds(create(card)) for card in _LARGE[3:9])
            with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as hog:
                try:
                    psutil.Process(hog.pid).cpu_affinity(core)
                    made = [create(_LARGE[0])]
                    if made[0].elapsed.total_seconds() < 5:
                        made += [create(card) for card in _LARGE[1:3]]
                    body = {"puzzle": "abacostack", "card": _LARGE[0], "seconds": 2}
                    solved = client.post("/solutions", json=body)
                finally:
                    hog.kill()
        busy = mean(answer.elapsed.total_seconds() for answer in made)
        refused = sum(answer.is_error for answer in (*made, solved))
        return idle, busy, refused, solved.elapsed.total_seconds(), server.log.count("Replacing")

    for name, now, then in beside_released(measure):
        idle, busy, refused, solved, killed = now
        yield Figure(
            f"{name}: creating a 5x4 game while another process keeps the only core busy",
            f"{busy:.2f} s, {busy / idle:.1f}× idle, {killed} solvers killed; "
            f"released {then[1]:.1f} s, {then[1] / then[0]:.0f}×, {then[4]} killed",
            "at most 10×",
            busy <= 10 * idle and not (killed or refused),
        )
        measured = f"{solved:.2f} s; released {then[3]:.1f} s"
        yield Figure(f"{name}: a search of 2 s there", measured, "at most 2.4 s", solved <= 2.4)

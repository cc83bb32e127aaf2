import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from api.solver.pool import MAX_PER_CLIENT, MAX_WAITING
from tests.support.calls import FIRST_CARD, LARGE_CARD, Game, ok, problem
from tests.support.processes import eventually, has_ended
from tests.support.server import Server


@pytest.fixture
def server(sqlite_url):
    with Server(sqlite_url) as running:
        yield running.until_warm()


def solve(client, seconds=1, card=FIRST_CARD, address="192.0.2.1"):
    body = {"puzzle": "abacostack", "card": card, "seconds": seconds}
    return client.post("/solutions", json=body, headers={"X-Forwarded-For": address})


@pytest.mark.skipif(sys.platform != "linux", reason="this is about Linux's scheduler")
def test_a_solver_gives_way_to_its_server_and_is_spared_ctrl_c(server):
    [solver] = server.solvers()
    assert os.sched_getscheduler(solver.pid) == os.SCHED_IDLE
    assert os.getsid(solver.pid) == os.getsid(server.process.pid), "or priorities count for nothing"
    assert os.getpgid(solver.pid) != os.getpgid(server.process.pid)


def test_the_queue_is_bounded_and_one_client_cannot_fill_it(server, guest):
    [solver] = server.solvers()
    solver.suspend()
    with ThreadPoolExecutor(MAX_WAITING + 1) as threads:
        waiting = []

        def ask(address):
            # Searches that differ in their seconds are not shared.
            waiting.append(threads.submit(solve, guest, 30 - len(waiting) / 100, address=address))
            asked = ("stackpar_solver_queue", "stackpar_solver_searches")
            eventually(lambda: sum(map(server.metric, asked)) == len(waiting))

        for _ in range(MAX_PER_CLIENT):
            ask("192.0.2.1")
        assert "You already have" in problem(solve(guest), 503, "solver_busy")["detail"]
        while len(waiting) <= MAX_WAITING:
            ask(f"192.0.2.{len(waiting)}")
        refused = solve(guest, address="192.0.2.200")
        assert "waiting" in problem(refused, 503, "solver_busy")["detail"]
        assert refused.headers["retry-after"] == "5"
        assert Game(guest).play("1u")["move_count"] == 1, "moves do not wait for the solver"
        solver.resume()
        assert {ok(each.result())["length"] for each in waiting} == {8}
    ok(solve(guest))


def test_a_solver_that_is_killed_while_idle_is_replaced(server, guest):
    [solver] = server.solvers()
    solver.kill()
    eventually(lambda: server.solvers() not in ([], [solver]))
    assert ok(solve(guest))["length"] == 8


@pytest.mark.parametrize(("kills", "status"), [(1, 200), (2, 503)])
def test_a_search_survives_one_killed_solver_but_not_two(server, guest, kills, status):
    with ThreadPoolExecutor() as threads:
        search = threads.submit(solve, guest, 3, LARGE_CARD)
        for _ in range(kills):
            eventually(lambda: server.metric("stackpar_solver_searches"))
            [solver] = server.solvers()
            solver.kill()
            eventually(lambda: not server.metric("stackpar_solver_searches"))
        assert search.result().status_code == status


def test_a_hint_is_for_the_board_as_it_is_when_the_search_ends(server, guest):
    game = Game(guest)
    [solver] = server.solvers()
    solver.suspend()
    with ThreadPoolExecutor() as threads:
        hint = threads.submit(game.post, "hint")
        eventually(lambda: server.metric("stackpar_solver_searches"))
        game.play("3u")
        solver.resume()
        assert (ok(hint.result())["moves_left"], ok(hint.result())["game"]["move_count"]) == (9, 1)


def test_a_solver_stops_in_mid_search_when_its_input_ends():
    command = [sys.executable, "-m", "api.solver.child"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as child:
        assert child.stdout.readline() == "ready\n"
        start = "......./AAAA-BBBB-CCCC-DDDD-EEEE"
        for goal in (start, f"......./{LARGE_CARD}"):
            print(json.dumps(["abacostack", start, goal, 600]), file=child.stdin, flush=True)
        assert json.loads(child.stdout.readline()) == [[], 0]
        child.stdin.close()
        assert child.stdout.read() == ""
        assert eventually(lambda: has_ended(psutil.Process(child.pid)))


def test_the_web_process_never_loads_numba(server, guest):
    ok(solve(guest))
    if not hasattr(psutil.Process, "memory_maps"):
        pytest.skip("needs a list of a process's libraries")
    libraries = {each.path for each in psutil.Process(server.process.pid).memory_maps()}
    assert not [path for path in libraries if "/numba/" in path or "/numpy/" in path]
    assert [each for each in server.solvers()[0].memory_maps() if "/numba/" in each.path]

import asyncio
import io
import json
import os
import pickle
import shutil
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import httpx
import psutil
import pytest

from stackpar_api.solver.child import DISTRUST, NICENESS, READY, messages, send
from stackpar_api.solver.jobs import SolveJob
from stackpar_api.solver.process import SolverProcess, solver_process
from stackpar_models.records import Ends
from stackpar_puzzles.abacostack.puzzle import ABACOSTACK
from stackpar_puzzles.abacostack.solver import compiling
from tests.support.calls import FIRST_CARD, LARGE_CARD, Game, ok, problem
from tests.support.command import NO_TABLES
from tests.support.processes import eventually, has_ended
from tests.support.server import Server
from tests.support.service import Service

pytestmark = pytest.mark.slow


@pytest.fixture
def server(sqlite_url):
    with Service(sqlite_url, warm_solver=True) as running:
        yield running.until_warm()


@pytest.fixture
def real_server(sqlite_url):
    with Server(sqlite_url, warm_solver=True) as running:
        yield running.until_warm()


@pytest.fixture
def real_guest(real_server):
    with real_server.client() as client:
        yield client


def solve(client, seconds=1, card=FIRST_CARD, address="192.0.2.1"):
    body = {"puzzle": "abacostack", "card": card, "seconds": seconds}
    return client.post("/solutions", json=body, headers={"X-Forwarded-For": address})


@pytest.mark.skipif(sys.platform != "linux", reason="this is about Linux's scheduler")
def test_a_solver_gives_way_to_its_server_and_is_spared_ctrl_c(real_server):
    [solver] = real_server.solvers()
    assert solver.nice() == min(19, psutil.Process(real_server.process.pid).nice() + NICENESS)
    assert os.sched_getscheduler(solver.pid) != os.SCHED_IDLE, "or any busy process starves it"
    assert os.getsid(solver.pid) == os.getsid(real_server.process.pid), (
        "or priorities count for nothing"
    )
    assert os.getpgid(solver.pid) != os.getpgid(real_server.process.pid)


def test_the_queue_is_bounded_and_one_client_cannot_fill_it(server, guest, monkeypatch):
    most_waiting, most_per_address = 12, 6
    monkeypatch.setattr("stackpar_api.solver.waiting.MAX_WAITING", most_waiting)
    monkeypatch.setattr("stackpar_api.solver.waiting.MAX_PER_ADDRESS", most_per_address)
    [solver] = server.solvers()
    solver.suspend()
    with ThreadPoolExecutor(most_waiting + 2) as threads:
        waiting = []

        def ask(address):
            # Searches that differ in their seconds are not shared.
            waiting.append(threads.submit(solve, guest, 30 - len(waiting) / 100, address=address))
            eventually(lambda: server.searches_under_way() == len(waiting))

        for _ in range(most_per_address):
            ask("192.0.2.1")
        assert "You already have" in problem(solve(guest), 503, "solver_busy")["detail"]
        eventually(lambda: server.metric("stackpar_solver_searches") == 2)  # A long, and a short.
        while len(waiting) < most_waiting + 2:
            ask(f"192.0.2.{len(waiting)}")
        monkeypatch.setattr("stackpar_api.solver.waiting.MAX_PER_ADDRESS", most_waiting)
        refused = solve(guest, address="192.0.2.1")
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
        search = threads.submit(solve, guest, 1.5 if status == 200 else 30, LARGE_CARD)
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


def test_a_hint_outlasts_a_game_that_changes_during_many_searches(server, guest):
    game = Game(guest, card=LARGE_CARD)
    with ThreadPoolExecutor() as threads:
        hint = threads.submit(game.post, "hint")
        moves = ["3u", "3r", "4r", "5r", "1u", "1l", "2u", "4u"]
        while moves and not hint.done():
            game.play(moves.pop(0))
            wait([hint], timeout=0.9)
        assert ok(hint.result())["move"] in hint.result().json()["game"]["legal_moves"]


def test_a_short_search_passes_long_ones_which_stop_when_their_clients_hang_up(
    real_server, real_guest
):
    with ExitStack() as hang_up:
        for seconds in (28, 29, 30):
            body = json.dumps({"puzzle": "abacostack", "card": LARGE_CARD, "seconds": seconds})
            client = HTTPConnection("127.0.0.1", real_server.port)
            hang_up.enter_context(closing(client)).request("POST", "/solutions", body)
        eventually(lambda: real_server.metric("stackpar_solver_queue") == 2)
        assert ok(Game(real_guest).post("hint"))["moves_left"] == 8
        ok(Game(real_guest, card=LARGE_CARD).post("hint"))
        assert real_server.metric("stackpar_solver_queue") == 2
        [solver] = real_server.solvers()
        solver.suspend()  # So that only hanging up can empty the queue.
    eventually(lambda: not real_server.metric("stackpar_solver_queue"))
    solver.resume()
    eventually(lambda: not real_server.metric("stackpar_solver_searches"))
    assert real_server.solvers() == [solver]
    assert "Traceback" not in real_server.log


def test_a_search_that_nobody_waits_for_ends_with_its_opening():
    ends = "......./AAAA-BBBB-CCCC-DDDD-EEEE", f"......./{LARGE_CARD}"

    async def results():
        wanted, abandoned = asyncio.Future(), asyncio.Future()
        abandoned.set_result(None)
        async with solver_process(NO_TABLES) as process:
            listening = asyncio.create_task(process.listen())
            opening = await process.search(SolveJob(Ends("abacostack", *ends), None), wanted)
            stopped = await process.search(SolveJob(Ends("abacostack", *ends), 30), abandoned)
            listening.cancel()
        return opening, stopped

    opening, stopped = asyncio.run(results())
    assert stopped == opening


def test_a_shared_search_goes_on_for_those_who_stay(real_server, real_guest):
    body = {"puzzle": "abacostack", "card": LARGE_CARD, "seconds": 2}
    [solver] = real_server.solvers()
    solver.suspend()
    with ThreadPoolExecutor() as threads:
        stayer = threads.submit(real_guest.post, "/solutions", json=body)
        eventually(lambda: real_server.metric("stackpar_solver_searches"))
        with pytest.raises(httpx.ReadTimeout):
            real_guest.post("/solutions", json=body, timeout=httpx.Timeout(60, read=0.3))
        solver.resume()
        assert ok(stayer.result())["length"] > 0


def test_thirty_guests_at_one_address_all_get_their_hint(server, guest):
    games = [Game(guest, stacks=4, depth=3, seed=seed) for seed in range(30)]
    [solver] = server.solvers()
    solver.suspend()
    with ThreadPoolExecutor(len(games)) as threads:
        hints = [threads.submit(game.post, "hint") for game in games]
        eventually(
            lambda: server.metric("stackpar_solver_queue") == 29 or any(map(Future.done, hints))
        )
        solver.resume()
        lefts = [ok(hint.result())["moves_left"] for hint in hints]
    assert lefts == [game.created["par"]["length"] for game in games]


def test_a_solver_that_never_gets_ready_is_logged_and_replaced(sqlite_url, monkeypatch):
    monkeypatch.setattr("stackpar_api.solver.process._SLOW_START_SECONDS", 0.01)
    monkeypatch.setattr("stackpar_api.solver.process._MAX_START_SECONDS", 0.02)
    with Service(sqlite_url, warm_solver=True) as server:
        eventually(lambda: server.log.count("Replacing a solver process") >= 2)
        assert "WARNING A solver process is not ready after" in server.log


def test_a_stop_is_not_lost_on_a_solver_that_gets_ready_just_then():
    async def is_cancelled():
        process = SolverProcess(io.BytesIO(), io.BytesIO())
        await process._inbox.get()  # The end of its output, so that the next line is the test's.
        waiting = asyncio.create_task(process.until_ready())
        await asyncio.sleep(0.01)
        process._inbox.put_nowait(READY)
        await asyncio.sleep(0)
        was_waiting = waiting.cancel()
        await asyncio.wait([waiting])
        return waiting.cancelled() == was_waiting

    assert asyncio.run(is_cancelled())


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """A copy of the compiled solver, for the next process to use."""
    ABACOSTACK.solver.warm_up()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    return shutil.copytree(compiling._CACHE, tmp_path / compiling._CACHE.name)


def test_a_damaged_cache_is_emptied_for_the_next_process(sqlite_url, cache):
    damaged = list(cache.rglob("*.nb[ic]"))
    assert [file.write_bytes(b"") for file in damaged]
    with Service(sqlite_url, warm_solver=True) as server:
        eventually(lambda: "Replacing a solver process" in server.log)
    assert all(file.stat().st_size for file in damaged if file.exists())


def test_a_process_that_had_to_compile_makes_way_for_a_leaner_one(sqlite_url, cache, caplog):
    caplog.set_level("INFO", "stackpar.solver")
    assert [file.unlink() for file in cache.rglob("heuristic.lower_bound-*")]
    with Service(sqlite_url, warm_solver=True) as server, server.client() as guest:
        assert ok(solve(guest))["length"] == 8
    assert server.log.count("The solver is compiled. A new process loads it") == 1


def test_a_solver_stops_in_mid_search_when_its_input_ends():
    ABACOSTACK.solver.warm_up()
    command = [sys.executable, "-m", "stackpar_api.solver.child"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        send(child.stdin, NO_TABLES)
        output = messages(child.stdout)
        assert next(output) == READY
        start = "......./AAAA-BBBB-CCCC-DDDD-EEEE"
        for number, goal in enumerate((start, f"......./{LARGE_CARD}")):
            send(child.stdin, (number, SolveJob(Ends("abacostack", start, goal), 600)))
        number, line = next(output)
        assert (number, line.moves, line.lower_bound) == (0, [], 0)
        process = psutil.Process(child.pid)
        child.stdin.close()
        assert child.stdout.read() == b""
        assert eventually(lambda: has_ended(process))


def test_the_web_process_never_loads_numba(real_server, real_guest):
    ok(solve(real_guest))
    if sys.platform != "linux":
        pytest.skip("needs Linux's list of a process's libraries")
    libraries = {each.path for each in psutil.Process(real_server.process.pid).memory_maps()}
    assert not [path for path in libraries if "/numba/" in path or "/numpy/" in path]
    assert [each for each in real_server.solvers()[0].memory_maps() if "/numba/" in each.path]


def test_a_search_does_not_wait_for_ever(server, guest, monkeypatch):
    monkeypatch.setattr("stackpar_api.solver.pool._MAX_WAIT_SECONDS", 0.1)
    [solver] = server.solvers()
    solver.suspend()
    with ThreadPoolExecutor() as threads:
        running = threads.submit(solve, guest)
        eventually(lambda: server.metric("stackpar_solver_searches"))
        assert "in time" in problem(solve(guest, 0.5), 503, "solver_busy")["detail"]
        solver.resume()
        assert ok(running.result())["length"] == 8


def test_a_solver_that_stops_answering_is_replaced(server, guest, monkeypatch):
    monkeypatch.setattr("stackpar_api.solver.process._GRACE_SECONDS", 1)
    server.solvers()[0].suspend()
    assert ok(solve(guest))["length"] == 8
    assert "it stopped answering" in server.log


def test_a_solver_that_is_told_to_distrust_its_tables_does_so():
    code = """
from dataclasses import replace
from stackpar_api.solver import child
puzzle = child.PUZZLES["abacostack"]
tell = lambda: child.send(child.sys.stdout.buffer, "checking")
solver = replace(puzzle.solver, warm_up=bool, distrust=tell)
child.PUZZLES["abacostack"] = replace(puzzle, solver=solver)
child.main()
"""
    told = pickle.dumps(NO_TABLES) + pickle.dumps((0, DISTRUST))
    output = subprocess.check_output([sys.executable, "-c", code], input=told)
    assert list(messages(io.BytesIO(output))) == [READY, "checking"]

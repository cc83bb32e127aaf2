"""No client takes the solver, or the memory of those who wait for it, from the others."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from stackpar_api.http import body_memory
from tests.support.calls import FIRST_CARD, LARGE_CARD, Game, ok, problem
from tests.support.processes import eventually
from tests.support.service import Service

pytestmark = pytest.mark.slow

HERE, THERE = ({"X-Forwarded-For": f"192.0.2.{number}"} for number in (1, 2))
SOLVE = {"puzzle": "abacostack", "card": FIRST_CARD}


MAX_PER_ADDRESS = 12


@pytest.fixture(autouse=True)
def _small_shares(monkeypatch):
    monkeypatch.setattr("stackpar_api.solver.waiting.MAX_PER_ADDRESS", MAX_PER_ADDRESS)


@pytest.fixture(scope="module")
def server(new_sqlite):
    with Service(new_sqlite(), warm_solver=True) as running:
        yield running.until_warm()
    assert "Traceback" not in running.log


@pytest.fixture
def threads():
    with ThreadPoolExecutor(2 * MAX_PER_ADDRESS) as pool:
        yield pool


@contextmanager
def solver_held(server):
    [solver] = server.solvers()
    solver.suspend()
    try:
        yield
    finally:
        solver.resume()


def fill_a_share(server, threads, clients):
    # Searches that differ in their seconds are not shared.
    bodies = [SOLVE | {"seconds": 1 - number / 100} for number in range(MAX_PER_ADDRESS)]
    asked = [
        threads.submit(clients[number % len(clients)].post, "/solutions", json=body, headers=HERE)
        for number, body in enumerate(bodies)
    ]
    eventually(lambda: server.searches_under_way() == MAX_PER_ADDRESS)
    return asked


def test_signing_up_again_buys_no_larger_share(server, guest, new_player, threads):
    players = [new_player() for _ in range(3)]
    with solver_held(server):
        asked = fill_a_share(server, threads, players)
        for player in players:
            refused = player.post("/solutions", json=SOLVE, headers=HERE)
            assert "at your address" in problem(refused, 503, "solver_busy")["detail"]
        asked.append(threads.submit(guest.post, "/solutions", json=SOLVE, headers=THERE))
        eventually(lambda: server.searches_under_way() == MAX_PER_ADDRESS + 1)
    assert {ok(each.result())["length"] for each in asked} == {8}


def test_a_second_address_buys_a_player_no_larger_share(server, api, threads):
    with solver_held(server):
        fill_a_share(server, threads, [api])
        problem(api.post("/solutions", json=SOLVE, headers=THERE), 503, "solver_busy")


def test_one_player_cannot_shut_out_a_classmate(server, new_player, threads):
    greedy, classmate = new_player(), new_player()
    with solver_held(server):
        asked = fill_a_share(server, threads, [greedy])
        theirs = threads.submit(classmate.post, "/solutions", json=SOLVE, headers=HERE)
        [displaced] = eventually(lambda: [each for each in asked if each.done()])
        problem(displaced.result(), 503, "solver_busy")
        assert server.searches_under_way() == MAX_PER_ADDRESS
    assert ok(theirs.result())["length"] == 8


def test_searches_that_outrun_their_estimate_become_long_ones(server, guest, threads, monkeypatch):
    # In this process only, where the estimate is made. A large card takes all of its seconds.
    monkeypatch.setattr("stackpar_api.solver.jobs.SolveJob.expected_seconds", 0.02)
    bodies = [SOLVE | {"card": LARGE_CARD, "seconds": seconds} for seconds in (3, 1.5)]
    first = threads.submit(guest.post, "/solutions", json=bodies[0])
    eventually(lambda: server.searches_under_way() == 1)
    second = threads.submit(guest.post, "/solutions", json=bodies[1])
    # The first goes on as the long search. The second finds that place taken, and so waits again.
    for running in (2, 1):
        eventually(lambda count=running: server.metric("stackpar_solver_searches") == count)
    assert ok(Game(guest).post("hint"))["moves_left"] == 8
    assert (first.done(), server.metric("stackpar_solver_queue")) == (False, 1)
    ok(first.result())
    assert not second.done(), "it is searched anew, and not answered with what it had"
    ok(second.result())


def review_of(entries):
    return json.dumps({"puzzle": "hanoi", "moves": [[[]] * 13] * entries})


def test_what_waits_is_bounded_for_each_address_and_for_the_worker(
    server, guest, threads, monkeypatch
):
    heavy = review_of(1000)
    cost = body_memory.memory_for(heavy.encode())
    monkeypatch.setattr(body_memory, "MAX_PER_ADDRESS", 2 * cost)
    monkeypatch.setattr(body_memory, "MAX_PER_WORKER", 3 * cost)

    def send(headers, content=heavy, path="/reviews"):
        return guest.post(path, content=content, headers=headers)

    def wait_with(*senders):
        before = server.searches_under_way()
        waiting = [threads.submit(send, headers) for headers in senders]
        eventually(lambda: server.searches_under_way() == before + len(senders))
        return waiting

    with solver_held(server):
        waiting = wait_with(HERE, HERE)
        assert "your address" in problem(send(HERE), 503, "solver_busy")["detail"]
        waiting += wait_with(THERE)
        refused = send(THERE)
        assert "Too many" in problem(refused, 503, "solver_busy")["detail"]
        assert refused.headers["retry-after"] == "5"
        game = Game(guest)
        problem(send(HERE, path=f"{game.path}/sequence"), 503, "server_busy")
        assert ok(game.post("sequence", HERE, moves="1u 1d " * 500, max_moves=1000))["applied"]
    assert {ok(each.result())["rejected"]["reason"] for each in waiting} == {"malformed_move"}
    ok(send(HERE, review_of(3000)))  # More than an address may hold, but it is alone.


def test_a_long_games_moves_count_as_memory_while_its_review_waits(
    server, api, threads, monkeypatch
):
    monkeypatch.setattr(body_memory, "SMALL", 1000)
    monkeypatch.setattr(body_memory, "MAX_PER_ADDRESS", 3000)
    games = [Game(api), Game(api)]
    for game in games:
        game.play(["1u", "1d"] * 100)
    with solver_held(server):
        waiting = threads.submit(games[0].post, "review")
        eventually(lambda: server.searches_under_way() == 1)
        assert "your address" in problem(games[1].post("review"), 503, "solver_busy")["detail"]
    ok(waiting.result())
    ok(games[1].post("review"))


def test_those_who_join_one_search_are_limited_too(server, guest, threads, monkeypatch):
    monkeypatch.setattr("stackpar_api.fairness.MAX_WAITING_PER_ADDRESS", 3)
    with solver_held(server):
        asked = [
            threads.submit(guest.post, "/solutions", json=SOLVE, headers=headers)
            for headers in [HERE] * 4 + [THERE]
        ]
        [refused] = eventually(lambda: [each for each in asked if each.done()])
        assert "3 requests from your" in problem(refused.result(), 503, "solver_busy")["detail"]
    assert sorted(each.result().status_code for each in asked) == [200] * 4 + [503]

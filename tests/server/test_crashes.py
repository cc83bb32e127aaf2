"""No acknowledged move is lost, and no process is left behind."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

import httpx
import pytest

from tests.support.calls import FIRST_SOLUTION, LARGE_CARD, THREE_BLOCKS, Game, ok, problem
from tests.support.postgres import Postgres
from tests.support.processes import eventually, has_ended
from tests.support.server import Server

MAX_TURNS = 5000


class Player:
    """Plays on its own game through any outage, sending each turn again until it is answered."""

    def __init__(self, client):
        self.game = Game(client)
        self.acknowledged = 0

    def take_turn(self):
        key = {"Idempotency-Key": f"turn {self.acknowledged}"}
        try:
            response = self.game.post("moves", key, move=["1u", "1d"][self.acknowledged % 2])
        except httpx.TransportError:
            return False
        if response.status_code == 503:
            problem(response, 503, "database_unavailable")
            return False
        self.acknowledged += 1
        assert ok(response)["move_count"] == self.acknowledged
        return True

    def play_until(self, stop):
        while self.acknowledged < MAX_TURNS and not stop.is_set() and self.take_turn():
            pass


@contextmanager
def under_load(players):
    """The block runs while every player is playing. Each stops at its first lost answer."""
    stop, goal = Event(), max(player.acknowledged for player in players) + 20
    with ThreadPoolExecutor(len(players)) as threads:
        running = [threads.submit(player.play_until, stop) for player in players]
        try:
            eventually(lambda: all(player.acknowledged > goal for player in players))
            yield
        finally:
            stop.set()
    for each in running:
        each.result()


def check_nothing_is_lost(players):
    for player in players:
        # The turn whose answer was lost may be there too, and its retry must not play it twice.
        assert len(player.game.check_history_replays()) - player.acknowledged in (0, 1)
        assert player.take_turn()
        assert len(player.game.check_history_replays()) == player.acknowledged


@pytest.mark.parametrize("workers", [1, 2])
def test_kill_9_under_load_loses_no_acknowledged_move(new_database, workers):
    with Server(new_database(), workers=workers) as server, server.client() as client:
        players = [Player(client) for _ in range(8)]
        with under_load(players):
            server.kill()
        server.launch().until_up()
        check_nothing_is_lost(players)


def test_a_restart_of_postgresql_loses_no_acknowledged_move(postgres_programs):
    with (
        Postgres(postgres_programs) as postgres,
        Server(postgres.new_database(), workers=2) as server,
        server.client() as client,
    ):
        players = [Player(client) for _ in range(8)]
        for crash in (True, False):
            with under_load(players):
                postgres.stop(crash=crash)
            down = client.get("/health")
            problem(down, 503, "database_unavailable")
            assert down.headers["retry-after"] == "1"
            postgres.start()
            check_nothing_is_lost(players)


def test_games_and_kept_lines_are_as_they_were_after_a_restart(new_database):
    with Server(new_database()) as server, server.client() as client:
        games = solved, tower, large = (
            Game(client),
            Game(client, "hanoi"),
            Game(client, card=LARGE_CARD),
        )
        solved.play(FIRST_SOLUTION)
        tower.play(THREE_BLOCKS)
        large.play("3u 3r 4r 5r")
        hint = ok(large.post("hint"))
        before = [(game.now(), game.history()) for game in games]
        assert server.stop() == 0
        server.launch().until_up().until_warm()
        assert [(game.now(), game.history()) for game in games] == before
        # With the only solver frozen, a hint can come from nowhere but the kept line.
        [solver] = server.solvers()
        solver.suspend()
        large.play([hint["move"]])
        assert ok(large.post("hint"))["moves_left"] == hint["moves_left"] - 1
        assert server.solvers() == [solver]


@pytest.mark.parametrize("workers", [1, 2])
def test_no_process_outlives_a_killed_server(sqlite_url, workers):
    with Server(sqlite_url, workers=workers) as server:
        children = server.until_warm().children("python")
        assert len(server.solvers()) == workers
        server.process.kill()
        assert eventually(lambda: all(map(has_ended, children)), seconds=60)


def test_shutdown_answers_the_requests_under_way(sqlite_url):
    body = {"puzzle": "abacostack", "card": LARGE_CARD, "seconds": 2}
    with Server(sqlite_url) as server, server.client() as client, ThreadPoolExecutor() as threads:
        solvers = server.until_warm().solvers()
        search = threads.submit(client.post, "/solutions", json=body)
        eventually(lambda: server.metric("stackpar_solver_searches") or search.done())
        assert server.stop() == 0
        assert ok(search.result())["length"] > 0
        assert all(map(has_ended, solvers))
        assert "Traceback" not in server.log

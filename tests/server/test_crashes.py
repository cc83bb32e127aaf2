"""No acknowledged move is lost, and no process is left behind."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.calls import FIRST_SOLUTION, LARGE_CARD, THREE_BLOCKS, Game, ok, problem
from tests.support.load import Player, under_load
from tests.support.marks import posix_only
from tests.support.postgres import Postgres
from tests.support.processes import eventually, has_ended
from tests.support.server import Server


def check_nothing_is_lost(players):
    for player in players:
        # The turn whose answer was lost may be there too, and its retry must not play it twice.
        assert len(player.game.check_history_replays()) - player.acknowledged in (0, 1)
        assert player.take_turn()
        assert len(player.game.check_history_replays()) == player.acknowledged


def test_kill_9_under_load_loses_no_acknowledged_move(new_database):
    url = new_database()
    with (
        Server(url, workers=1 if url.startswith("sqlite") else 2) as server,
        server.client() as client,
    ):
        players = [Player(client) for _ in range(8)]
        with under_load(players):
            server.kill()
        server.launch(workers=1).until_up()
        check_nothing_is_lost(players)


def test_a_restart_of_postgresql_loses_no_acknowledged_move(postgres_programs):
    with (
        Postgres(postgres_programs) as postgres,
        Server(postgres.new_database()) as server,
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


@posix_only
def test_games_and_kept_lines_are_as_they_were_after_a_restart(new_database):
    with Server(new_database(), warm_solver=True) as server, server.client() as client:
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
    with Server(sqlite_url, workers=workers, warm_solver=True) as server:
        children = server.until_warm().children("python")
        assert len(server.solvers()) == workers
        server.process.kill()
        assert eventually(lambda: all(map(has_ended, children)), seconds=60)


@posix_only
def test_shutdown_answers_the_requests_under_way(sqlite_url):
    body = {"puzzle": "abacostack", "card": LARGE_CARD, "seconds": 2}
    with (
        Server(sqlite_url, warm_solver=True) as server,
        server.client() as client,
        ThreadPoolExecutor() as threads,
    ):
        solvers = server.until_warm().solvers()
        search = threads.submit(client.post, "/solutions", json=body)
        eventually(lambda: server.metric("stackpar_solver_searches") or search.done())
        assert server.stop() == 0
        assert ok(search.result())["length"] > 0
        assert all(map(has_ended, solvers))
        assert "Traceback" not in server.log

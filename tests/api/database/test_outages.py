"""A database that is locked, full or frozen gives 503, and the service then recovers by itself."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psutil
import pytest
from sqlalchemy import text, update

from tests.support.calls import Game, at_once, ok, problem
from tests.support.database import WAITING, connected
from tests.support.postgres import Postgres
from tests.support.processes import eventually
from tests.support.server import Server
from tests.support.service import Service
from tests.support.tables import GAMES

pytestmark = pytest.mark.slow

KEY = {"Idempotency-Key": "once"}


def test_a_locked_database(server, api):
    game = Game(api)
    with connected(server.database_url) as connection:
        connection.execute(update(GAMES).where(GAMES.c.id == game.created["id"]).values(best=None))
        plain, keyed = (partial(game.post, "moves", key, move="1u") for key in ({}, KEY))
        for response in at_once([plain] * 8) + at_once([keyed] * 8):
            problem(response, 503, "database_unavailable")
        assert game.now() == game.created
    game.play("2u")
    assert game.check_history_replays() == ["2u"]


@pytest.mark.skipif(
    not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux, to limit a file's size"
)
def test_a_full_disk_under_sqlite(sqlite_url):
    with Server(sqlite_url) as server, server.client() as client:
        game, process = Game(client), psutil.Process(server.process.pid)
        process.rlimit(psutil.RLIMIT_FSIZE, (300_000, psutil.RLIM_INFINITY))
        answers = [game.post("sequence", moves="1u 1d " * 500, max_moves=1000) for _ in range(20)]
        problem(answers[-1], 503, "database_unavailable")
        process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY,) * 2)
        game.play("1u")
        acknowledged = 1000 * sum(answer.is_success for answer in answers) + 1
        assert len(game.check_history_replays()) == acknowledged


FULL = """
CREATE FUNCTION disk_full() RETURNS trigger LANGUAGE plpgsql AS
$$ BEGIN RAISE EXCEPTION 'No space left on device' USING ERRCODE = 'disk_full'; END $$;
CREATE TRIGGER disk_full BEFORE UPDATE ON games EXECUTE FUNCTION disk_full()
"""


def test_postgresql_saying_that_its_disk_is_full(postgres):
    with Service(postgres.new_database()) as server, server.client() as client:
        game = Game(client)
        with connected(server.database_url) as connection:
            connection.exec_driver_sql(FULL)
        problem(game.post("moves", move="1u"), 503, "database_unavailable")
        with connected(server.database_url) as connection:
            connection.exec_driver_sql("DROP TRIGGER disk_full ON games")
        game.play("2u")
        assert game.check_history_replays() == ["2u"]


def test_a_frozen_postgresql(postgres_programs):
    with (
        Postgres(postgres_programs) as postgres,
        Server(postgres.new_database()) as server,
        server.client() as client,
    ):
        game = Game(client)
        game.now()
        with postgres.frozen():
            problem(game.get(), 503, "database_unavailable")
        assert ok(game.get()) == game.created
        with postgres.frozen():
            for response in at_once([game.get, lambda: game.post("moves", move="1u")] * 8):
                problem(response, 503, "database_unavailable")
            server.process.terminate()
            assert eventually(lambda: server.process.poll() is not None)
        assert server.process.poll() == 0


def test_locked_games_on_postgresql_hold_up_no_other(postgres):
    with Service(postgres.new_database()) as server, server.client() as client:
        *locked, free = (Game(client) for _ in range(3))
        with ThreadPoolExecutor(16) as threads, connected(server.database_url) as connection:
            ids = [game.created["id"] for game in locked]
            connection.execute(update(GAMES).where(GAMES.c.id.in_(ids)).values(best=None))
            waiting = [threads.submit(game.post, "moves", move="1u") for game in locked * 8]
            eventually(lambda: connection.scalar(text(WAITING)) == 2 or waiting[0].done())
            free.play("1u 1l")
            ok(free.post("undo"))
            assert not any(each.done() for each in waiting)
            for each in waiting:
                problem(each.result(), 503, "database_unavailable")
        assert free.check_history_replays() == ["1u"]


def test_a_worker_that_dies_during_an_outage_is_replaced(postgres_programs):
    with (
        Postgres(postgres_programs) as postgres,
        Server(postgres.new_database(), workers=2) as server,
        server.client() as client,
    ):
        postgres.stop()
        server.children("spawn_main")[0].kill()
        eventually(lambda: server.log.count("startup complete") == 3 or server.process.poll() == 0)
        postgres.start()
        assert Game(client).play("1u")["move_count"] == 1


def test_missing_tables_fail_the_health_check_and_are_no_outage_elsewhere(new_database):
    with Service(new_database()) as server, server.client() as client:
        game = Game(client)
        with connected(server.database_url) as connection:
            connection.exec_driver_sql("DROP TABLE moves")
        assert "(moves)" in problem(client.get("/health"), 503, "database_unavailable")["detail"]
        problem(game.get("moves"), 500, "internal_error")

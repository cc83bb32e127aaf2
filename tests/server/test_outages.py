"""A database that is locked, full or frozen gives 503, and the service then recovers by itself."""

import psutil
import pytest
from sqlalchemy import update

from api.store.tables import GAMES
from tests.support.calls import Game, at_once, ok, problem
from tests.support.database import connected
from tests.support.postgres import Postgres
from tests.support.server import Server


def test_a_locked_database(server, api):
    game = Game(api)
    with connected(server.database_url) as connection:
        connection.execute(update(GAMES).where(GAMES.c.id == game.created["id"]).values(best=None))
        for response in at_once([lambda: game.post("moves", move="1u")] * 8):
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
    with Server(postgres.new_database()) as server, server.client() as client:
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
        postmaster = psutil.Process(postgres.process.pid)
        processes = [postmaster, *postmaster.children()]
        for process in processes:
            process.suspend()
        try:
            problem(game.get(), 503, "database_unavailable")
        finally:
            for process in processes:
                process.resume()
        assert ok(game.get()) == game.created

"""Jobs that share a transaction still stand or fall alone."""

import asyncio
import time

import pytest
from sqlalchemy import select

from api.database import batch, dialects
from api.database.batch import BatchRunner, Job
from api.database.lanes import Database
from api.database.migrate import migrate
from api.settings import Settings
from api.store import players
from api.store.tables import PLAYERS
from tests.support.database import connected


@pytest.fixture
def run_batch(new_database, monkeypatch):
    monkeypatch.setattr(batch, "_MAX_SECONDS", 600)
    database_url = new_database()
    url = Settings(database_url=database_url).database
    migrate(url)
    runner = BatchRunner(dialects.make_engine(url), writing=True)

    def run(*actions):
        jobs = [Job(action, subject=str(number)) for number, action in enumerate(actions)]
        runner.run(jobs)
        with connected(database_url) as connection:
            stored = set(connection.scalars(select(PLAYERS.c.id))) - {"guest"}
        return [type(job.error).__name__ for job in jobs], stored

    yield run
    runner.close()


def adding(name, then_fail=False):
    def add(tx):
        players.add(tx, name, name, token_hash=name)
        if then_fail:
            raise ValueError

    return add


def refusing(_tx):
    raise LookupError


def test_a_job_that_refuses_leaves_the_others_alone(run_batch):
    errors, stored = run_batch(adding("a"), refusing, adding("b"))
    assert (errors, stored) == (["NoneType", "LookupError", "NoneType"], {"a", "b"})


def test_a_job_that_fails_after_writing_is_taken_back_alone(run_batch):
    errors, stored = run_batch(adding("a"), adding("half", then_fail=True), adding("b"))
    assert (errors, stored) == (["NoneType", "ValueError", "NoneType"], {"a", "b"})


def test_a_job_that_the_database_refuses_is_given_up_alone(run_batch):
    errors, stored = run_batch(adding("a"), adding("a"), adding("b"))
    assert (errors, stored) == (["NoneType", "IntegrityError", "NoneType"], {"a", "b"})


def test_slow_jobs_are_committed_in_turn_and_not_all_at_the_end(new_database):
    url = Settings(database_url=new_database()).database
    migrate(url)

    def slow(name):
        def add_and_look(tx):
            adding(name)(tx)
            time.sleep(1.1 * batch._MAX_SECONDS)
            with dialects.make_engine(url).connect() as other:
                return set(other.scalars(select(PLAYERS.c.id))) - {"guest"}

        return add_and_look

    async def write_at_once():
        database = Database(url)
        try:
            return await asyncio.gather(*(database.write("one", slow(name)) for name in "abc"))
        finally:
            await database.close()

    assert asyncio.run(write_at_once()) == [set(), {"a"}, {"a", "b"}]

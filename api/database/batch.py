"""Running several requests' work in one transaction, so that they share one sync to disk.

Each job still stands or falls alone. One that fails without having written is simply passed over;
otherwise the transaction is rolled back and the others are run again without it.
"""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from api.database import dialects
from api.database.transaction import Transaction
from models.problems import Refusal

_MAX_RETRIES = 5
# Slow jobs must not add up to a long wait for the first of them, or for another worker's lock.
_MAX_SECONDS = 0.1
_log = logging.getLogger("stackpar.database")


def unavailable() -> Refusal:
    return Refusal(
        "database_unavailable",
        "The database is down, locked or full. Try again shortly; with an Idempotency-Key, "
        "a repeated write is safe even if this one got through.",
        headers={"Retry-After": "1"},
    )


@dataclass(eq=False, slots=True)
class Job:
    action: Callable[[Transaction], object]
    subject: str
    """What the action locks: `owner`, or `owner/game`."""
    result: object = None
    error: Exception | None = None
    retries: int = 0
    postponed: bool = False
    """Whether the batch ran out of time before this job, which is then still to be run."""


class BatchRunner:
    """Owns one connection, and is used from one thread."""

    def __init__(self, engine: Engine, *, writing: bool) -> None:
        self._engine = engine
        self._writing = writing
        self._connection: Connection | None = None

    def run(self, jobs: list[Job]) -> None:
        """Give each job a result or an error, or postpone it. Nothing counts until this returns."""
        # All workers lock in the same order, so that their batches cannot deadlock.
        jobs = sorted(jobs, key=lambda job: job.subject)
        try:
            while jobs:
                jobs = self._attempt(jobs)
        except Exception as error:
            # Nothing is run again after a failed commit, which may have got through all the same.
            self.close()
            _fail(jobs, error)

    def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            with suppress(DBAPIError):
                connection.close()

    def _attempt(self, jobs: list[Job]) -> list[Job]:
        """Run the jobs in one transaction, and return those that must be run again."""
        if self._connection is None:
            self._connection = dialects.connect(self._engine, writing=self._writing)
        dialects.begin(self._connection, writing=self._writing)
        transaction = Transaction(self._connection)
        deadline = time.monotonic() + _MAX_SECONDS
        for job in jobs:
            job.postponed = job is not jobs[0] and time.monotonic() > deadline
            if job.postponed:
                continue
            transaction.has_written = False
            try:
                job.result, job.error = job.action(transaction), None
            except Exception as error:
                job.error = error
                if transaction.has_written or isinstance(error, DBAPIError):
                    return self._roll_back(self._connection, jobs, job, error)
        self._connection.commit()
        return []

    def _roll_back(
        self, connection: Connection, jobs: list[Job], culprit: Job, error: Exception
    ) -> list[Job]:
        # A lost connection is most often one that went stale while the database restarted.
        lost = connection.invalidated
        if lost:
            self.close()
        else:
            connection.rollback()
        if (lost or dialects.is_race(error)) and culprit.retries < _MAX_RETRIES:
            culprit.retries += 1
            return jobs
        # If its game is locked, the others on that game would only wait as long again.
        blocked = culprit.subject if dialects.is_outage(error) else None
        failed = [job for job in jobs if job is culprit or job.subject == blocked]
        _fail(failed, error)
        return [job for job in jobs if job not in failed]


def _fail(jobs: list[Job], error: Exception) -> None:
    outage = isinstance(error, DBAPIError) and dialects.is_outage(error)
    if isinstance(error, DBAPIError) and outage:
        _log.error("The database is unavailable: %s", dialects.cause_of(error))
    for job in jobs:
        job.error, job.postponed = unavailable() if outage else error, False

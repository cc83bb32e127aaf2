"""The door to the database: `read` and `write` run a function of a SQLModel `Session`."""

import logging
import time
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from sqlalchemy import URL, Connection, Engine, event
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.orm import sessionmaker
from sqlmodel import Session

from stackpar_api.database import dialects
from stackpar_api.database.queues import Batches, Down, Queue, ThreadPool, Unavailable
from stackpar_api.database.sqlite_files import turn_to_write
from stackpar_api.fairness import REQUESTER, WaitingRoom, drop_if_unwanted
from stackpar_models.problems import invalid_field

ItemT = TypeVar("ItemT")
ResultT = TypeVar("ResultT")
Arguments = TypeVarTuple("Arguments")
BatchAction = Callable[[Session, list[ItemT]], list[ResultT]]

BULK_THRESHOLD = 50
"""Work on more moves or games than this is bulk."""
_READERS, _WRITERS = 4, 4
_SECONDS_TO_CLOSE = 1
_log = logging.getLogger("stackpar.database")


def make_sessions(bind: Engine | Connection, *, writing: bool) -> sessionmaker[Session]:
    sessions = sessionmaker(bind, class_=Session, expire_on_commit=False)
    event.listen(sessions, "after_begin", lambda *on: dialects.begin(on[-1], writing=writing))
    return sessions


class Database:
    """A session lives inside one hop to a thread, so no thread ever waits for a connection.

    Reads and writes that are `bulk` take their turns one at a time, and so leave room for the rest.
    """

    def __init__(self, url: URL) -> None:
        self._engine = dialects.make_engine(
            url, pool_size=_READERS + _WRITERS + 2, pool_use_lifo=True
        )
        self._reading = make_sessions(self._engine, writing=False)
        self._writing = make_sessions(self._engine, writing=True)
        self._readers = ThreadPool(_READERS)
        self._batch_reader, self._batch_writer = ThreadPool(1), ThreadPool(1)
        has_one_writer = dialects.is_sqlite(self._engine)
        self._writers = self._batch_writer if has_one_writer else ThreadPool(_WRITERS)
        self._bulk_reads, self._bulk_writes = Queue(1), Queue(1)
        self._bulk_readers = WaitingRoom("server_busy", "a long read")
        self._queues: WeakValueDictionary[object, Queue] = WeakValueDictionary()

    async def read(
        self,
        action: Callable[[Session, *Arguments], ResultT],
        *arguments: *Arguments,
        bulk: bool = False,
    ) -> ResultT:
        """Run `action(session, *arguments)` on one snapshot.

        A bulk read is dropped if its client has left by the time that its turn comes.
        """
        if not bulk:
            return await self._readers.run(_transact, self._reading, action, *arguments)
        # An address queues one at a time, so that many of its reads delay another's by one.
        address = requester.address if (requester := REQUESTER.get()) else ""
        own_queue = self._queues.setdefault(("reads", address), Queue(1))
        with self._bulk_readers.seat(address):
            async with own_queue.place(), self._bulk_reads.place():
                await drop_if_unwanted()
                return await self._readers.run(_transact, self._reading, action, *arguments)

    async def write(
        self,
        action: Callable[[Session, *Arguments], ResultT],
        *arguments: *Arguments,
        locks: str | None = None,
        bulk: bool = False,
    ) -> ResultT:
        """Run `action(session, *arguments)` in a transaction, which is on disk when this returns.

        An action that loses a race for a unique key is run again, so it must have no other effect.
        Writes that name the same thing in `locks` wait for it here, where that takes no connection.
        """
        queue = self._queues.setdefault(locks or object(), Queue(1, shared=Unavailable))
        async with queue.place(), self._bulk_writes.place() if bulk else nullcontext():
            try:
                return await self._writers.run(self._commit, action, *arguments)
            except IntegrityError:
                # Another transaction got there first. A second run sees what it did.
                return await self._writers.run(self._commit, action, *arguments)

    def read_together(self, action: BatchAction[ItemT, ResultT]) -> Batches[ItemT, ResultT]:
        """For a read so frequent that those who wait should share one query."""
        return Batches(partial(self._batch_reader.run, _transact, self._reading, action))

    def write_together(self, action: BatchAction[ItemT, ResultT]) -> Batches[ItemT, ResultT]:
        """Group commit: those who wait share one sync to disk. The action must wait for no lock."""
        return Batches(partial(self._batch_writer.run, self._commit, action))

    def close(self) -> None:
        # Cancelled work goes on in its thread, and the engine closes only idle connections.
        deadline = time.monotonic() + _SECONDS_TO_CLOSE
        for threads in {self._readers, self._writers, self._batch_reader, self._batch_writer}:
            threads.close(deadline)
        self._engine.dispose()

    def _commit(self, action: Callable[..., ResultT], *arguments: object) -> ResultT:
        try:
            with turn_to_write(self._engine.url):
                return _transact(self._writing, action, *arguments)
        except OSError as error:
            _log.error("The database is unavailable: %s", error)
            raise Down from error


def _transact(
    sessions: sessionmaker[Session], action: Callable[..., ResultT], *arguments: object
) -> ResultT:
    try:
        with sessions() as session:
            result = action(session, *arguments)
            session.commit()
            return result
    except DBAPIError as error:
        if dialects.code_of(error) == dialects.CANNOT_ENCODE:
            detail = "This server's database is not in UTF-8, and cannot store some of this text."
            raise invalid_field("", detail) from error
        if not dialects.is_outage(error):
            raise
        _log.error("The database is unavailable: %s", dialects.cause_of(error))
        raise (Unavailable if dialects.code_of(error) == dialects.ROW_LOCKED else Down) from error

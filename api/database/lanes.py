"""The way from the event loop to the database: one hop to a thread, shared by all who wait."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from sqlalchemy import URL, Engine

from api.database import dialects
from api.database.batch import BatchRunner, Job, unavailable
from api.database.transaction import Transaction

ResultT = TypeVar("ResultT")
_Entry = tuple[Job, asyncio.Future[Any]]

_MAX_BATCH = 128
_READERS = 2
_STALL_SECONDS = dialects.LOCK_SECONDS + 2


class _Lane:
    """A thread with a connection. Jobs that arrive while it is busy form its next batch."""

    def __init__(self, engine: Engine, *, writing: bool) -> None:
        self._runner = BatchRunner(engine, writing=writing)
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="database")
        self._waiting: deque[_Entry] = deque()
        self._draining: asyncio.Task[None] | None = None

    def submit(self, job: Job) -> asyncio.Future[Any]:
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append((job, answer))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return answer

    async def close(self) -> None:
        if self._draining:
            await self._draining
        await asyncio.wrap_future(self._thread.submit(self._runner.close))
        self._thread.shutdown()

    async def _drain(self) -> None:
        while self._waiting:
            batch = [self._waiting.popleft() for _ in range(min(len(self._waiting), _MAX_BATCH))]
            while batch:
                await self._run(batch)
                batch = [(job, answer) for job, answer in batch if not answer.done()]

    async def _run(self, batch: list[_Entry]) -> None:
        jobs = [job for job, _ in batch]
        running = asyncio.wrap_future(self._thread.submit(self._runner.run, jobs))
        while not (await asyncio.wait([running], timeout=_STALL_SECONDS))[0]:
            # A database that hangs gives no error, so nobody is left to wait for one.
            for _, answer in (*batch, *self._waiting):
                _settle(answer, None, unavailable())
            self._waiting.clear()
        for job, answer in batch:
            if not job.postponed:
                _settle(answer, job.result, job.error)


def _settle(answer: asyncio.Future[Any], result: object, error: Exception | None) -> None:
    if answer.done():
        return
    if error is None:
        answer.set_result(result)
    else:
        answer.set_exception(error)


class Database:
    """Runs actions atomically. A write's result is returned only after it is on disk."""

    def __init__(self, url: URL) -> None:
        engine = dialects.make_engine(url)
        self._writers = [_Lane(engine, writing=True) for _ in range(dialects.count_lanes(engine))]
        self._readers = [_Lane(engine, writing=False) for _ in range(_READERS)]

    async def write(self, subject: str, action: Callable[[Transaction], ResultT]) -> ResultT:
        """Writes with one `subject`, which names what they lock, are run in order of arrival."""
        return await self._run(self._writers, subject, action)

    async def read(self, subject: str, action: Callable[[Transaction], ResultT]) -> ResultT:
        return await self._run(self._readers, subject, action)

    async def close(self) -> None:
        for lane in (*self._writers, *self._readers):
            await lane.close()

    @staticmethod
    async def _run(
        lanes: list[_Lane], subject: str, action: Callable[[Transaction], ResultT]
    ) -> ResultT:
        result: ResultT = await lanes[hash(subject) % len(lanes)].submit(Job(action, subject))
        return result

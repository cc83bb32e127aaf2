"""Waiting for the database: in turn or together, and not for ever."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import Future
from contextlib import asynccontextmanager
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import Any, Generic, TypeVar

from stackpar_api.database.dialects import LOCK_SECONDS
from stackpar_models.problems import Refusal

ItemT = TypeVar("ItemT")
ResultT = TypeVar("ResultT")

_MAX_BATCH = 128
_STALL_SECONDS = LOCK_SECONDS + 2


class Unavailable(Refusal):
    """The database cannot be used, or at least the rows that were asked for."""

    def __init__(self) -> None:
        super().__init__(
            "database_unavailable",
            "The database is down, locked or full. Try again shortly; with an Idempotency-Key, "
            "a repeated write is safe even if this one got through.",
            headers={"Retry-After": "1"},
        )


class Down(Unavailable):
    """Other rows would fare no better."""


class Queue:
    """Lets a few in at a time. When one fails with `shared`, so do all that were waiting."""

    def __init__(self, places: int, shared: type[Unavailable] = Down) -> None:
        self._places, self._shared, self._failures = asyncio.Semaphore(places), shared, 0

    @asynccontextmanager
    async def place(self) -> AsyncIterator[None]:
        failures = self._failures
        async with self._places:
            if self._failures != failures:
                raise self._shared
            try:
                yield
            except self._shared:
                self._failures += 1
                raise


class ThreadPool:
    """Threads behind a queue. Unlike an executor's, one that hangs lets the process end."""

    def __init__(self, threads: int) -> None:
        self._queue = Queue(threads)
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        self._threads = [
            Thread(target=self._work, name="database", daemon=True) for _ in range(threads)
        ]
        for thread in self._threads:
            thread.start()

    async def run(self, work: Callable[..., ResultT], *arguments: object) -> ResultT:
        result: Future[ResultT] = Future()
        async with self._queue.place():
            self._jobs.put((partial(work, *arguments), result))
            try:
                async with asyncio.timeout(_STALL_SECONDS):
                    return await asyncio.wrap_future(result)
            except TimeoutError:
                raise Down from None  # A database that hangs gives no error of its own.

    def close(self, deadline: float) -> None:
        """It waits for the work under way, but not past this time of `time.monotonic`."""
        for _ in self._threads:
            self._jobs.put(None)
        for thread in self._threads:
            thread.join(deadline - time.monotonic())

    def _work(self) -> None:
        for work, result in iter(self._jobs.get, None):
            if result.set_running_or_notify_cancel():
                try:
                    result.set_result(work())
                except Exception as error:
                    result.set_exception(error)


class Batches(Generic[ItemT, ResultT]):
    """Items that arrive while one batch is being handled form the next."""

    def __init__(self, handle: Callable[[list[ItemT]], Awaitable[list[ResultT]]]) -> None:
        self._handle = handle
        self._waiting: list[tuple[ItemT, asyncio.Future[ResultT]]] = []
        self._draining: asyncio.Task[None] | None = None

    async def submit(self, item: ItemT) -> ResultT:
        answer: asyncio.Future[ResultT] = asyncio.Future()
        self._waiting.append((item, answer))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return await answer

    async def _drain(self) -> None:
        while self._waiting:
            batch = await self._fill()
            try:
                results = await self._handle([item for item, _ in batch])
                for (_, answer), result in zip(batch, results, strict=True):
                    if not answer.done():
                        answer.set_result(result)
            except Exception as error:
                batch = self._waiting if isinstance(error, Down) else batch
                for _, answer in batch:
                    if not answer.done():
                        answer.set_exception(error)
            del self._waiting[: len(batch)]

    async def _fill(self) -> list[tuple[ItemT, asyncio.Future[ResultT]]]:
        """Let in the requests that have already arrived: any batch has a high fixed cost."""
        seen = 0
        while seen < len(self._waiting) < _MAX_BATCH:
            seen = len(self._waiting)
            await asyncio.sleep(0)  # The loop reads them,
            await asyncio.sleep(0)  # and then runs them.
        return self._waiting[:_MAX_BATCH]

"""Waiting for the database, first come first served, and not for ever."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future
from contextlib import asynccontextmanager
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from api.database.dialects import LOCK_SECONDS
from api.database.errors import Down, Unavailable

ResultT = TypeVar("ResultT")

_STALL_SECONDS = LOCK_SECONDS + 2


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

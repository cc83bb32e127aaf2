"""Letting requests that arrive together share one trip to the database."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from api.database.errors import Down

ItemT = TypeVar("ItemT")
ResultT = TypeVar("ResultT")

_MAX_BATCH = 128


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

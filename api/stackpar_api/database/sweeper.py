"""Long work in short transactions: what is deleted leaves the database a little at a time."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from sqlalchemy import ColumnElement, inspect, select, tuple_
from sqlmodel import Session, SQLModel, col, delete

from stackpar_api.database.queues import Unavailable
from stackpar_api.database.sessions import Database
from stackpar_models.tables import PlayerRow

GAMES_PER_STEP, ROWS_PER_STEP = 200, 1000
REMOVED_PLAYERS = select(col(PlayerRow.id)).filter_by(removed=True).correlate(None)
"""The few whose rows are still being erased. No query may show anything of theirs."""


def erase_some(session: Session, table: type[SQLModel], condition: ColumnElement[bool]) -> bool:
    """Erase one step's worth of these rows, and tell whether that was all of them."""
    key = inspect(table, raiseerr=True).primary_key
    some = select(*key).where(condition).limit(ROWS_PER_STEP).correlate(None)
    erased = session.connection().execute(delete(table).where(tuple_(*key).in_(some)))
    return erased.rowcount < ROWS_PER_STEP


Step = Callable[[Session], bool]
"""Does a little of some work, and tells whether there was any."""

_PERIOD_SECONDS, _PATIENCE_SECONDS = 60, 10
# Long enough for another worker to take SQLite's write lock in between.
_PAUSE_SECONDS = 0.01
_log = logging.getLogger("stackpar.database")


class Sweeper:
    def __init__(self, database: Database, steps: Sequence[Step]) -> None:
        """Takes the steps in the background, beginning now, since a crash may have left work."""
        self._database, self._steps, self._woken = database, steps, asyncio.Event()
        self._task = asyncio.create_task(self._run())

    def wake(self) -> None:
        self._woken.set()

    async def finish(self, step: Step) -> None:
        """Take a step until it finds no more to do. What that leaves is done in the background."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        with suppress(Unavailable):
            while time.monotonic() < deadline:
                if not await self._database.write(step, bulk=True):
                    return
                await asyncio.sleep(_PAUSE_SECONDS)
        self.wake()

    def close(self) -> None:
        self._task.cancel()

    def _step(self, session: Session) -> bool:
        return any(step(session) for step in self._steps)

    async def _run(self) -> None:
        while True:
            self._woken.clear()
            try:
                if await self._database.write(self._step, bulk=True):
                    await asyncio.sleep(_PAUSE_SECONDS)
                    continue
            except Unavailable:
                pass  # It will all still be there next time.
            except Exception:
                _log.exception("Sweeping failed")
            with suppress(TimeoutError):
                async with asyncio.timeout(_PERIOD_SECONDS):
                    await self._woken.wait()

"""Long work in short steps: erasing what was deleted or has expired, and counting wins again."""

import asyncio
import logging
import time
from contextlib import suppress

from sqlmodel import Session

from api.actions import counting
from api.database.lanes import Unavailable
from api.database.sessions import Action, Database
from api.store import receipts, removal

_PERIOD_SECONDS, _PATIENCE_SECONDS = 60, 10
# Long enough for another worker to take SQLite's write lock in between.
_PAUSE_SECONDS = 0.01
_log = logging.getLogger("stackpar.database")


class Sweeper:
    def __init__(self, database: Database) -> None:
        """Begins at once, since a crash may have left work."""
        self._database, self._woken = database, asyncio.Event()
        self._task = asyncio.create_task(self._run())

    def wake(self) -> None:
        self._woken.set()

    async def finish(self, step: Action[bool]) -> None:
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

    async def _run(self) -> None:
        while True:
            self._woken.clear()
            try:
                if await self._database.write(_step, bulk=True):
                    await asyncio.sleep(_PAUSE_SECONDS)
                    continue
            except Unavailable:
                pass  # It will all still be there next time.
            except Exception:
                _log.exception("Sweeping failed")
            with suppress(TimeoutError):
                async with asyncio.timeout(_PERIOD_SECONDS):
                    await self._woken.wait()


def _step(session: Session) -> bool:
    return (
        counting.recount(session)
        or removal.sweep(session)
        or receipts.remove_expired(session, limit=500) > 0
    )

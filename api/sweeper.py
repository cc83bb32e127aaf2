"""Erases deleted games and players and expired receipts, in the background and in small steps."""

import asyncio
import logging
from contextlib import suppress

from sqlmodel import Session

from api.database.lanes import Unavailable
from api.database.sessions import Database
from api.store import receipts, removal

_PERIOD_SECONDS = 60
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
    return removal.sweep(session) or receipts.remove_expired(session, limit=500) > 0

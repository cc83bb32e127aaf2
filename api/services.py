"""What a worker holds while it runs. None of it is game state: that is all in the database."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial

from api.database.lanes import Database
from api.database.migrate import migrate
from api.http.rate_limits import RateLimits
from api.metrics import Metrics
from api.settings import Settings
from api.solver.pool import SolverPool
from api.store import receipts
from models.problems import Refusal

_SWEEP_SECONDS = 600
_SWEEP_ROWS = 1000


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    solver: SolverPool
    aside: Executor
    """For answers that take long to write out. One thread, since each competes with the moves."""
    metrics: Metrics
    rate_limits: RateLimits


@asynccontextmanager
async def running_services(settings: Settings) -> AsyncIterator[Services]:
    await asyncio.to_thread(migrate, settings.database)
    metrics, database = Metrics(), Database(settings.database)
    solver = SolverPool(settings.solver_processes, metrics)
    sweeper = asyncio.create_task(_sweep_expired_receipts(database))
    aside = ThreadPoolExecutor(max_workers=1, thread_name_prefix="aside")
    try:
        yield Services(settings, database, solver, aside, metrics, RateLimits(settings.rate_limit))
    finally:
        aside.shutdown(wait=False, cancel_futures=True)
        sweeper.cancel()
        await solver.close()
        await database.close()


async def _sweep_expired_receipts(database: Database) -> None:
    sweep = partial(receipts.remove_expired, limit=_SWEEP_ROWS)
    while True:
        with suppress(Refusal):  # The database is away. They will still be there next time.
            while await database.write("receipts", sweep):
                pass
        await asyncio.sleep(_SWEEP_SECONDS)

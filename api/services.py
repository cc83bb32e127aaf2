"""What a worker holds while it runs. None of it is game state: that is all in the database."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from pydantic import BaseModel

from api.actions.group_commit import AskedTurn, play_together
from api.actions.retries import Reply, reply
from api.askers import drop_if_unwanted
from api.body_memory import BodyMemory
from api.database.lanes import Batches
from api.database.sessions import FEW, Database
from api.metrics import Metrics
from api.rate_limits import RateLimits
from api.settings import Settings
from api.solver.pool import SolverPool
from api.store import players
from api.sweeper import Sweeper
from api.watchers import Watchers


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    turns: Batches[AskedTurn, Reply | None]
    token_holders: Batches[str, str | None]
    sweeper: Sweeper
    watchers: Watchers
    solver: SolverPool
    long_answers: asyncio.Lock
    """One is written out at a time, since each competes with the moves."""
    metrics: Metrics
    rate_limits: RateLimits
    body_memory: BodyMemory

    async def write_out(self, items: int, answer: Callable[[], BaseModel]) -> bytes:
        """A long answer takes a tenth of a second, so it is made on a thread, in no transaction."""
        if items <= 10 * FEW:
            return reply(answer()).body
        async with self.long_answers:
            await drop_if_unwanted()
            return await asyncio.to_thread(lambda: reply(answer()).body)


@asynccontextmanager
async def running_services(settings: Settings) -> AsyncIterator[Services]:
    metrics, database = Metrics(), Database(settings.database)
    services = Services(
        settings,
        database,
        database.write_together(play_together),
        database.read_together(players.holders),
        Sweeper(database),
        Watchers(database, settings),
        SolverPool(settings.solver_processes, metrics, warm_up=settings.warm_solver),
        asyncio.Lock(),
        metrics,
        RateLimits(settings.rate_limit),
        BodyMemory(),
    )
    try:
        yield services
    finally:
        services.sweeper.close()
        services.watchers.close()
        await services.solver.close()
        database.close()

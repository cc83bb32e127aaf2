"""What a worker holds while it runs. None of it is game state: that is all in the database."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from sqlmodel import Session

from stackpar_api.database.queues import Batches
from stackpar_api.database.sessions import BULK_THRESHOLD, Database, ResultT
from stackpar_api.database.sweeper import Step, Sweeper
from stackpar_api.fairness import drop_if_unwanted
from stackpar_api.http import tokens
from stackpar_api.http.body_memory import BodyMemory
from stackpar_api.http.rate_limits import RateLimits
from stackpar_api.metrics import Metrics
from stackpar_api.settings import Settings
from stackpar_api.solver.pool import SolverPool
from stackpar_models.records import GameRecord

GameListener = Callable[[Session, GameRecord, GameRecord | None], None]
"""Is given a game before and after a request's write, in its transaction. None means deleted.

It does not hear of plain moves that go by group commit, none of which ends an attempt.
"""


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    token_holders: Batches[str, str | None]
    sweeper: Sweeper
    game_listeners: Sequence[GameListener]
    solver: SolverPool
    metrics: Metrics
    rate_limits: RateLimits
    body_memory: BodyMemory = field(default_factory=BodyMemory)
    _long_answers: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def build_answer(self, items: int, build: Callable[[], ResultT]) -> ResultT:
        """A long answer takes a tenth of a second, so it is built on a thread, one at a time."""
        if items <= 10 * BULK_THRESHOLD:
            return build()
        async with self._long_answers:
            await drop_if_unwanted()
            return await asyncio.to_thread(build)


@asynccontextmanager
async def running_services(
    settings: Settings, sweeps: Sequence[Step] = (), game_listeners: Sequence[GameListener] = ()
) -> AsyncIterator[Services]:
    metrics, database = Metrics(), Database(settings.database)
    services = Services(
        settings,
        database,
        database.read_together(tokens.holders),
        Sweeper(database, sweeps),
        game_listeners,
        SolverPool(
            settings.solver_processes, settings.for_solver, metrics, warm_up=settings.warm_solver
        ),
        metrics,
        RateLimits(settings.rate_limit),
    )
    try:
        yield services
    finally:
        services.sweeper.close()
        await services.solver.close()
        database.close()

"""A fixed number of solver processes behind a bounded queue.

Each process runs one short search and one long one at a time, so no short one waits for a long one.
"""

import asyncio
import logging
import time
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from api.metrics import Metrics
from api.solver.process import SolverProcess, solver_process
from api.solver.queries import Job, ResultT
from models.problems import Refusal
from puzzles.errors import PuzzleError

MAX_WAITING = 96
MAX_PER_CLIENT = 48
_MAX_WAIT_SECONDS = 60
_SHORT_SECONDS = 1
_RESTART_PAUSE_SECONDS = 0.5
_log = logging.getLogger("stackpar.solver")


def _busy(detail: str) -> Refusal:
    return Refusal("solver_busy", f"{detail} Try again shortly.", headers={"Retry-After": "5"})


@dataclass(eq=False)
class _Search:
    job: Job[Any]
    client: str
    is_long: bool
    due: float
    """The earliest is served first."""
    finding: asyncio.Future[Any] = field(default_factory=asyncio.Future)
    abandoned: asyncio.Future[None] = field(default_factory=asyncio.Future)
    askers: int = 0
    retried: bool = False


class SolverPool:
    def __init__(self, processes: int, metrics: Metrics) -> None:
        """Starts the processes in the background. Searches wait until one is warm."""
        self._metrics = metrics
        self._waiting: list[_Search] = []
        self._arrival = asyncio.Event()
        self._wanted: dict[Job[Any], _Search] = {}
        self._closing = False
        self._keepers = [asyncio.create_task(self._keep_a_process()) for _ in range(processes)]

    async def search(self, job: Job[ResultT], client: str) -> ResultT:
        """Raises `solver_busy`. Those who ask the same share a search, which ends if all leave."""
        search = self._wanted.get(job) or self._admit(job, client)
        search.askers += 1
        try:
            await asyncio.wait([search.finding], timeout=_MAX_WAIT_SECONDS)
            if search in self._waiting:
                raise _busy("No solver came free in time.")
            finding: ResultT | PuzzleError = await asyncio.shield(search.finding)
            if isinstance(finding, PuzzleError):
                raise finding
            return finding
        finally:
            search.askers -= 1
            if not search.askers:
                del self._wanted[job]
                search.abandoned.set_result(None)
                self._dequeue(search)

    async def close(self) -> None:
        self._closing = True  # A process that fails just now would hide the cancellation.
        for keeper in self._keepers:
            keeper.cancel()
        await asyncio.wait(self._keepers)

    def _admit(self, job: Job[Any], client: str) -> _Search:
        under_way = Counter(search.client for search in self._wanted.values())[client]
        if under_way >= MAX_PER_CLIENT:
            raise _busy(f"You already have {MAX_PER_CLIENT} searches under way.")
        if len(self._waiting) >= MAX_WAITING:
            raise _busy("Too many searches are waiting.")
        # The shorter a search and the fewer its client has, the sooner; yet none waits for ever.
        seconds = job.expected_seconds
        due = time.monotonic() + 4 * seconds * (1 + under_way)
        search = self._wanted[job] = _Search(job, client, seconds > _SHORT_SECONDS, due)
        self._enqueue(search)
        return search

    def _enqueue(self, search: _Search) -> None:
        self._waiting.append(search)
        self._metrics.searches_waiting.set(len(self._waiting))
        self._arrival.set()

    def _dequeue(self, search: _Search) -> None:
        if search in self._waiting:
            self._waiting.remove(search)
            self._metrics.searches_waiting.set(len(self._waiting))

    async def _keep_a_process(self) -> None:
        while not self._closing:
            try:
                async with solver_process() as process:
                    with self._metrics.solvers_ready.track_inprogress():
                        async with asyncio.TaskGroup() as tasks:
                            tasks.create_task(process.listen())
                            tasks.create_task(self._serve(process, long_ones=False))
                            tasks.create_task(self._serve(process, long_ones=True))
            except* Exception as errors:  # Whatever went wrong, the pool must not shrink.
                _log.warning("Replacing a solver process: %r", errors.exceptions[0])
            await asyncio.sleep(_RESTART_PAUSE_SECONDS)

    async def _serve(self, process: SolverProcess, *, long_ones: bool) -> None:
        while True:
            while not (mine := [each for each in self._waiting if each.is_long == long_ones]):
                self._arrival.clear()
                await self._arrival.wait()
            search = min(mine, key=lambda each: each.due)
            self._dequeue(search)
            try:
                with self._metrics.searches_running.track_inprogress():
                    search.finding.set_result(await process.search(search.job, search.abandoned))
            finally:
                if search.askers and not search.finding.done():
                    self._retry(search)

    def _retry(self, search: _Search) -> None:
        if search.retried:
            search.finding.set_exception(_busy("The search was cut short twice."))
        else:
            search.retried, search.due = True, 0
            self._enqueue(search)

"""A fixed number of solver processes behind a bounded queue."""

import asyncio
import logging
from collections import Counter, deque
from dataclasses import dataclass, field
from typing import Any

from api.metrics import Metrics
from api.solver.process import ProcessLost, SolverProcess, solver_process
from api.solver.queries import Finding, Query
from models.problems import Refusal
from puzzles.line import Line

MAX_WAITING = 48
MAX_PER_CLIENT = 16
_MAX_WAIT_SECONDS = 60
_RESTART_PAUSE_SECONDS = 0.5
_log = logging.getLogger("stackpar.solver")


def solver_busy(detail: str) -> Refusal:
    return Refusal("solver_busy", f"{detail} Try again shortly.", headers={"Retry-After": "5"})


@dataclass(eq=False)
class _Search:
    query: Query
    finding: asyncio.Future[Finding] = field(default_factory=asyncio.Future)
    retried: bool = False


class SolverPool:
    def __init__(self, processes: int, metrics: Metrics) -> None:
        """Starts the processes in the background. Searches wait until one is warm."""
        self._metrics = metrics
        self._waiting: deque[_Search] = deque()
        self._arrival = asyncio.Event()
        self._unfinished: dict[Query, _Search] = {}
        self._asked_by: Counter[str] = Counter()
        self._keepers = [asyncio.create_task(self._keep_a_process()) for _ in range(processes)]

    async def search(self, query: Query, client: str) -> Line[Any]:
        """Raises `solver_busy`. Those who ask the same at the same time share one search."""
        if search := self._unfinished.get(query):
            return (await asyncio.shield(search.finding)).as_line(query)
        if self._asked_by[client] >= MAX_PER_CLIENT:
            raise solver_busy(f"You already have {MAX_PER_CLIENT} searches under way.")
        if len(self._waiting) >= MAX_WAITING:
            raise solver_busy("Too many searches are waiting.")
        search = self._unfinished[query] = _Search(query)
        self._asked_by[client] += 1
        self._enqueue(search)
        timer = asyncio.get_running_loop().call_later(_MAX_WAIT_SECONDS, self._give_up, search)
        try:
            return (await asyncio.shield(search.finding)).as_line(query)
        finally:
            timer.cancel()
            del self._unfinished[query]
            self._asked_by -= Counter([client])

    async def close(self) -> None:
        for keeper in self._keepers:
            keeper.cancel()
        await asyncio.wait(self._keepers)

    def _enqueue(self, search: _Search) -> None:
        self._waiting.insert(0 if search.retried else len(self._waiting), search)
        self._metrics.searches_waiting.set(len(self._waiting))
        self._arrival.set()

    def _dequeue(self, search: _Search) -> _Search:
        self._waiting.remove(search)
        self._metrics.searches_waiting.set(len(self._waiting))
        return search

    def _give_up(self, search: _Search) -> None:
        if search in self._waiting:
            self._dequeue(search).finding.set_exception(solver_busy("No solver came free in time."))

    async def _keep_a_process(self) -> None:
        while True:
            try:
                async with solver_process() as process:
                    with self._metrics.solvers_ready.track_inprogress():
                        await self._serve(process)
            except Exception as error:  # Whatever went wrong, the pool must not shrink.
                _log.warning("Replacing a solver process: %r", error)
                await asyncio.sleep(_RESTART_PAUSE_SECONDS)

    async def _serve(self, process: SolverProcess) -> None:
        while True:
            search = await self._next_search(process)
            try:
                with self._metrics.searches_running.track_inprogress():
                    search.finding.set_result(await process.search(search.query))
            except ProcessLost:
                if search.retried:
                    search.finding.set_exception(solver_busy("The search was cut short twice."))
                else:
                    search.retried = True
                    self._enqueue(search)
                raise

    async def _next_search(self, process: SolverProcess) -> _Search:
        """Raises `ProcessLost` if the process dies while it is idle."""
        while not self._waiting:
            self._arrival.clear()
            arrival, death = map(asyncio.create_task, (self._arrival.wait(), process.wait()))
            try:
                done, _ = await asyncio.wait([arrival, death], return_when=asyncio.FIRST_COMPLETED)
            finally:
                arrival.cancel()
                death.cancel()
            if death in done:
                raise ProcessLost
        return self._dequeue(self._waiting[0])

"""A fixed number of solver processes behind a bounded queue.

Each process runs one short search and one long one at a time, so no short one waits for a long one.
"""

import asyncio
import logging
import time
from typing import Any

from stackpar_api.fairness import WaitingRoom
from stackpar_api.metrics import Metrics
from stackpar_api.solver.jobs import Job, ResultT
from stackpar_api.solver.process import SolverProcess, solver_process
from stackpar_api.solver.waiting import SHORT_SECONDS, Client, Search, WaitingList, busy
from stackpar_puzzles.puzzle import SolverSettings

_MAX_WAIT_SECONDS = 60
# A search that is expected to be short, but is allowed to be long, has this much to prove it.
_TRIAL_SECONDS = 0.4
_RESTART_PAUSE_SECONDS = 0.5
_log = logging.getLogger("stackpar.solver")


class SolverPool:
    def __init__(
        self, processes: int, settings: SolverSettings, metrics: Metrics, *, warm_up: bool
    ) -> None:
        """Starts the processes in the background: now, or else at the first search."""
        self._settings, self._metrics = settings, metrics
        self._waiting = WaitingList(self._note_change)
        self._change, self._is_needed = asyncio.Event(), asyncio.Event()
        self._wanted: dict[Job[Any], Search] = {}
        self._waiting_room, self._closing = WaitingRoom("solver_busy", "a search"), False
        self._supervisors = [asyncio.create_task(self._supervise()) for _ in range(processes)]
        if warm_up:
            self._is_needed.set()

    async def search(self, job: Job[ResultT], client: Client) -> ResultT:
        """Raises `solver_busy`. Those who ask the same share a search, which ends if all leave."""
        self._is_needed.set()
        with self._waiting_room.seat(client.address):
            return await self._await_result(job, client)

    async def _await_result(self, job: Job[ResultT], client: Client) -> ResultT:
        search = self._wanted.get(job) or self._waiting.admit(job, client, self._wanted.values())
        self._wanted[job] = search
        search.waiters += 1
        try:
            while not search.outcome.done():
                await asyncio.wait([search.outcome], timeout=_MAX_WAIT_SECONDS)
                if search in self._waiting:
                    raise busy("No solver came free in time.")
            result: ResultT | Exception = search.outcome.result()
            if isinstance(result, Exception):
                raise result
            return result
        finally:
            search.waiters -= 1
            if not search.waiters:
                del self._wanted[job]
                search.halt()
                self._waiting.discard(search)

    async def close(self) -> None:
        self._closing = True  # A process that fails just now would hide the cancellation.
        for supervisor in self._supervisors:
            supervisor.cancel()
        await asyncio.wait(self._supervisors)

    def _note_change(self, waiting: int) -> None:
        self._metrics.searches_waiting.set(waiting)
        self._change.set()

    async def _supervise(self) -> None:
        """Keep one process running, and replace it when it is lost."""
        await self._is_needed.wait()
        while not self._closing:
            running: set[Search] = set()
            try:
                async with solver_process(self._settings) as process:
                    with self._metrics.solvers_ready.track_inprogress():
                        await self._serve(process, running)
            except* Exception as errors:  # Whatever went wrong, the pool must not shrink.
                _log.warning("Replacing a solver process: %r", errors.exceptions[0])
            for search in running:
                self._retry(search)
            await asyncio.sleep(_RESTART_PAUSE_SECONDS)

    async def _serve(self, process: SolverProcess, running: set[Search]) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(process.listen())
            while True:
                while search := self._waiting.take_next(beside=running):
                    running.add(search)
                    tasks.create_task(self._run(search, process, running))
                self._change.clear()
                await self._change.wait()

    async def _run(self, search: Search, process: SolverProcess, running: set[Search]) -> None:
        loop, began = asyncio.get_running_loop(), time.monotonic()
        trial = loop.call_later(_TRIAL_SECONDS, self._reclassify_as_long, search, running)
        try:
            with self._metrics.searches_running.track_inprogress():
                result = await process.search(search.job, search.stop)
        finally:
            trial.cancel()
        running.remove(search)
        self._waiting.charge(search, time.monotonic() - began)
        self._change.set()
        if not search.stop.done():
            search.outcome.set_result(result)
        elif search.waiters:
            search.is_long = True
            self._start_again(search, due=time.monotonic() + search.job.most_seconds)

    def _reclassify_as_long(self, search: Search, running: set[Search]) -> None:
        """It goes on as its process's long search or, if there is one, stops to wait its turn."""
        if search.is_long or search.job.most_seconds <= SHORT_SECONDS:
            return
        if any(each.is_long for each in running):
            search.halt()
        else:
            search.is_long = True
            self._change.set()

    def _retry(self, search: Search) -> None:
        if search.retried:
            search.outcome.set_result(busy("The search was cut short twice."))
        elif search.waiters:
            search.retried = True
            self._start_again(search, due=0)

    def _start_again(self, search: Search, due: float) -> None:
        search.stop, search.due = asyncio.Future(), due
        self._waiting.add(search)

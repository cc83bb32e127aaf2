"""The server's end of one solver process."""

import asyncio
import logging
import os
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from itertools import chain, count
from queue import SimpleQueue
from threading import Thread
from typing import IO, Any

from stackpar_api.solver.child import COMPILED, DISTRUST, READY, messages, send
from stackpar_api.solver.jobs import Job
from stackpar_puzzles.puzzle import SolverSettings

# A search keeps to its own time. This is for a process that has stopped answering.
_GRACE_SECONDS = 15
_SLOW_START_SECONDS, _MAX_START_SECONDS = 45, 240
_log = logging.getLogger("stackpar.solver")

# Ctrl-C is for the server, which first finishes its requests. A session of its own would do too,
# but Linux shares the processor between sessions whatever their priorities.
_APART: dict[str, Any] = {"process_group": 0}
if sys.platform == "win32":
    _APART = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}

# No threads for linear algebra. And glibc must hand back a large array's memory when it is freed:
# left to itself, it keeps tens of megabytes for each thread.
_THRIFT = {"OPENBLAS_NUM_THREADS": "1", "MALLOC_MMAP_THRESHOLD_": "1000000"}


_false_bounds = 0
"""How many were reported. A process that has heard of fewer checks its tables again."""


def report_false_bound(goal: str, lower_bound: int, length: int) -> None:
    global _false_bounds
    _false_bounds += 1
    _log.error(
        "The lower bound of %d for %s is false, since %d moves solve it. It is withdrawn, "
        "and the solver's tables are checked again.",
        *(lower_bound, goal, length),
    )


class ProcessLost(Exception):
    """The process died, or stopped answering."""


class SolverProcess:
    def __init__(self, to_child: IO[bytes], from_child: IO[bytes]) -> None:
        self._inbox, self._outbox = asyncio.Queue[Any](), SimpleQueue[object]()
        self._numbers, self._results = count(), dict[int, asyncio.Future[Any]]()
        self._false_bounds_told = _false_bounds
        self.has_compiled = False
        # Threads, since Uvicorn's workers on Windows have a loop that cannot watch a pipe.
        loop = asyncio.get_running_loop()
        Thread(target=self._read, args=[from_child, loop], daemon=True).start()
        Thread(target=self._write, args=[to_child], daemon=True).start()

    def close(self) -> None:
        self._outbox.put(None)

    async def until_ready(self) -> None:
        slow = asyncio.get_running_loop().call_later(
            _SLOW_START_SECONDS,
            _log.warning,
            f"A solver process is not ready after {_SLOW_START_SECONDS} s. Searches wait for it.",
        )
        try:
            async with asyncio.timeout(_MAX_START_SECONDS):
                message = await self._inbox.get()
        except TimeoutError:
            raise ProcessLost(f"it was not ready after {_MAX_START_SECONDS} s") from None
        finally:
            slow.cancel()
        if message not in (READY, COMPILED):
            raise ProcessLost("it ended before it was ready")
        self.has_compiled = message == COMPILED

    async def listen(self) -> None:
        """Hand each result to its search, and raise `ProcessLost` when no more can come."""
        while message := await self._inbox.get():
            number, result = message
            self._results.pop(number).set_result(result)
        raise ProcessLost("it ended")

    async def search(self, job: Job[Any], abandoned: asyncio.Future[None]) -> Any:
        """Once it is abandoned, the search ends early, with what it has."""
        number = next(self._numbers)
        result = self._results[number] = asyncio.Future()
        if self._false_bounds_told < _false_bounds:
            self._false_bounds_told = _false_bounds
            self._outbox.put((number, DISTRUST))
        self._outbox.put((number, job))
        try:
            async with asyncio.timeout(job.most_seconds + _GRACE_SECONDS):
                either: list[asyncio.Future[Any]] = [result, abandoned]
                await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
                if not result.done():
                    self._outbox.put((number, None))
                return await asyncio.shield(result)
        except TimeoutError:
            raise ProcessLost("it stopped answering") from None

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            for message in iter(self._outbox.get, None):
                send(pipe, message)

    def _read(self, pipe: IO[bytes], loop: asyncio.AbstractEventLoop) -> None:
        with pipe, suppress(RuntimeError):  # The loop may be closed by the time this ends.
            for message in chain(messages(pipe), [None]):
                loop.call_soon_threadsafe(self._inbox.put_nowait, message)


def _start() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        # -P: no file in the working directory must be taken for a module.
        [sys.executable, "-P", "-m", "stackpar_api.solver.child"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | _THRIFT,
        **_APART,
    )


@asynccontextmanager
async def solver_process(settings: SolverSettings) -> AsyncIterator[SolverProcess]:
    """A process whose kernels are ready, and that is gone when the block ends."""
    async with _ready_process(settings) as solver:
        if not solver.has_compiled:
            yield solver
            return
    # Compiling leaves 90 MB behind for good.
    _log.info("The solver is compiled. A new process loads it, which takes less memory.")
    async with _ready_process(settings) as solver:
        yield solver


@asynccontextmanager
async def _ready_process(settings: SolverSettings) -> AsyncIterator[SolverProcess]:
    process = _start()
    assert process.stdin
    assert process.stdout
    send(process.stdin, settings)  # It fits in the pipe, so this does not wait.
    solver = SolverProcess(process.stdin, process.stdout)
    try:
        await solver.until_ready()
        yield solver
    finally:
        process.kill()
        solver.close()
        await asyncio.to_thread(process.wait)

"""The server's end of one solver process."""

import asyncio
import json
import os
import sys
from asyncio.subprocess import PIPE
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from api.solver.child import READY
from api.solver.queries import Finding, Query

# A search keeps to its own time. This is for a process that has stopped answering.
_GRACE_SECONDS = 15


class ProcessLost(Exception):
    """The process died, or stopped answering."""


class SolverProcess:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin
        assert process.stdout
        self.wait = process.wait
        self._input, self._output = process.stdin, process.stdout

    async def until_ready(self) -> None:
        if (await self._output.readline()).decode().strip() != READY:
            raise ProcessLost

    async def search(self, query: Query) -> Finding:
        try:
            async with asyncio.timeout((query.seconds or 0) + _GRACE_SECONDS):
                self._input.write(json.dumps(query).encode() + b"\n")
                return Finding(*json.loads(await self._output.readline()))
        except (TimeoutError, ValueError, RuntimeError) as error:
            raise ProcessLost from error


@asynccontextmanager
async def solver_process() -> AsyncIterator[SolverProcess]:
    """A process that has compiled its kernels, and that is gone when the block ends."""
    process = await asyncio.create_subprocess_exec(
        # -P: a folder named `api` in the working directory must not be taken for this package.
        *(sys.executable, "-P", "-m", "api.solver.child"),
        stdin=PIPE,
        stdout=PIPE,
        env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
        # Ctrl-C is for the server, which first finishes its requests. A session of its own would
        # do too, but Linux shares the processor between sessions whatever their priorities.
        preexec_fn=getattr(os, "setpgrp", None),
    )
    try:
        solver = SolverProcess(process)
        await solver.until_ready()
        yield solver
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()

"""`stackpar serve` as a real process on loopback."""

import os
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

import httpx
import psutil

from tests.support.command import STACKPAR, environment, patched, run, start
from tests.support.processes import descendants, eventually, free_port, has_ended
from tests.support.service import DEFAULTS, Reachable


def with_patches(*statements: str) -> list[str]:
    return [*patched(*statements), "serve"]


def refusal(*patches: str, **settings: object) -> str:
    """The one line with which the server declines to start."""
    ended = run("serve", "--port", str(free_port()), typed=b"", patches=patches, **settings)
    assert (ended.returncode, ended.stdout) == (1, "")
    [line] = ended.stderr.splitlines()
    return line


class Server(Reachable):
    def __init__(
        self,
        database_url: str,
        *,
        workers: int = 1,
        command: Sequence[str] = (),
        **settings: object,
    ) -> None:
        self.database_url = database_url
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.environment = environment(database_url=database_url, **DEFAULTS | settings)
        self._set_command(workers, command)
        self._folder = tempfile.TemporaryDirectory(
            prefix="stackpar-server-", ignore_cleanup_errors=True
        )
        self._log = Path(self._folder.name, "log")

    def __enter__(self) -> Self:
        return self.launch().until_up()

    def __exit__(self, *_error: object) -> None:
        self.stop()
        self.last_log = self.log
        self._folder.cleanup()

    @property
    def log(self) -> str:
        return self._log.read_text(encoding="utf-8", errors="replace")

    def launch(self, *, workers: int | None = None) -> Self:
        """Fewer workers will do for reading what a crash has left."""
        if workers:
            self._set_command(workers)
        self._log.write_bytes(b"")
        self.process = start(self.command, self.environment, Path(os.devnull), self._log, self._log)
        return self

    def until_up(self) -> Self:
        eventually(self._is_up)
        return self

    def stop(self) -> int:
        if os.name == "nt" and self.process.poll() is None:
            # Windows has no SIGTERM, and a file that any process holds cannot be removed.
            family = psutil.Process(self.process.pid).children(recursive=True)
            for process in family:
                with suppress(psutil.Error):
                    process.kill()
            psutil.wait_procs(family)
        self.process.terminate()
        return self.process.wait()

    def kill(self) -> None:
        """kill -9, to the server and its workers. Solver processes must notice by themselves."""
        victims = [psutil.Process(self.process.pid), *self.children("spawn_main")]
        for victim in victims:
            victim.kill()
        self.process.wait()
        eventually(lambda: all(map(has_ended, victims)))

    def children(self, command_part: str) -> list[psutil.Process]:
        return descendants(psutil.Process(self.process.pid), command_part)

    def solvers(self) -> list[psutil.Process]:
        return self.children("stackpar_api.solver.child")

    def until_warm(self) -> Self:
        assert self.environment["STACKPAR_WARM_SOLVER"] == "True", "or it would wait for ever"
        expected = self._workers * int(self.environment["STACKPAR_SOLVER_PROCESSES"])
        eventually(lambda: self.metric("stackpar_solver_processes") == expected, seconds=300)
        return self

    def _set_command(self, workers: int, command: Sequence[str] = ()) -> None:
        command = command or (with_patches() if workers == 1 else [*STACKPAR, "serve"])
        self._workers = workers
        self.command = [*command, "--port", str(self.port), "--workers", str(workers)]

    def _transport(self) -> httpx.BaseTransport:
        # The server closes a connection after 5 idle seconds, which must not race a request.
        limits = httpx.Limits(max_connections=100, max_keepalive_connections=20, keepalive_expiry=2)
        return httpx.HTTPTransport(verify=False, limits=limits)

    def _is_up(self) -> bool:
        if self.process.poll() is not None:
            raise RuntimeError(f"The server ended with {self.process.poll()}:\n{self.log}")
        log = self.log
        return log.count("startup complete") >= self._workers and "running on" in log

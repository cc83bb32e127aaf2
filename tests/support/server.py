"""`stackpar serve` as a real process on loopback."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

import httpx
import psutil

from tests.support.processes import eventually, free_port

STACKPAR = (str(Path(sys.executable).with_name("stackpar")),)
# Making the solver's tables takes minutes, and a developer's own must not change a result.
WITHOUT_TABLES: dict[str, object] = {"make_tables": False, "tables_folder": os.devnull}


def with_patches(*statements: str) -> list[str]:
    """The command `stackpar serve`, after some Python that shortens a limit or adds a fault."""
    code = "\n".join([*statements, "from cli.main import app", "app()"])
    return [sys.executable, "-c", code, "serve"]


def environment(**settings: object) -> dict[str, str]:
    """This process's environment, with no STACKPAR_ variables but the given ones."""
    settings = WITHOUT_TABLES | settings
    inherited = {name: value for name, value in os.environ.items() if "STACKPAR_" not in name}
    return inherited | {f"STACKPAR_{name.upper()}": str(value) for name, value in settings.items()}


def refusal(**settings: object) -> str:
    """The one line with which the server declines to start."""
    command = [*STACKPAR, "serve", "--port", str(free_port())]
    ended = subprocess.run(
        command, env=environment(**settings), capture_output=True, text=True, timeout=120
    )
    assert (ended.returncode, ended.stdout) == (1, "")
    [line] = ended.stderr.splitlines()
    return line


def _is_launcher(process: psutil.Process) -> bool:
    """On Windows, the programs in a virtual environment only start the real Python."""
    children = process.children() if os.name == "nt" else []
    return any(child.cmdline()[1:] == process.cmdline()[1:] for child in children)


class Server:
    def __init__(
        self,
        database_url: str,
        *,
        workers: int = 1,
        command: Sequence[str] = (*STACKPAR, "serve"),
        **settings: object,
    ) -> None:
        self.database_url = database_url
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        defaults = {"database_url": database_url, "rate_limit": 1_000_000, "solver_processes": 1}
        self.environment = environment(**defaults | settings)
        self._workers = workers
        self.command = [*command, "--port", str(self.port), "--workers", str(workers)]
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

    def launch(self) -> Self:
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                self.command, env=self.environment, stdout=log, stderr=log, cwd=self._folder.name
            )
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
        psutil.wait_procs(victims, timeout=1)

    def client(self, token: str | None = None) -> httpx.Client:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return httpx.Client(base_url=self.url, headers=headers, timeout=120, verify=False)

    def children(self, command_part: str) -> list[psutil.Process]:
        found = []
        for child in psutil.Process(self.process.pid).children(recursive=True):
            with suppress(psutil.Error):
                if command_part in " ".join(child.cmdline()) and not _is_launcher(child):
                    found.append(child)
        return found

    def solvers(self) -> list[psutil.Process]:
        return self.children("api.solver.child")

    def metric(self, series: str) -> float:
        with self.client() as client:
            lines = client.get("/metrics").text.splitlines()
        return sum(float(line.split()[-1]) for line in lines if line.startswith(f"{series} "))

    def until_warm(self) -> Self:
        expected = self._workers * int(self.environment["STACKPAR_SOLVER_PROCESSES"])
        eventually(lambda: self.metric("stackpar_solver_processes") == expected, seconds=300)
        return self

    def _is_up(self) -> bool:
        if self.process.poll() is not None:
            raise RuntimeError(f"The server ended with {self.process.returncode}:\n{self.log}")
        log = self.log
        return log.count("startup complete") >= self._workers and "running on" in log

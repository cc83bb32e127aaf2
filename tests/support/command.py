"""The `stackpar` command as a process of its own, without the second that its imports take.

Where the system can, it is forked from a process that has imported the service. A server with
several workers, and tests that are about starting up, run the installed command instead.
"""

import multiprocessing
import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

from stackpar_puzzles.puzzle import SolverSettings

STACKPAR = (str(Path(sys.executable).with_name("stackpar")),)
# Making the solver's tables takes minutes, and a developer's own must not change a result.
NO_TABLES = SolverSettings(Path(os.devnull), make_tables=False)
WITHOUT_TABLES: dict[str, object] = asdict(NO_TABLES)
_RUN = "from stackpar_cli.main import app; app(prog_name='stackpar')"


def environment(**settings: object) -> dict[str, str]:
    """This process's environment, with no STACKPAR_ variables but the given ones."""
    settings = WITHOUT_TABLES | settings
    inherited = {name: value for name, value in os.environ.items() if "STACKPAR_" not in name}
    return inherited | {f"STACKPAR_{name.upper()}": str(value) for name, value in settings.items()}


def patched(*statements: str) -> list[str]:
    """The command, after some Python that shortens a limit or adds a fault."""
    return [sys.executable, "-c", "\n".join([*statements, _RUN])]


def rest_of_screen(terminal: int) -> bytes:
    """All that a command still writes to a pseudo-terminal, until it ends."""
    screen = b""
    with suppress(OSError):  # Linux reports the end of a terminal as an error.
        while more := os.read(terminal, 4096):
            screen += more
    return screen


class _Fork:
    """As much of `subprocess.Popen` as the tests use."""

    def __init__(self, *arguments: object) -> None:
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(
            [__name__, "stackpar_api.app", "stackpar_cli.main", "stackpar_cli.serve", "psycopg"]
        )
        self._process = context.Process(target=_become, args=arguments)
        self._process.start()
        self.pid, self.terminate, self.kill = (
            self._process.pid or 0,
            self._process.terminate,
            self._process.kill,
        )

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self, timeout: float | None = None) -> int:
        self._process.join(timeout)
        if (status := self.poll()) is None:
            raise subprocess.TimeoutExpired("stackpar", timeout or 0)
        return status


def _become(
    code: str, arguments: Sequence[str], variables: Mapping[str, str], files: Sequence[Path]
) -> None:
    os.environ.clear()
    os.environ.update(variables)
    os.chdir(files[1].parent)
    for number, (file, mode) in enumerate(zip(files, "raa", strict=True)):
        with file.open(mode) as opened:
            os.dup2(opened.fileno(), number)
    sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115 (It lasts as we do.)
    sys.argv = ["stackpar", *arguments]
    exec(code, {})


def start(
    command: Sequence[str], variables: Mapping[str, str], typed: Path, output: Path, errors: Path
) -> "subprocess.Popen[bytes] | _Fork":
    """In the folder of its output. Only a command from `patched` can be forked."""
    if sys.platform == "linux" and list(command[:2]) == patched()[:2]:
        return _Fork(command[2], command[3:], variables, [typed, output, errors])
    with typed.open() as stdin, output.open("a") as stdout, errors.open("a") as stderr:
        # On Windows, two handles of one file would write over each other.
        to = stdout if errors == output else stderr
        return subprocess.Popen(
            command, env=variables, cwd=output.parent, stdin=stdin, stdout=stdout, stderr=to
        )


def run(
    *arguments: str, typed: bytes = b"", patches: Sequence[str] = (), **settings: object
) -> "subprocess.CompletedProcess[str]":
    variables = environment(warm_solver=False, **settings) | {"PYTHONIOENCODING": "utf-8"}
    with TemporaryDirectory(prefix="stackpar-command-", ignore_cleanup_errors=True) as folder:
        files = [Path(folder, name) for name in ("typed", "output", "errors")]
        files[0].write_bytes(typed)
        process = start([*patched(*patches), *arguments], variables, *files)
        try:
            status = process.wait()
        finally:
            process.kill()
        output, errors = (file.read_text(encoding="utf-8") for file in files[1:])
    return subprocess.CompletedProcess(arguments, status, output, errors)

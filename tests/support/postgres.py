"""A throw-away PostgreSQL on loopback, with its usual syncing to disk."""

import os
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Self

import psutil

from tests.support.processes import eventually, free_port

# PostgreSQL refuses to run as root.
UNPRIVILEGED = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


def find_programs() -> Path | None:
    """Debian keeps the server's programs off the PATH. Stopping it takes POSIX signals."""
    if os.name != "posix":
        return None
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = debian[-1] if debian else shutil.which("initdb")
    return Path(initdb).resolve().parent if initdb else None


class Postgres:
    def __init__(self, programs: Path) -> None:
        self.programs = programs
        self._folder = Path(tempfile.mkdtemp(prefix="stackpar-postgres-"))
        self.port = free_port()
        self._names = (f"games{number}" for number in count())

    def __enter__(self) -> Self:
        if UNPRIVILEGED:
            shutil.chown(self._folder, UNPRIVILEGED)
        options = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale"]
        subprocess.run(
            [self.programs / "initdb", "--no-sync", *options, self._folder],
            check=True,
            capture_output=True,
            cwd=self._folder,
            user=UNPRIVILEGED,
        )
        self.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self.stop()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        options = ["-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-D", "."]
        self.process = subprocess.Popen(
            [self.programs / "postgres", *options],
            stderr=subprocess.DEVNULL,
            cwd=self._folder,
            user=UNPRIVILEGED,
        )
        eventually(self._answers)

    def stop(self, *, crash: bool = False) -> None:
        """A crash skips the checkpoint, so that the next start must recover from the log."""
        self.process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
        self.process.wait()

    def new_database(self, options: str = "") -> str:
        name = next(self._names)
        self.execute(f"CREATE DATABASE {name} {options}")
        return self._url(name)

    def execute(self, script: str, url: str | None = None) -> None:
        import psycopg  # Not every platform has its library.

        with psycopg.connect(url or self._url("postgres"), autocommit=True) as connection:
            connection.execute(script.encode())

    @contextmanager
    def frozen(self) -> Iterator[None]:
        postmaster = psutil.Process(self.process.pid)
        postmaster.suspend()
        children = postmaster.children()
        try:
            for child in children:
                child.suspend()
            yield
        finally:
            for process in (*children, postmaster):
                process.resume()

    def _url(self, name: str) -> str:
        return f"postgresql://postgres@127.0.0.1:{self.port}/{name}"

    def _answers(self) -> bool:
        ask = [str(self.programs / "pg_isready"), "--quiet", "--dbname", self._url("postgres")]
        return subprocess.run(ask).returncode == 0

"""A throw-away PostgreSQL on loopback, with its usual syncing to disk."""

import os
import shutil
import signal
import subprocess
import tempfile
from itertools import count
from pathlib import Path
from typing import Self

import psycopg

from tests.support.processes import eventually, free_port

# PostgreSQL refuses to run as root.
_USER = "nobody" if os.geteuid() == 0 else None


def find_programs() -> Path | None:
    """Debian keeps the server's programs off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = debian[-1] if debian else shutil.which("initdb")
    return Path(initdb).resolve().parent if initdb else None


class Postgres:
    def __init__(self, programs: Path) -> None:
        self.programs = programs
        self._folder = Path(tempfile.mkdtemp(prefix="stackpar-postgres-"))
        self._port = free_port()
        self._names = (f"games{number}" for number in count())

    def __enter__(self) -> Self:
        if _USER:
            shutil.chown(self._folder, _USER)
        options = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale"]
        subprocess.run(
            [self.programs / "initdb", "--no-sync", *options, self._folder],
            check=True,
            capture_output=True,
            cwd=self._folder,
            user=_USER,
        )
        self.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self.stop()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        options = ["-h", "127.0.0.1", "-p", str(self._port), "-k", "", "-D", "."]
        self.process = subprocess.Popen(
            [self.programs / "postgres", *options],
            stderr=subprocess.DEVNULL,
            cwd=self._folder,
            user=_USER,
        )
        eventually(self._answers)

    def stop(self, *, crash: bool = False) -> None:
        """A crash skips the checkpoint, so that the next start must recover from the log."""
        self.process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
        self.process.wait()

    def new_database(self) -> str:
        name = next(self._names)
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name: str) -> str:
        return f"postgresql://postgres@127.0.0.1:{self._port}/{name}"

    def _answers(self) -> bool:
        try:
            psycopg.connect(self._url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True

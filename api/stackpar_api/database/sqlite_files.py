"""A SQLite database as files: private to their user, written in turns, and copied whole."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import lock_descriptor, unlock_descriptor
from sqlalchemy import URL, Connection

from stackpar_api.database.dialects import LOCK_SECONDS
from stackpar_api.settings import data_folder

_PRIVATE_FILE, _PRIVATE_FOLDER = 0o600, 0o700
# A busy worker frees the lock only for moments.
_SECONDS_BETWEEN_LOOKS = 0.001


def path_of(url: URL) -> Path:
    """Past any link, where SQLite keeps its own files too."""
    return Path(os.path.realpath(str(url.database)))


@cache
def _lock_of(url: URL) -> Path:
    return Path(f"{path_of(url)}-lock")


def create(url: URL) -> None:
    """Make what is missing. SQLite gives its own files the database's rights, and so does this."""
    path = path_of(url)
    for folder in reversed(path.parents):
        if not folder.is_dir():
            folder.mkdir(_PRIVATE_FOLDER, exist_ok=True)
    if path.parent == data_folder().resolve():
        with suppress(PermissionError):  # It may be a volume that belongs to another user.
            path.parent.chmod(_PRIVATE_FOLDER)
    # To open and close a file that exists would drop the locks that this process has on it.
    with suppress(FileExistsError):
        path.touch(_PRIVATE_FILE, exist_ok=False)
    with suppress(FileExistsError):
        _lock_of(url).touch(_PRIVATE_FILE, exist_ok=False)
        if sys.platform != "win32":
            with suppress(PermissionError):
                _lock_of(url).chmod(path.stat().st_mode & 0o666)
                os.chown(_lock_of(url), path.stat().st_uid, path.stat().st_gid)


@contextmanager
def turn_to_write(url: URL) -> Iterator[None]:
    """Keeps our other processes from writing. A crash ends the turn. Raises `OSError`.

    Most versions of SQLite before 3.51.3 can damage a database if one process writes while another
    checkpoints. A checkpoint is part of a commit, but comes after SQLite has freed its own lock.
    """
    if url.drivername != "sqlite":
        yield
        return
    # A `FileLock` would add a sixth to the time of a lone move.
    lock = os.open(_lock_of(url), os.O_RDWR | os.O_CREAT, _PRIVATE_FILE)
    try:
        deadline = time.monotonic() + LOCK_SECONDS
        while not lock_descriptor(lock, blocking=False):
            if time.monotonic() > deadline:
                raise TimeoutError("another Stackpar keeps the database locked")
            time.sleep(_SECONDS_BETWEEN_LOOKS)
        try:
            yield
        finally:
            unlock_descriptor(lock)
    finally:
        os.close(lock)


def copy(connection: Connection, file: Path) -> None:
    """Copy one snapshot, which no writer can delay. The file appears whole or not at all."""
    with TemporaryDirectory(prefix=".stackpar-", dir=file.parent) as folder:
        draft = Path(folder, file.name)
        draft.touch(_PRIVATE_FILE)
        connection.exec_driver_sql("VACUUM INTO ?", (str(draft.absolute()),))
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.rename(file)

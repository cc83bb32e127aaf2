"""Gets the tables for a process's searches, on a thread, so that none waits for their making."""

import logging
import os
import time
from functools import cache
from pathlib import Path
from threading import Event, Lock, Thread

from puzzles.abacostack.rules import Size
from puzzles.abacostack.solver.painted.files import TableFile, tables_folder
from puzzles.abacostack.solver.painted.layout import PAINTED_SIZES, Distances
from puzzles.abacostack.solver.painted.maker import run_maker

_SECONDS_BETWEEN_TRIES = 600
_NO = ("0", "false", "no", "off")
_log = logging.getLogger("stackpar.solver")


def find_tables(size: Size, patience: float) -> Distances | None:
    """The tables, if they exist and can be checked within `patience` seconds.

    If they do not exist, they are made for later searches.
    """
    return _keeper(tables_folder(), size).find(patience) if size in PAINTED_SIZES else None


def distrust_tables() -> None:
    """No search uses any again before their checksum has been verified anew."""
    for size in PAINTED_SIZES:
        _keeper(tables_folder(), size).forget()


class _Keeper:
    def __init__(self, file: TableFile) -> None:
        self._file = file
        self._tables: Distances | None = None
        self._fetching, self._has_looked = Lock(), Event()
        self._next_try = time.monotonic()

    def find(self, patience: float) -> Distances | None:
        if self._file.has_changed:
            self.forget()
        if self._tables is None and self._fetching.acquire(blocking=False):
            self._has_looked.clear()
            Thread(target=self._fetch, daemon=True).start()
        self._has_looked.wait(patience)
        return self._tables

    def forget(self) -> None:
        self._tables = None

    def _fetch(self) -> None:
        try:
            self._tables = self._file.read()
            self._has_looked.set()
            if self._tables is None and self._may_make():
                self._make()
        finally:
            self._has_looked.set()
            self._fetching.release()

    def _may_make(self) -> bool:
        is_forbidden = os.environ.get("STACKPAR_MAKE_TABLES", "").strip().lower() in _NO
        return not is_forbidden and time.monotonic() >= self._next_try

    def _make(self) -> None:
        file = self._file
        try:
            self._tables = file.read_or_make(lambda: run_maker(file.folder, file.size))
        except OSError as error:
            self._next_try = time.monotonic() + _SECONDS_BETWEEN_TRIES
            _log.warning("Searching %s without tables, which cannot be made: %s", file.size, error)


@cache
def _keeper(folder: Path, size: Size) -> _Keeper:
    return _Keeper(TableFile(folder, size))

"""Loads the tables on a thread, so that no search waits while they are built."""

import logging
import time
from functools import cache
from threading import Event, Lock, Thread

from stackpar_puzzles.abacostack.rules import Size
from stackpar_puzzles.abacostack.solver.pattern_databases.build_process import build_in_subprocess
from stackpar_puzzles.abacostack.solver.pattern_databases.files import TableFile, tables_folder
from stackpar_puzzles.abacostack.solver.pattern_databases.layout import LARGE_SIZES, Distances
from stackpar_puzzles.forks import in_each_child
from stackpar_puzzles.puzzle import SolverSettings

_SECONDS_BETWEEN_TRIES = 600
_log = logging.getLogger("stackpar.solver")


def find_tables(size: Size, settings: SolverSettings, patience: float) -> Distances | None:
    """The tables, if they exist and can be checked within `patience` seconds.

    If they do not exist, they are built for later searches, if the settings allow.
    """
    return _loader(size, settings).find(patience) if size in LARGE_SIZES else None


def distrust_tables(settings: SolverSettings) -> None:
    """No search uses any again before their checksum has been verified anew."""
    for size in LARGE_SIZES:
        _loader(size, settings).forget()


class _TableLoader:
    def __init__(self, file: TableFile, may_build: bool) -> None:
        self._file, self._may_build = file, may_build
        self._tables: Distances | None = None
        self._loading, self._has_looked = Lock(), Event()
        self._next_try = time.monotonic()

    def find(self, patience: float) -> Distances | None:
        if self._file.has_changed:
            self.forget()
        if self._tables is None and self._loading.acquire(blocking=False):
            self._has_looked.clear()
            Thread(target=self._load, daemon=True).start()
        self._has_looked.wait(patience)
        return self._tables

    def forget(self) -> None:
        self._tables = None

    def _load(self) -> None:
        try:
            self._tables = self._file.read()
            self._has_looked.set()
            if self._tables is None and self._may_build and time.monotonic() >= self._next_try:
                self._build()
        finally:
            self._has_looked.set()
            self._loading.release()

    def _build(self) -> None:
        file = self._file
        try:
            self._tables = file.read_or_build(lambda: build_in_subprocess(file.folder, file.size))
        except OSError as error:
            self._next_try = time.monotonic() + _SECONDS_BETWEEN_TRIES
            _log.warning("Searching %s without tables, which cannot be made: %s", file.size, error)


@cache
def _loader(size: Size, settings: SolverSettings) -> _TableLoader:
    return _TableLoader(TableFile(tables_folder(settings), size), settings.make_tables)


in_each_child(_loader.cache_clear)

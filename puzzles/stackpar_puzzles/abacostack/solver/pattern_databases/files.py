"""Where the tables are kept: a file for each size, which ends with a checksum."""

import mmap
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from math import prod
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from stackpar_puzzles.abacostack.rules import Size
from stackpar_puzzles.abacostack.solver.pattern_databases.layout import Distances, layout_of
from stackpar_puzzles.puzzle import SolverSettings

FORMAT_VERSION = "a0a6a6f6d0454d3b"
"""Part of each file's name. Any new text will do, and is due whenever what a file holds changes."""
_CHECKSUM_BYTES = 4


def tables_folder(settings: SolverSettings) -> Path:
    if settings.tables_folder:
        return settings.tables_folder.expanduser()
    return user_cache_path("stackpar", appauthor=False) / "tables"


class TableFile:
    def __init__(self, folder: Path, size: Size) -> None:
        self.folder, self.size = folder, size
        self.path = folder / f"{size}-{FORMAT_VERSION}.tables"
        # With the name in the checksum, no file can pass for another.
        self._name_checksum = zlib.crc32(self.path.name.encode())
        self._stamp_when_read: tuple[int, ...] | None = None

    @property
    def has_changed(self) -> bool:
        """Since it was read. One that is gone may have been overwritten first, so that counts."""
        return self._stamp() != self._stamp_when_read

    def _stamp(self) -> tuple[int, ...] | None:
        """A copying program may put the time of writing back, but not the time of change."""
        with suppress(OSError):
            status = self.path.stat()
            return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
        return None

    def read(self) -> Distances | None:
        """Map the tables into memory, unless they are missing or damaged."""
        self._stamp_when_read = self._stamp()
        try:
            with self.path.open("rb") as file:
                content = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        except (OSError, ValueError):  # The latter, if it is empty.
            return None
        tables, checksum = content[:-_CHECKSUM_BYTES], int.from_bytes(content[-_CHECKSUM_BYTES:])
        dimensions = layout_of(self.size).dimensions
        if len(tables) != prod(dimensions) or zlib.crc32(tables, self._name_checksum) != checksum:
            return None
        return np.frombuffer(tables, np.uint8).reshape(dimensions)

    def read_or_build(self, build: Callable[[], object]) -> Distances:
        """`build` must write the file. Only one runs at a time in a folder. Raises `OSError`."""
        # It has hooks for forks, which fail if it is imported while one waits for the library.
        from filelock import FileLock

        self.folder.mkdir(parents=True, exist_ok=True)
        # The system frees its own kind of lock however the holder ends, so no other kind will do.
        with FileLock(self.folder / "lock", fallback_to_soft=False, preserve_lock_file=True):
            if (tables := self.read()) is None:
                build()
                tables = self.read()
        if tables is None:
            raise OSError(f"{self.path.name} did not come out whole")
        return tables

    def write(self, tables: Iterable[Distances]) -> None:
        """The file appears whole or not at all, and takes the place of other versions'."""
        for useless in self.folder.glob(f"{self.size}-*.tables"):
            with suppress(OSError):  # Windows keeps a file that is still mapped.
                useless.unlink()
        unfinished, checksum = self.folder / f"{self.size}-unfinished.tables", self._name_checksum
        try:
            with unfinished.open("xb") as file:
                for table in tables:
                    file.write(table.data)
                    checksum = zlib.crc32(table.data, checksum)
                file.write(checksum.to_bytes(_CHECKSUM_BYTES))
            unfinished.replace(self.path)
        finally:
            unfinished.unlink(missing_ok=True)

"""Writing the file of `--output`, so that nobody's work is lost and no half file is left."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

import typer


@dataclass(frozen=True)
class NewFile:
    path: Path
    may_replace: bool

    @classmethod
    def of(cls, path: Path | None, force: bool) -> "NewFile | None":
        if force and not path:
            raise typer.BadParameter("--force is only for --output.")
        return cls(path.expanduser(), force) if path else None

    def check(self) -> None:
        """Worth a call before long work."""
        if os.path.isfile(self.path) and not self.may_replace:  # noqa: PTH113 (It never raises.)
            raise typer.BadParameter(
                f"{self.path} exists already. Name another file, or replace it with --force."
            )

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        self.check()
        try:
            # A pipe or a device, such as /dev/null, holds nothing and must stay what it is.
            is_stream = self.path.exists() and not self.path.is_file()
            with self.path.open("wb") if is_stream else self._draft() as file:
                yield file
        except OSError as error:
            raise typer.BadParameter(f"Cannot write {self.path}: {error.strerror}.") from None

    @contextmanager
    def _draft(self) -> Iterator[IO[bytes]]:
        target = Path(os.path.realpath(self.path))
        with TemporaryDirectory(prefix=".stackpar-", dir=target.parent) as folder:
            draft = Path(folder, target.name)
            with draft.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            self.check()  # It may have been made meanwhile.
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)

"""Keeping the report apart from what it is about, so that it overwrites nobody's work."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

import typer

from cli.new_file import NewFile
from cli.review.files import NoText, read_text

_START_OF_A_REPORT = re.compile(r"\W*(?:file\W+solved|file\": |reviewed +shortest)")


def without_the_report(files: list[str], named: list[str], report: NewFile | None) -> list[str]:
    """A folder may hold an earlier report, or the file that `>` has just made for this one."""
    if report is None:
        return [file for file in files if file in named or not is_open_as(Path(file), sys.stdout)]
    same = [file for file in files if _is_same(file, report.path)]
    if any(file in named or not _is_a_report(file) for file in same):
        raise typer.BadParameter("--output is one of the files to review. Name another.")
    report.check()
    return [file for file in files if file not in same]


def _is_same(file: str, path: Path) -> bool:
    try:
        return is_open_as(path, sys.stdin) if file == "-" else path.samefile(file)
    except OSError:
        return path == Path(file)


def _is_a_report(file: str) -> bool:
    with suppress(NoText):
        return bool(_START_OF_A_REPORT.match(read_text(file)))
    return False


def is_open_as(path: Path, stream: IO[Any]) -> bool:
    with suppress(OSError):
        return os.path.samestat(path.stat(), os.fstat(stream.fileno()))
    return False

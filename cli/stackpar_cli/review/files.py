"""Finding the files to review, of which the report is none, and reading their text."""

import json
import mimetypes
import os
import re
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial
from glob import glob
from pathlib import Path
from typing import IO, Any, NamedTuple

import typer

from stackpar_cli.new_file import NewFile
from stackpar_models.reviews import MAX_REVIEW_BYTES
from stackpar_puzzles.text import count_of, printable

# What the service takes is twice as large in UTF-16.
MAX_BYTES = 2 * MAX_REVIEW_BYTES

_SYSTEM_NAMES = {"__macosx", "__pycache__", "desktop.ini", "thumbs.db"}
_OTHER_MEDIA = ("image/", "audio/", "video/", "font/", "application/pdf")
_BYTES_TO_TELL_TEXT = 4096
_KINDS_NAMED = 5


class NoText(Exception):
    """A file that gives no text."""


class Files(NamedTuple):
    to_review: list[str]
    left_out: list[str]
    """The kind of each file in a folder or a pattern that cannot be anyone's moves."""

    @property
    def notes(self) -> list[str]:
        """The kinds are named, since a student may have handed in a PDF or a picture."""
        kinds = Counter(map(printable, self.left_out))
        commonest = ", ".join(kind for kind, _ in kinds.most_common(_KINDS_NAMED))
        more = " and more" if len(kinds) > _KINDS_NAMED else ""
        count = count_of(len(self.left_out), "file")
        return [f"Left out: {count}, hidden or not text ({commonest}{more})."] if kinds else []


def find_files(arguments: list[str]) -> Files:
    """A name or a student's folder that leads to no file to review gets a row that says so."""
    searches = {each: dict(_search(each)) for each in arguments if _is_search(each)}
    found = {path: kind for search in searches.values() for path, kind in search.items()}
    unlisted = {path for path, kind in found.items() if kind is None}
    named = (Path(each) for each in arguments if each not in searches)
    with_a_row = {folder for file in (*unlisted, *named) for folder in file.parents}
    to_review: list[str] = []
    for argument in arguments:
        if argument not in searches:
            # A shell expands `**` to a folder and its files too.
            to_review += [] if Path(argument) in found else [argument]
            continue
        if Path(argument).is_dir() and Path(argument) not in with_a_row:
            without_a_row = [] if _is_hidden(Path(argument).name) else [Path(argument)]
        else:
            without_a_row = [each for each in _subfolders(argument) if each not in with_a_row]
        new = [path for path in searches[argument] if path in unlisted]
        unlisted.difference_update(new)
        with_a_row.update(without_a_row)
        matches_nothing = not (searches[argument] or without_a_row or Path(argument).is_dir())
        to_review += [argument] if matches_nothing else map(str, sorted(new + without_a_row))
    return Files(to_review or list(searches), list(filter(None, found.values())))


def open_bytes(file: str) -> AbstractContextManager[IO[bytes]]:
    return nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb")


def read_text(file: str) -> str:
    """Raises `NoText`."""
    if file != "-" and _is_search(file):
        raise NoText("It leads to no file of text.")
    try:
        with open_bytes(file) as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise NoText(f"Cannot read it: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise NoText(f"It is larger than {MAX_BYTES // 2**20} MiB.")
    if "\0" in (text := decoded(data)):
        raise NoText("It is not plain text in UTF-8 or UTF-16.")
    return text


def decoded(data: bytes) -> str:
    # A title in some other encoding should not cost a file its moves.
    return data.decode(json.detect_encoding(data), errors="replace")


def _is_search(argument: str) -> bool:
    try:
        return Path(argument).is_dir() or ("*" in argument and not Path(argument).exists())
    except OSError:
        return False


def _as_pattern(argument: str) -> tuple[Path, list[str]]:
    """The folder that a search begins in, and the names or wildcards that lead on from there."""
    if Path(argument).is_dir():
        return Path(argument), ["**"]
    root = Path(argument.partition("*")[0] + "*").parent
    return root, list(Path(argument).relative_to(root).parts)


def _subfolders(argument: str) -> list[Path]:
    """Those that the first wildcard matches, of which each is likely a student's."""
    root, parts = _as_pattern(argument)
    return [path for path in _named(root, parts[0]) if path.is_dir() and not _is_hidden(path.name)]


def _search(argument: str) -> Iterator[tuple[Path, str | None]]:
    """Each file that a folder holds or a pattern matches, with its kind if it is left out."""
    root, parts = _as_pattern(argument)
    paths = {root}
    for part in parts:
        step = _folders_under if part == "**" else partial(_named, pattern=part)
        paths = {found for path in paths for found in step(path)}
    folders = {folder for path in paths for folder in _folders_under(path)}
    files = filter(Path.is_file, paths.union(*(_named(folder, "*") for folder in folders)))
    # Where links lead to one folder in several ways, the shortest stands.
    by_length = sorted(files, key=lambda file: (len(file.parts), file), reverse=True)
    for file in sorted({file.parent.resolve() / file.name: file for file in by_length}.values()):
        # A shell expands `*` to `__MACOSX` too.
        below = len(root.parts) - (root.name.lower() in _SYSTEM_NAMES)
        hidden = next(filter(_is_hidden, file.parts[below:]), None)
        yield file, hidden or (None if _may_be_text(file) else file.suffix.lower() or file.name)


def _named(folder: Path, pattern: str) -> list[Path]:
    names = glob(pattern, root_dir=folder, include_hidden=True)  # noqa: PTH207
    return [folder / name for name in names]


def _folders_under(top: Path) -> list[Path]:
    """Itself too. A link is followed, unless it leads back to where the walk has been."""
    seen, folders = {*top.resolve().parents} if top.is_dir() else set(), []
    for folder, inner, _ in os.walk(top, followlinks=True):
        if (real := Path(folder).resolve()) in seen:
            inner.clear()
        else:
            seen.add(real)
            folders.append(Path(folder))
    return folders


def _is_hidden(name: str) -> bool:
    return (name.startswith(".") and name != "..") or name.lower() in _SYSTEM_NAMES


def _may_be_text(file: Path) -> bool:
    if file.suffix.lower() == ".txt":
        return True  # If it is spoilt, its row will say whose it is.
    if (mimetypes.guess_type(file.name)[0] or "").startswith(_OTHER_MEDIA):
        return False
    try:
        with file.open("rb") as stream:
            return "\0" not in decoded(stream.read(_BYTES_TO_TELL_TEXT))
    except OSError:
        return True  # Its row will say what is wrong.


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

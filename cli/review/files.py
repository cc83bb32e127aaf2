"""Finding the files to review, and reading their text."""

import json
import mimetypes
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from glob import glob
from pathlib import Path
from typing import IO, NamedTuple

from models.reviews import MAX_REVIEW_BYTES
from puzzles.text import count_of, printable

# What the service takes is twice as large in UTF-16.
MAX_BYTES = 2 * MAX_REVIEW_BYTES

_SYSTEM_NAMES = {"__macosx", "__pycache__", "desktop.ini", "thumbs.db"}
_OTHER_MEDIA = ("image/", "audio/", "video/", "font/", "application/pdf")
_BYTES_TO_TELL_TEXT = 4096
_KINDS_NAMED = 5


class Unreadable(Exception):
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
    """A name that leads to no file to review is kept, so that it gets a row that says so."""
    searches = {each: dict(_search(each)) for each in arguments if _is_search(each)}
    found = {path: kind for search in searches.values() for path, kind in search.items()}
    to_review: list[str] = []
    unlisted = {path for path, kind in found.items() if kind is None}
    for argument in arguments:
        if argument in searches:
            new = [path for path in searches[argument] if path in unlisted]
            unlisted.difference_update(new)
            to_review += map(str, new)
        elif Path(argument) not in found:  # A shell expands `**` to a folder and its files too.
            to_review.append(argument)
    nothing = [each for each, search in searches.items() if not (search or Path(each).is_dir())]
    return Files(to_review + nothing or list(searches), list(filter(None, found.values())))


def open_bytes(file: str) -> AbstractContextManager[IO[bytes]]:
    return nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb")


def read_text(file: str) -> str:
    """Raises `Unreadable`."""
    if file != "-" and _is_search(file):
        raise Unreadable("It leads to no file of text.")
    try:
        with open_bytes(file) as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"Cannot read it: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise Unreadable(f"It is larger than {MAX_BYTES // 2**20} MiB.")
    if "\0" in (text := decoded(data)):
        raise Unreadable("It is not plain text in UTF-8 or UTF-16.")
    return text


def decoded(data: bytes) -> str:
    # A title in some other encoding should not cost a file its moves.
    return data.decode(json.detect_encoding(data), errors="replace")


def _is_search(argument: str) -> bool:
    try:
        return Path(argument).is_dir() or ("*" in argument and not Path(argument).exists())
    except OSError:
        return False


def _search(argument: str) -> Iterator[tuple[Path, str | None]]:
    """Each file that a folder holds or a pattern matches, with its kind if it is left out."""
    if Path(argument).is_dir():
        root, matches = Path(argument), [Path(argument)]
    else:
        root = Path(argument.partition("*")[0] + "*").parent
        matches = [Path(each) for each in glob(argument, recursive=True)]  # noqa: PTH207
    files = {file for match in matches for file in _files_in(match)}
    for file in sorted(files):
        hidden = next(filter(_is_hidden, file.parts[len(root.parts) :]), None)
        yield file, hidden or (None if _may_be_text(file) else file.suffix.lower() or file.name)


def _files_in(path: Path) -> Iterable[Path]:
    return filter(Path.is_file, path.rglob("*") if path.is_dir() else [path])


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name.lower() in _SYSTEM_NAMES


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

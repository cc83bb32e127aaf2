"""Reviewing JSON Lines, a row at a time."""

import json
from collections.abc import Iterator
from io import BufferedReader, RawIOBase, TextIOWrapper
from typing import IO, Any, cast

from cli.review.files import MAX_BYTES
from cli.review.judging import Judge, Result
from cli.review.options import BadOptions, Fields, task_of_row
from puzzles.review import TooManyMoves
from puzzles.text import quote

MISSING: Any = object()


class _BadRow(Exception):
    """A line that holds no row."""


def judge_rows(stream: IO[bytes], field: str, flags: Fields, judge: Judge) -> Iterator[Result]:
    for number, line in _lines(stream):
        name = f"line {number}"
        try:
            row = _parsed(line)
        except _BadRow as error:
            yield Result(name, error=str(error), row={"line": number})
            continue
        if row.get("id") is not None:
            name = as_label(row["id"])
        try:
            task = task_of_row(flags, _setup_of(row), _answer_in(row, field), field)
            found = judge.review(task, with_steps="limit" in task.request.model_fields_set)
        except (_BadRow, BadOptions, TooManyMoves) as error:
            yield Result(name, error=str(error), row=row)
        else:
            yield Result(name, task.request, found, row=row)


def value_at(row: Fields, path: str) -> Any:
    """A field, or `MISSING`. Dots lead into objects and lists, as in `choices.0.text`."""
    if path in row:
        return row[path]
    value: Any = row
    for name in path.split("."):
        if isinstance(value, list):
            value = {str(index): item for index, item in enumerate(value)}
        value = value.get(name, MISSING) if isinstance(value, dict) else MISSING
    return value


def as_label(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _lines(stream: IO[bytes]) -> Iterator[tuple[int, str]]:
    """Those that are not blank. Of one that is too long, only the start is held."""
    # A second buffer would wait to be full, and hold back rows that come one at a time.
    data = stream if isinstance(stream, BufferedReader) else BufferedReader(cast(RawIOBase, stream))
    with TextIOWrapper(data, json.detect_encoding(data.peek(4)), errors="replace") as text:
        for number, line in enumerate(iter(lambda: text.readline(MAX_BYTES + 1), ""), start=1):
            rest = line
            while rest and not rest.endswith("\n"):
                rest = text.readline(MAX_BYTES)
            # Files that were joined may each bring a byte-order mark.
            if line.strip("\ufeff\x1a \t\n"):
                yield number, line.lstrip("\ufeff")


def _parsed(line: str) -> Fields:
    if len(line) > MAX_BYTES:
        raise _BadRow(f"The line is longer than {MAX_BYTES // 2**20} MiB.")
    try:
        row = json.loads(line.rstrip())
    except json.JSONDecodeError as error:
        fault = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        raise _BadRow(f"It is not JSON: {fault}. Each line must be one whole object.") from None
    except (ValueError, RecursionError):
        raise _BadRow("It holds a number that is too long, or is nested too deeply.") from None
    if not isinstance(row, dict):
        raise _BadRow("It is no JSON object. Put each row on a line of its own, with no list.")
    return row


def _setup_of(row: Fields) -> Fields:
    setup = row.get("setup")
    if not isinstance(setup, dict | None):
        raise _BadRow('`setup` must be an object, such as {"puzzle": "hanoi", "blocks": 3}.')
    return setup or {}


def _answer_in(row: Fields, field: str) -> object:
    answer = value_at(row, field)
    if answer is MISSING:
        raise _BadRow(f"It has no `{quote(field)}`. If its answer is elsewhere, give --field.")
    return "" if answer is None else answer

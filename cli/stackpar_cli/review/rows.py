"""Reviewing JSON Lines, a row at a time."""

import codecs
import json
import re
from collections.abc import Iterator
from io import BufferedReader, RawIOBase, TextIOWrapper
from typing import IO, Any, cast

from stackpar.answers import par_for_a_score
from stackpar_cli.review.judging import Judge, Result, Row
from stackpar_cli.review.options import BadOptions, Fields, task_of_row
from stackpar_puzzles.review.scoring import full_score

MISSING: Any = object()

# No encoding gives half of a surrogate pair, so that can mark the bytes that were not text.
_NOT_TEXT = "\udcff"
codecs.register_error("stackpar.mark", lambda error: (_NOT_TEXT, cast(UnicodeError, error).end))  # type: ignore[attr-defined]
_LONGEST_INTEGER = 4000
_DECODER = json.JSONDecoder(
    parse_int=lambda digits: int(digits) if len(digits) <= _LONGEST_INTEGER else float(digits)
)
_END = re.compile(r"\{?\s*\}")
_SIGN = re.compile(r"\s*[{:,]?\s*")


class _BadRow(Exception):
    """A line that holds no row."""


def judge_rows(
    stream: IO[bytes], field: str, flags: Fields, judge: Judge | None
) -> Iterator[Result]:
    """Without a judge, the answers are only scored."""
    for number, line in _lines(stream):
        name = f"line {number}"
        try:
            fields = _parsed(line)
        except _BadRow as error:
            yield Result(name, error=str(error), row=Row(None, json.dumps({"line": number})))
            continue
        row = Row(fields, line)
        if fields.get("id") is not None:
            name = as_label(fields["id"])
        try:
            task = task_of_row(flags, _setup_of(fields), field)
        except (_BadRow, BadOptions) as error:
            yield Result(name, error=str(error), row=row)
            continue
        answer, has_limit = _answer_in(fields, field), "limit" in task.options.model_fields_set
        if judge:
            yield Result(name, task, judge.review(task, answer, with_steps=has_limit), row=row)
        else:
            yield Result(name, score=full_score(task.question, answer, par_for_a_score), row=row)


def written_fields(row: Row) -> dict[str, str]:
    """Each field's JSON as it stands, since Python would round 1e999 and many a decimal."""
    fields, text, at = {}, row.text, 0

    def next_value() -> tuple[Any, str]:
        nonlocal at
        start = cast(re.Match[str], _SIGN.match(text, at)).end()
        value, at = _DECODER.raw_decode(text, start)
        return value, text[start:at]

    while not _END.match(text, at):
        name, _ = next_value()
        _, fields[name] = next_value()
    return fields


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
    """Those that are not blank."""
    # A second buffer would wait to be full, and hold back rows that come one at a time.
    data = stream if isinstance(stream, BufferedReader) else BufferedReader(cast(RawIOBase, stream))
    with TextIOWrapper(data, json.detect_encoding(data.peek(4)), errors="stackpar.mark") as text:
        for number, line in enumerate(text, start=1):
            # Files that were joined may each bring a byte-order mark.
            if row := line.strip("\ufeff\x1a \t\n"):
                yield number, row


def _parsed(line: str) -> Fields:
    if _NOT_TEXT in line:
        column = line.index(_NOT_TEXT) + 1
        raise _BadRow(f"It is not UTF-8 at column {column}. Save the file as UTF-8.")
    try:
        row = _DECODER.decode(line)
    except json.JSONDecodeError as error:
        fault = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        raise _BadRow(f"It is not JSON: {fault}. Each line must be one whole object.") from None
    except RecursionError:
        raise _BadRow("It is nested too deeply.") from None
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
    # NaN is how a data frame writes null.
    return None if answer is MISSING or answer != answer else answer

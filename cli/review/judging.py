"""From files to their reviews. What is wrong with one file is that file's result."""

import json
import sys
from collections.abc import Iterable
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from api.solving.answers import show_review
from models.common import show_par
from models.reviews import MAX_REVIEW_BYTES, Review
from puzzles.puzzle import AnyPuzzle, Par
from puzzles.review import Submission, TooManyMoves, review

# What the service takes is twice as large in UTF-16.
_MAX_BYTES = 2 * MAX_REVIEW_BYTES


class Result(NamedTuple):
    file: str
    review: Review | None
    error: str | None = None
    """Why there is no review."""

    @property
    def solved(self) -> bool:
        return self.review is not None and self.review.solved


class _Unreadable(Exception):
    """A file that gives no text."""


def judge(puzzle: AnyPuzzle, submission: Submission[Any], files: Iterable[str]) -> list[Result]:
    results = []
    for file in files:
        try:
            found = review(puzzle, replace(submission, moves=_read_text(file)))
        except (_Unreadable, TooManyMoves) as error:
            results.append(Result(file, None, str(error)))
        else:
            results.append(Result(file, show_review(puzzle.name, found, with_boards=False)))
            # The next review starts from the best solution so far.
            submission = replace(submission, known=found.lines[:1])
    return _with_one_par(results)


def _read_text(file: str) -> str:
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
            data = stream.read(_MAX_BYTES + 1)
    except OSError as error:
        raise _Unreadable(f"Cannot read it: {error.strerror}.") from None
    if len(data) > _MAX_BYTES:
        raise _Unreadable(f"It is larger than {_MAX_BYTES // 2**20} MiB.")
    # A title in some other encoding should not cost a file its moves.
    text = data.decode(json.detect_encoding(data), errors="replace")
    if "\0" in text:
        raise _Unreadable("It is not plain text in UTF-8 or UTF-16.")
    return text


def _with_one_par(results: list[Result]) -> list[Result]:
    """On a large card a later file may lower the par. All are scored against the same."""
    pars = [result.review.par for result in results if result.review]
    if not pars:
        return results
    best = show_par(Par.of(min(par.length for par in pars), *(par.lower_bound for par in pars)))

    def rescored(each: Review) -> Review:
        lost = each.lost + each.par.length - best.length
        return each.model_copy(update={"par": best, "lost": lost})

    return [
        each._replace(review=rescored(each.review)) if each.review else each for each in results
    ]

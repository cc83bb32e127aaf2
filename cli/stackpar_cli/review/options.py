"""The command's flags and a row's `setup`, checked as `POST /reviews` checks its body."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from math import isnan
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from stackpar_cli.common import as_flag
from stackpar_models.base import in_plain_words, without_nulls
from stackpar_models.games import PRESENTERS
from stackpar_models.options import ListedMoves
from stackpar_models.problems import Refusal
from stackpar_models.reviews import ReviewRequest, submission_of
from stackpar_puzzles.errors import PuzzleError
from stackpar_puzzles.registry import PUZZLES
from stackpar_puzzles.review.verdict import Submission

Fields = dict[str, Any]

_PUZZLE_WITH = {
    "card": "abacostack",
    **dict.fromkeys(["blocks", "pegs", "target_peg", "start"], "hanoi"),
}
_DEEPEST_SETUP = 4
_ABOUT_PEGS = {"first_peg", "peg_names"}
_OPTION = re.compile(
    r"`(after|answer|template|peg_names|other_lines|target_peg|pegs)`|`?(first_peg)`?"
)
_REQUEST: TypeAdapter[ReviewRequest] = TypeAdapter(ReviewRequest)


class BadOptions(Exception):
    """Options that set no puzzle, or no way to read."""


class Task(NamedTuple):
    request: ReviewRequest
    submission: Submission[Any]

    def with_answer(self, answer: object) -> "Task":
        return self._replace(submission=replace(self.submission, moves=answer))


def as_fields(flags: Fields) -> Fields:
    """The flags that were given, as a request holds them. Raises `BadOptions`."""
    fields: Fields = without_nulls(flags)
    if "start" in fields:
        fields["start"] = _read_board(fields["start"])
    if "peg_names" in fields:
        fields["peg_names"] = fields["peg_names"].split(",")
    if "template" in fields:  # Windows has no way to type a line break into an argument.
        fields["template"] = fields["template"].replace("\\n", "\n")
    return fields


def task_of_flags(flags: Fields) -> Task:
    """It lacks only its moves. Raises `BadOptions`."""
    if not (puzzle := _puzzle_of(flags)):
        raise BadOptions("Say what the moves should solve: --card BAA-ABB-CCC, or --blocks 3.")
    return _checked(flags | {"puzzle": puzzle, "moves": ""}, as_flag)


def check_flags_for_rows(flags: Fields) -> None:
    """The rows may add a puzzle, or what it needs. Raises `BadOptions`."""
    shared = {name: value for name, value in flags.items() if name in ListedMoves.model_fields}
    try:
        ListedMoves.model_validate(shared | {"moves": ""})
    except ValidationError as error:
        raise BadOptions(_explain(error, None, as_flag)) from None
    if flags.keys() & _PUZZLE_WITH.keys() - {"start"}:
        task_of_flags(flags)


def task_of_row(flags: Fields, setup: Fields, moves: object, field: str) -> Task:
    """Raises `BadOptions`."""
    if "moves" in setup:
        raise BadOptions(f"`moves` does not belong in `setup`. The answer goes in `{field}`.")
    setup = without_nulls(_as_it_was_meant(setup))
    named = setup.get("puzzle") or flags.get("puzzle") or _puzzle_of(setup) or _puzzle_of(flags)
    if not named:
        raise BadOptions("No puzzle is set. Give the row a `setup`, or give --card or --blocks.")

    def name_of(name: str) -> str:
        return as_flag(name) if name in flags and name not in setup else f"`setup.{name}`"

    applying = _flags_that_apply(flags, str(named).strip().lower(), setup)
    return _checked(applying | setup | {"puzzle": named, "moves": ""}, name_of).with_answer(moves)


def _as_it_was_meant(value: Any, depth: int = _DEEPEST_SETUP) -> Any:
    """A data frame turns 2 into 2.0, and null into NaN, in a column that has gaps."""
    if isinstance(value, float):
        return int(value) if value.is_integer() else None if isnan(value) else value
    if isinstance(value, list) and depth:
        return [_as_it_was_meant(each, depth - 1) for each in value]
    if isinstance(value, dict) and depth:
        return {name: _as_it_was_meant(each, depth - 1) for name, each in value.items()}
    return value


def in_flags(text: str) -> str:
    """With the fields that a message names turned into the command's flags."""
    return _OPTION.sub(lambda option: as_flag(option[1] or option[2]), text)


def _puzzle_of(fields: Fields) -> str | None:
    implied = (puzzle for name, puzzle in _PUZZLE_WITH.items() if name in fields)
    return fields.get("puzzle") or next(implied, None)


def _flags_that_apply(flags: Fields, puzzle: str, setup: Fields) -> Fields:
    """One file may mix puzzles, and a row may have its own way to name the pegs."""
    if puzzle not in PRESENTERS:
        return {}
    known = set(PRESENTERS[puzzle].review_request.model_fields)
    if setup.keys() & _ABOUT_PEGS or "from" not in PUZZLES[puzzle].notation.finder.columns:
        known -= _ABOUT_PEGS
    return {name: value for name, value in flags.items() if name in known}


def _checked(body: Fields, name_of: Callable[[str], str]) -> Task:
    try:
        request = _REQUEST.validate_python(body)
        return Task(request, submission_of(request))
    except ValidationError as error:
        raise BadOptions(_explain(error, body["puzzle"], name_of)) from None
    except PuzzleError as error:
        raise BadOptions(f"{name_of(error.field)}: {error}" if error.field else error) from None
    except Refusal as error:
        raise BadOptions(error) from None


def _read_board(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise BadOptions('--start must be a board in JSON, such as "[[2,3],[],[1]]".') from None


def _explain(error: ValidationError, puzzle: object, name_of: Callable[[str], str]) -> str:
    fault = error.errors()[0]
    path = fault["loc"][1:] if puzzle else fault["loc"]  # A union's error begins with its tag.
    option = name_of(str(path[0] if path else fault["ctx"]["field"]))
    if fault["loc"] and not path:
        return f"{option} is not for {puzzle}."
    if fault["type"] == "missing":
        return f"{option} lacks {path[-1]}." if path[1:] else f"{puzzle} needs {option}."
    return f"{option}: {in_plain_words(fault['msg'])}"

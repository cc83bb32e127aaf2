"""The command's flags and a row's `setup`, checked as `POST /reviews` checks its body."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import typer
from pydantic import ValidationError

from stackpar.setups import BadSetup, Checked, check, explain
from stackpar.values import as_json
from stackpar_cli.common import as_flag
from stackpar_models.base import without_nulls
from stackpar_models.games import PRESENTERS
from stackpar_models.options import ListedMoves
from stackpar_puzzles.registry import PUZZLES

Fields = dict[str, Any]

_PUZZLE_WITH = {
    "card": "abacostack",
    **dict.fromkeys(["blocks", "pegs", "target_peg", "start"], "hanoi"),
}
_ABOUT_PEGS = {"first_peg", "peg_names"}
_OPTION = re.compile(
    r"`(after|answer|template|peg_names|other_lines|target_peg|pegs)`|`?(first_peg)`?"
)


class BadOptions(Exception):
    """Options that set no puzzle, or no way to read."""


@contextmanager
def as_usage_error() -> Iterator[None]:
    try:
        yield
    except BadOptions as reason:
        raise typer.BadParameter(in_flags(str(reason))) from None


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


def task_of_flags(flags: Fields) -> Checked:
    """Raises `BadOptions`."""
    if not (puzzle := _puzzle_of(flags)):
        raise BadOptions("Say what is to be solved: --card BAA-ABB-CCC, or --blocks 3.")
    return _checked(flags | {"puzzle": puzzle}, as_flag)


def check_flags_for_rows(flags: Fields) -> None:
    """The rows may add a puzzle, or what it needs. Raises `BadOptions`."""
    shared = {name: value for name, value in flags.items() if name in ListedMoves.model_fields}
    try:
        ListedMoves.model_validate(shared | {"moves": ""})
    except ValidationError as error:
        raise _reworded(explain(error), as_flag) from None
    if flags.keys() & _PUZZLE_WITH.keys() - {"start"}:
        task_of_flags(flags)


def task_of_row(flags: Fields, setup: Fields, field: str) -> Checked:
    """Raises `BadOptions`."""
    if "moves" in setup:
        raise BadOptions(f"`moves` does not belong in `setup`. The answer goes in `{field}`.")
    setup = without_nulls(as_json(setup))
    named = setup.get("puzzle") or flags.get("puzzle") or _puzzle_of(setup) or _puzzle_of(flags)
    if not named:
        raise BadOptions("No puzzle is set. Give the row a `setup`, or give --card or --blocks.")

    def name_of(name: str) -> str:
        return as_flag(name) if name in flags and name not in setup else f"`setup.{name}`"

    applying = _flags_that_apply(flags, str(named).strip().lower(), setup)
    return _checked(applying | setup | {"puzzle": named}, name_of)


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


def _checked(fields: Fields, name_of: Callable[[str], str]) -> Checked:
    try:
        return check(fields)
    except BadSetup as error:
        raise _reworded(error, name_of) from None


def _reworded(error: BadSetup, name_of: Callable[[str], str]) -> BadOptions:
    return BadOptions(str(error).replace(f"`{error.field}`", name_of(error.field)))


def _read_board(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise BadOptions('--start must be a board in JSON, such as "[[2,3],[],[1]]".') from None

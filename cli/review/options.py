"""The command's options, checked as `POST /reviews` checks its body."""

import json
from typing import Any

from pydantic import TypeAdapter, ValidationError

from api.solving.submissions import submission_of
from models.base import without_nulls
from models.problems import Refusal
from models.reviews import ReviewRequest
from puzzles.errors import NoPegs, PuzzleError
from puzzles.review import Submission

_PUZZLE_WITH = {"card": "abacostack", "blocks": "hanoi", "target_peg": "hanoi", "start": "hanoi"}


class BadOptions(Exception):
    """Options that set no puzzle."""


def read_options(options: dict[str, Any]) -> tuple[str, Submission[Any]]:
    """The puzzle's name, and a submission that lacks only its moves."""
    body: dict[str, Any] = without_nulls(options)
    implied = (puzzle for name, puzzle in _PUZZLE_WITH.items() if name in body)
    if not body.setdefault("puzzle", next(implied, None)):
        raise BadOptions("Say what the moves should solve: --card BAA-ABB-CCC, or --blocks 3.")
    if "start" in body:
        body["start"] = _read_board(body["start"])
    try:
        request: ReviewRequest = TypeAdapter(ReviewRequest).validate_python(body | {"moves": ""})
        return request.puzzle, submission_of(request)
    except ValidationError as error:
        raise BadOptions(_explain(error, body["puzzle"])) from None
    except NoPegs as error:
        raise BadOptions(f"--first-peg: {error}") from None
    except (PuzzleError, Refusal) as error:
        raise BadOptions(str(error)) from None


def _read_board(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise BadOptions('--start must be a board in JSON, such as "[[2,3],[],[1]]".') from None


def _explain(error: ValidationError, puzzle: str) -> str:
    fault = error.errors()[0]
    _tag, *path = fault["loc"]
    option = "--" + str(path[0] if path else fault["ctx"]["field"]).replace("_", "-")
    if not path:
        return f"{option} is not for {puzzle}."
    if fault["type"] == "missing":
        return f"{option} lacks {path[-1]}." if path[1:] else f"{puzzle} needs {option}."
    return f"{option}: {fault['msg'].replace('Input should', 'Must').rstrip('.')}."

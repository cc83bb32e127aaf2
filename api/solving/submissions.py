"""From a request for a review to what the reviewer takes. `stackpar review` uses this too."""

from collections.abc import Sequence
from typing import Any

from models.options import ReviewOptions
from models.reviews import ReviewRequest
from puzzles.registry import PUZZLES
from puzzles.review import Submission


def submission_of(request: ReviewRequest) -> Submission[Any]:
    PUZZLES[request.puzzle].numbered_from(request.first_peg)  # Any refusal comes before the wait.
    return submit(request, *request.ends(), request.moves, request.first_peg)


def submit(
    options: ReviewOptions, start: Any, goal: Any, moves: str | Sequence[object], first_peg: int = 0
) -> Submission[Any]:
    shown = slice(options.offset, options.offset + options.limit)
    return Submission(start, goal, moves, first_peg, options.seconds, shown, options.options)

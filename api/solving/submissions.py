"""From a request for a review to what the reviewer takes. `stackpar review` uses this too."""

from typing import Any

from models.options import ReviewOptions
from models.reviews import ReviewRequest
from puzzles.listings.listing import Reading
from puzzles.registry import PUZZLES
from puzzles.review import Submission


def submission_of(request: ReviewRequest) -> Submission[Any]:
    reading = request.reading()
    reading.check_for(PUZZLES[request.puzzle])  # Any refusal comes before the wait.
    return submit(request, *request.ends(), request.moves, reading)


def submit(
    options: ReviewOptions,
    start: Any,
    goal: Any,
    moves: object,
    reading: Reading,
) -> Submission[Any]:
    shown = slice(options.offset, options.offset + options.limit)
    return Submission(start, goal, moves, reading, options.seconds, shown, options.options)

"""Reviews from the fields of a request, without a server."""

from stackpar_cli.review.options import task_of_row
from stackpar_puzzles.registry import PUZZLES
from stackpar_puzzles.review.verdict import review

TWO_BLOCKS = "0>1\n0>2\n1>2"


def judged(moves, **setup):
    """Of two blocks, unless the fields set another puzzle."""
    setup = setup if "card" in setup else {"blocks": 2, **setup}
    task = task_of_row({}, setup, moves, "moves")
    return review(PUZZLES[task.request.puzzle], task.submission)


def outcome(moves, **setup):
    found = judged(moves, **setup)
    return found.verdict, found.move_count


def advice_on(moves, **setup):
    return " ".join(judged(moves, **setup).advice)

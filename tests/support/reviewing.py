"""Reviews from the fields of a request, without a server."""

from stackpar.answers import review_of
from stackpar_cli.review.options import task_of_row

TWO_BLOCKS = "0>1\n0>2\n1>2"


def judged(moves, **setup):
    """Of two blocks, unless the fields set another puzzle."""
    setup = setup if "card" in setup else {"blocks": 2, **setup}
    return review_of(task_of_row({}, setup, "moves"), moves)


def outcome(moves, **setup):
    found = judged(moves, **setup)
    return found.verdict, found.move_count


def advice_on(moves, **setup):
    return " ".join(judged(moves, **setup).advice)

"""Word that a stored bound was false, on its way to this worker's solver processes."""

import logging

count = 0
"""A process that has heard of fewer checks its tables again before its next search."""
_log = logging.getLogger("stackpar.solver")


def report(goal: str, lower_bound: int, length: int) -> None:
    global count
    count += 1
    _log.error(
        "The lower bound of %d for %s is false, since %d moves solve it. It is withdrawn, "
        "and the solver's tables are checked again.",
        *(lower_bound, goal, length),
    )

"""Solutions, and the solver's start in the caller's process."""

import math
import os
from pathlib import Path
from typing import Any

from stackpar.setups import BadSetup, Setup, check
from stackpar.values import as_json
from stackpar_models.solutions import Solution
from stackpar_puzzles import puzzle as puzzles
from stackpar_puzzles.forks import lock_that_forks_wait_for
from stackpar_puzzles.puzzle import AnyPuzzle, SolverSettings
from stackpar_puzzles.review.scoring import Question

_ready: set[str] = set()
_starting = lock_that_forks_wait_for()


def solve(setup: Setup, seconds: float = 5) -> Solution:
    """The whole solution: its `moves`, its `length`, whether it is `optimal`, and a `lower_bound`.

    It is a proven shortest, unless a search in AbacoStack uses up the `seconds` first.
    """
    return solution_of(check(setup).question, seconds)


def solution_of(question: Question, seconds: float) -> Solution:
    if type(seconds := as_json(seconds)) not in (int, float) or not 0 < seconds < math.inf:
        raise BadSetup("`seconds`: Must be a number above 0.", "seconds")
    found = search(question.puzzle, question.start, question.goal, seconds)
    return Solution(
        moves=[step.move for step in found.steps_from(0)],
        length=found.par.length,
        optimal=found.par.optimal,
        lower_bound=found.par.lower_bound,
        boards=None,
    )


def search(puzzle: AnyPuzzle, start: Any, goal: Any, seconds: float) -> puzzles.Solution[Any]:
    make_ready(puzzle, goal)
    return puzzle.solver.solve(start, goal, seconds)


def make_ready(puzzle: AnyPuzzle, goal: Any) -> None:
    """Or a search's seconds would be spent on compiling. It uses tables, but builds none."""
    if puzzle.name in _ready or puzzle.solver.method(goal).is_exact:
        return
    with _starting:
        if puzzle.name not in _ready:
            folder = os.environ.get("STACKPAR_TABLES_FOLDER")
            settings = SolverSettings(Path(folder) if folder else None, make_tables=False)
            puzzle.solver.configure(settings)
            puzzle.solver.warm_up()
            _ready.add(puzzle.name)

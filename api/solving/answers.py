"""From what the solver found to the schemas that show it. `stackpar review` uses this too."""

from itertools import islice
from typing import Any

from models.common import show_par
from models.games import PRESENTERS
from models.options import SolutionOptions
from models.reviews import PassedOverLine, ReadAs, RejectedLine, Review, ReviewStep
from models.solutions import MoveOption, Solution
from puzzles import puzzle, review


def show_solution(name: str, solution: puzzle.Solution[Any], options: SolutionOptions) -> Solution:
    par = solution.par
    steps = list(islice(solution.steps_from(min(options.offset, par.length)), options.limit))
    show_board = PRESENTERS[name].show_board
    # Validating ten thousand boards would take longer than finding them.
    return Solution.model_construct(
        moves=[step.move for step in steps],
        length=par.length,
        optimal=par.optimal,
        lower_bound=par.lower_bound,
        boards=[show_board(step.board) for step in steps] if options.boards else None,
    )


def show_options(options: list[review.Option] | None) -> list[MoveOption] | None:
    if options is None:
        return None
    return [
        MoveOption(move=move, moves_left=left.length, optimal=left.optimal)
        for move, left in options
    ]


def show_review(name: str, found: review.Review[Any], with_boards: bool) -> Review:
    show_board = PRESENTERS[name].show_board
    rejected = found.rejected and RejectedLine(index=found.move_count, **found.rejected._asdict())
    steps = [
        ReviewStep(
            number=number,
            move=step.move,
            moves_left=left.length,
            optimal=left.optimal,
            lost=lost,
            better=better,
            board=show_board(step.board) if with_boards else None,
        )
        for number, step, left, lost, better in found.steps
    ]
    return Review(
        verdict=found.verdict,
        score=found.score,
        advice=found.advice,
        solved=found.solved,
        read_as=ReadAs(**found.read_as._asdict()),
        move_count=found.move_count,
        rejected=rejected,
        passed_over=[PassedOverLine(**each._asdict()) for each in found.passed_over],
        board=show_board(found.board),
        par=show_par(found.par),
        moves_left=found.left.length,
        lost=found.lost,
        first_mistake=found.first_mistake,
        exact=found.exact,
        steps=steps,
        options=show_options(found.options),
    )

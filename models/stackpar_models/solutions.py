"""Hints and solutions."""

from itertools import islice
from typing import Any, Literal

from pydantic import Field

from stackpar_models.base import Answer, Body, Omissible
from stackpar_models.games import PRESENTERS, Board, Game
from stackpar_models.options import SolutionOptions
from stackpar_puzzles import puzzle
from stackpar_puzzles.review.verdict import Option


class GameSolutionRequest(SolutionOptions):
    """Which solution of a game to give."""

    origin: Literal["current", "start"] = Field(default="current", alias="from")
    """The board to solve from. `start` also works when the game is over."""


class Solution(Answer):
    """A way to the goal."""

    moves: list[str]
    """The part of the solution that `offset` and `limit` chose."""
    length: int
    """The number of moves in the whole solution."""
    optimal: bool
    """Whether it is proven that no solution is shorter."""
    lower_bound: int
    """No solution is shorter than this."""
    boards: Omissible[list[Board]]
    """If asked for, the board after each of `moves`."""


class HintRequest(Body):
    """What to add to a hint."""

    options: bool = False
    """Whether to rate every legal move as well."""


class MoveOption(Answer):
    """A legal move, rated."""

    move: str
    """The move."""
    moves_left: int
    """The distance to the goal after it."""
    optimal: bool
    """Whether that is proven. If not, it is the best known."""


class Hint(Answer):
    """The best known move. Following hints always wins."""

    move: str
    """The move to play. The hint does not play it."""
    moves_left: int
    """The moves to the goal, this one included."""
    optimal: bool
    """Whether it is proven that no fewer will do."""
    game: Game
    """The game, now `assisted`."""
    options: Omissible[list[MoveOption]]
    """If asked for, every legal move, best first."""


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


def show_options(options: list[Option] | None) -> list[MoveOption] | None:
    if options is None:
        return None
    return [
        MoveOption(move=move, moves_left=left.length, optimal=left.optimal)
        for move, left in options
    ]

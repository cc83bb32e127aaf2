"""Hints and solutions."""

from typing import Literal

from pydantic import Field

from models.base import Answer, Body, Omissible
from models.games import Board, Game
from models.options import SolutionOptions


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

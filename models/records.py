"""A game as the service handles it, with its boards in the puzzle's compact text."""

from datetime import datetime
from typing import Literal, NamedTuple

from puzzles.puzzle import AnyPuzzle, Par
from puzzles.registry import PUZZLES

Status = Literal["playing", "solved", "quit"]


class Setup(NamedTuple):
    """All that a new game is made from."""

    puzzle: str
    settings: str
    """The puzzle's settings schema, as JSON."""
    start: str
    goal: str


class GameRecord(NamedTuple):
    """A frozen copy of a row of `games`, at a small part of a table object's cost."""

    number: int
    id: str
    owner: str
    puzzle: str
    settings: str
    start: str
    goal: str
    board: str
    status: Status
    attempt: int
    move_count: int
    best: int | None
    assisted: bool
    par_length: int
    par_lower_bound: int
    version: int
    created_at: datetime
    updated_at: datetime

    @property
    def rules(self) -> AnyPuzzle:
        return PUZZLES[self.puzzle]

    @property
    def par(self) -> Par:
        return Par(self.par_length, self.par_lower_bound)

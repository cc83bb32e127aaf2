"""A solution that is short enough to be written out and kept."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Generic

from stackpar_puzzles.puzzle import BoardT, MoveT, Par, Puzzle, Solution, Step


@dataclass(frozen=True)
class Line(Generic[BoardT]):
    """Steps from `start` to the goal, and a proven bound on every other way there."""

    start: BoardT
    steps: tuple[Step[BoardT], ...]
    lower_bound: int

    def __post_init__(self) -> None:
        if self.lower_bound > len(self.steps):  # The steps themselves show that it is false.
            object.__setattr__(self, "lower_bound", 0)

    @classmethod
    def of(cls, start: BoardT, solution: Solution[BoardT]) -> "Line[BoardT]":
        return cls(start, tuple(solution.steps_from(0)), solution.par.lower_bound)

    @property
    def par(self) -> Par:
        return Par(len(self.steps), self.lower_bound)

    @property
    def moves(self) -> list[str]:
        return [step.move for step in self.steps]

    def steps_from(self, offset: int) -> Iterator[Step[BoardT]]:
        return iter(self.steps[offset:])

    def with_bounds(self, *bounds: int) -> "Line[BoardT]":
        """With the highest of its own bound and these, but for any that it shows to be false."""
        par = Par.of(len(self.steps), self.lower_bound, *bounds)
        return replace(self, lower_bound=par.lower_bound)

    def rest_from(self, board: BoardT) -> "Line[BoardT] | None":
        """What is left of the line for a player at `board`, or None if that is off the line."""
        boards = [self.start, *(step.board for step in self.steps)]
        for walked in reversed(range(len(boards))):
            if boards[walked] == board:
                # A shortcut from here would be a shortcut from the start, so the bound carries on.
                return Line(board, self.steps[walked:], max(0, self.lower_bound - walked))
        return None


def replay(
    puzzle: Puzzle[BoardT, MoveT], start: BoardT, moves: Iterable[str], lower_bound: int
) -> Line[BoardT]:
    """The line that `moves` trace. It goes through the rules, so a wrong move raises."""
    steps = []
    board = start
    for move in moves:
        board = puzzle.rules.play(board, puzzle.notation.read_move(move, board, 0))
        steps.append(Step(move, board))
    return Line(start, tuple(steps), lower_bound)


def best_of(lines: list[Line[BoardT]]) -> Line[BoardT]:
    """Of lines from one board, the first of the shortest, with the best bound that it leaves."""
    shortest = min(lines, key=lambda line: len(line.steps))
    return shortest.with_bounds(*(line.lower_bound for line in lines))

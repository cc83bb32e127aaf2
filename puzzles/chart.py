"""What is known of the distances to one goal, for a puzzle that must search for them.

Every move can be taken back, so the distances of two neighbouring boards differ by one at most.
What a search shows of one board therefore spreads to all that are linked with it by known moves.
"""

import sys
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice, pairwise
from typing import Any, Generic

from puzzles.puzzle import BoardT, Par, Puzzle, Solution, Step


@dataclass(eq=False, slots=True)
class _Place(Generic[BoardT]):
    board: BoardT
    least: int = 1
    most: int = sys.maxsize
    onward: "_Place[BoardT] | None" = None
    """The neighbour through which the goal is `most` moves away."""
    neighbours: "list[_Place[BoardT]]" = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class _Way(Generic[BoardT]):
    puzzle: Puzzle[BoardT, Any]
    start: _Place[BoardT]

    @property
    def par(self) -> Par:
        return Par(self.start.most, self.start.least)

    def steps_from(self, offset: int) -> Iterator[Step[BoardT]]:
        return islice(self._steps(), offset, None)

    def _steps(self) -> Iterator[Step[BoardT]]:
        here = self.start
        while there := here.onward:
            moves = self.puzzle.legal_moves(here.board)
            move = next(each for each in moves if self.puzzle.play(here.board, each) == there.board)
            yield Step(str(move), there.board)
            here = there


class Chart(Generic[BoardT]):
    def __init__(self, puzzle: Puzzle[BoardT, Any], goal: BoardT) -> None:
        self._puzzle, self._places = puzzle, {goal: _Place(goal, least=0, most=0)}
        self.has_refuted_a_bound = False

    def add_walk(self, boards: Iterable[BoardT], lower_bound: int = 0) -> None:
        """Boards that are a move apart, and a proven bound on the distance of the first."""
        places = [self._place_of(board) for board in boards]
        places[0].least = max(places[0].least, lower_bound)
        for here, there in pairwise(places):
            if there not in here.neighbours:
                here.neighbours.append(there)
                there.neighbours.append(here)
        if not _spread(reversed(places)):
            self._forget_bounds()

    def add_solution(self, start: BoardT, solution: Solution[BoardT]) -> None:
        boards = (step.board for step in solution.steps_from(0))
        self.add_walk([start, *boards], solution.par.lower_bound)

    def reaches_goal(self, board: BoardT) -> bool:
        return self._places[board].most < sys.maxsize

    def solution(self, board: BoardT) -> Solution[BoardT]:
        """The best that is known, from a board that reaches the goal."""
        return _Way(self._puzzle, self._places[board])

    def _forget_bounds(self) -> None:
        """One was false, and there is no telling which others it has spread to."""
        self.has_refuted_a_bound = True
        self._puzzle.distrust()
        for place in self._places.values():
            place.least = min(1, place.most)

    def _place_of(self, board: BoardT) -> _Place[BoardT]:
        return self._places.get(board) or self._places.setdefault(board, _Place(board))


def _spread(places: Iterable[_Place[BoardT]]) -> bool:
    """Tell whether the bounds agree with the known ways to the goal."""
    changed, agree = deque(places), True
    while changed:
        here = changed.popleft()
        agree &= here.least <= here.most
        for there in here.neighbours:
            if there.most > here.most + 1 or there.least < here.least - 1:
                changed.append(there)
                there.least = max(there.least, here.least - 1)
                if there.most > here.most + 1:
                    there.most, there.onward = here.most + 1, here
    return agree

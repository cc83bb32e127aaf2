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

from stackpar_puzzles.puzzle import BoardT, Par, Puzzle, Solution, Step


@dataclass(eq=False, slots=True)
class _Node(Generic[BoardT]):
    board: BoardT
    lower: int = 1
    upper: int = sys.maxsize
    successor: "_Node[BoardT] | None" = None
    """The neighbour through which the goal is `upper` moves away."""
    step: Step[BoardT] | None = None
    """The move to the successor, once it has been asked for."""
    neighbours: "list[_Node[BoardT]]" = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class _Path(Generic[BoardT]):
    puzzle: Puzzle[BoardT, Any]
    start: _Node[BoardT]

    @property
    def par(self) -> Par:
        return Par(self.start.upper, self.start.lower)

    def steps_from(self, offset: int) -> Iterator[Step[BoardT]]:
        return islice(self._steps(), offset, None)

    def _steps(self) -> Iterator[Step[BoardT]]:
        here = self.start
        while there := here.successor:
            here.step = here.step or self._step_between(here.board, there.board)
            yield here.step
            here = there

    def _step_between(self, here: BoardT, there: BoardT) -> Step[BoardT]:
        moves = self.puzzle.rules.legal_moves(here)
        move = next(each for each in moves if self.puzzle.rules.play(here, each) == there)
        return Step(str(move), there)


class DistanceGraph(Generic[BoardT]):
    """Boards linked by known moves, each with a lower and an upper bound on its distance."""

    def __init__(self, puzzle: Puzzle[BoardT, Any], goal: BoardT) -> None:
        self._puzzle, self._nodes = puzzle, {goal: _Node(goal, lower=0, upper=0)}
        self.has_refuted_a_bound = False

    @property
    def board_count(self) -> int:
        return len(self._nodes)

    def add_walk(self, boards: Iterable[BoardT], lower_bound: int = 0) -> None:
        """Boards that are a move apart, and a proven bound on the distance of the first."""
        nodes = [self._node_of(board) for board in boards]
        nodes[0].lower = max(nodes[0].lower, lower_bound)
        for here, there in pairwise(nodes):
            if there not in here.neighbours:
                here.neighbours.append(there)
                there.neighbours.append(here)
        if not _propagate(reversed(nodes)):
            self._forget_bounds()

    def add_solution(self, start: BoardT, solution: Solution[BoardT]) -> None:
        boards = (step.board for step in solution.steps_from(0))
        self.add_walk([start, *boards], solution.par.lower_bound)

    def reaches_goal(self, board: BoardT) -> bool:
        return self._nodes[board].upper < sys.maxsize

    def solution(self, board: BoardT) -> Solution[BoardT]:
        """The best that is known, from a board that reaches the goal."""
        return _Path(self._puzzle, self._nodes[board])

    def _forget_bounds(self) -> None:
        """One was false, and there is no telling which others it has spread to."""
        self.has_refuted_a_bound = True
        self._puzzle.solver.distrust()
        for node in self._nodes.values():
            node.lower = min(1, node.upper)

    def _node_of(self, board: BoardT) -> _Node[BoardT]:
        return self._nodes.get(board) or self._nodes.setdefault(board, _Node(board))


def _propagate(nodes: Iterable[_Node[BoardT]]) -> bool:
    """Tell whether the bounds agree with the known ways to the goal."""
    changed, agree = deque(nodes), True
    while changed:
        here = changed.popleft()
        agree &= here.lower <= here.upper
        for there in here.neighbours:
            if there.upper > here.upper + 1 or there.lower < here.lower - 1:
                changed.append(there)
                there.lower = max(there.lower, here.lower - 1)
                if there.upper > here.upper + 1:
                    there.upper, there.successor, there.step = here.upper + 1, here, None
    return agree

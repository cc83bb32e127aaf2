"""Which boards of a game are searched, and for how long, to find its distances in limited time."""

import time
from collections.abc import Callable, Sequence
from typing import Any, Generic

from stackpar_puzzles.puzzle import BoardT, Method, Puzzle
from stackpar_puzzles.review.distance_graph import DistanceGraph

# Where proofs are slow: the share of the time for each end of the game and for a board between.
_END_SHARE, _MIDDLE_SHARE = 0.25, 0.01
# So many boards along such a game are searched even without a proof, to shape its plot.
_SAMPLES = 12
# Halving more moves than this would settle none, and only keep the first ones waiting.
_WIDEST_SPAN = 128


class SearchScheduler(Generic[BoardT]):
    def __init__(
        self,
        puzzle: Puzzle[BoardT, Any],
        goal: BoardT,
        graph: DistanceGraph[BoardT],
        deadline: float,
        stop: Callable[[], bool],
    ) -> None:
        self._graph = graph
        self._puzzle, self._goal, self._deadline, self._stop = puzzle, goal, deadline, stop
        self._is_quick = puzzle.solver.method(goal) is Method.QUICK_SEARCH
        self._seconds = deadline - time.monotonic()
        self._overrun = 0.0

    def run(self, boards: Sequence[BoardT], beside_last: Sequence[BoardT]) -> None:
        """Measure a game's boards, and some that are a move from its last. The ends come first."""
        self._graph.add_walk(boards, self._puzzle.solver.known_par(boards[0], self._goal) or 0)
        for board in beside_last:
            self._graph.add_walk([boards[-1], board])
        for board in dict.fromkeys([boards[-1], boards[0]]):
            self._search(board, _END_SHARE)
        for board in beside_last:
            if self._has_time():
                self._search(board, _MIDDLE_SHARE)
        span = _WIDEST_SPAN if self._is_quick else len(boards)
        for first in range(0, len(boards), span):
            self._bisect(boards, first, min(first + span + 1, len(boards)))
        if self._has_time():
            # The nearer the goal, the likelier a proof.
            for board in sorted(dict.fromkeys([*boards, *beside_last]), key=self._length_from):
                if self._has_time():
                    self._search(board, share=1)

    def _bisect(self, boards: Sequence[BoardT], first: int, last: int) -> None:
        """Settle the boards between these two. Between proofs with no mistake, that is free."""
        middle = (first + last) // 2
        if first < middle and self._has_time():
            is_proven = self._search(boards[middle], _MIDDLE_SHARE)
            if is_proven or last - first > 2 * len(boards) / _SAMPLES:
                self._bisect(boards, first, middle)
                self._bisect(boards, middle, last)

    def _search(self, board: BoardT, share: float) -> bool:
        """Tell whether the board's distance is proven now."""
        known = self._graph.solution(board) if self._graph.reaches_goal(board) else None
        if known is None or not known.par.optimal:
            began = time.monotonic()
            left = max(0, self._deadline - began)
            seconds = left if self._is_quick else min(left, share * self._seconds)
            found = self._puzzle.solver.solve(
                board, self._goal, seconds, stop=self._stop, known=known
            )
            self._graph.add_solution(board, found)
            self._overrun = max(0, time.monotonic() - began - seconds)
        return self._graph.solution(board).par.optimal

    def _length_from(self, board: BoardT) -> int:
        return self._graph.solution(board).par.length

    def _has_time(self) -> bool:
        """A search's opening does not look at the clock, so there must be room for one."""
        return time.monotonic() + self._overrun < self._deadline and not self._stop()

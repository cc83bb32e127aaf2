"""The shortest solution on four or five pegs. No formula is known for it, so a table is read."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice

from stackpar_puzzles.hanoi import tables
from stackpar_puzzles.hanoi.rules import (
    DEFAULT_PEGS,
    Board,
    count_blocks,
    is_tower_complete,
    legal_moves,
    make_move,
    tower_peg,
)
from stackpar_puzzles.puzzle import Par, Step, never


@cache
def tower_par(blocks: int, pegs: int) -> int:
    """The Frame-Stewart number: park some blocks, carry the rest without that peg, and follow.

    The tests compare it with the tables for every size that can be played.
    """
    if pegs == DEFAULT_PEGS or blocks == 1:
        return (1 << blocks) - 1
    return min(
        2 * tower_par(parked, pegs) + tower_par(blocks - parked, pegs - 1)
        for parked in range(1, blocks)
    )


def known_par(start: Board, goal: Board) -> int | None:
    """That of a whole tower, which needs no table."""
    if not any(is_tower_complete(start, peg) for peg in range(len(start))):
        return None
    return 0 if start == goal else tower_par(count_blocks(start), len(start))


def rank_of(board: Board, target: int) -> int:
    """The pegs are counted from the target's on, so that one table serves every target."""
    pegs = len(board)
    return sum(
        (peg - target) % pegs * int(pegs ** (block - 1))
        for peg, blocks in enumerate(board)
        for block in blocks
    )


def board_at(rank: int, blocks: int, pegs: int, target: int) -> Board:
    """The inverse of `rank_of`."""
    board: list[list[int]] = [[] for _ in range(pegs)]
    for block in range(1, blocks + 1):
        rank, digit = divmod(rank, pegs)
        board[(digit + target) % pegs].append(block)
    return tuple(map(tuple, board))


class TabledSolution:
    """Of the shortest ones, it is the same whichever table is at hand."""

    def __init__(self, start: Board, goal: Board, stop: Callable[[], bool] = never) -> None:
        """Raises `Stopped`."""
        self._start, self._target = start, tower_peg(goal)
        misplaced = (
            blocks[-1] for peg, blocks in enumerate(start) if blocks and peg != self._target
        )
        self._distances = tables.distances(len(start), max(misplaced, default=0), stop)
        length = self._distances[rank_of(start, self._target)]
        self.par = Par(length, lower_bound=length)

    def steps_from(self, offset: int) -> Iterator[Step[Board]]:
        return islice(self._steps(), offset, None)

    def _steps(self) -> Iterator[Step[Board]]:
        board = self._start
        for left in reversed(range(self.par.length)):
            choices = (Step(str(move), make_move(board, move)) for move in legal_moves(board))
            step = next(each for each in choices if self._is_at(each.board, left))
            yield step
            board = step.board

    def _is_at(self, board: Board, distance: int) -> bool:
        # Beyond the table, a block has left home that no shortest solution moves.
        rank = rank_of(board, self._target)
        return rank < len(self._distances) and self._distances[rank] == distance

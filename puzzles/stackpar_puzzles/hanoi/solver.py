"""The shortest solution from any legal board on three pegs, by formula.

The largest misplaced block must move exactly once, and for that all smaller blocks must stand as a
tower on the third peg. Applying this from the largest block down splits the solution into stages.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from stackpar_puzzles.hanoi.notation import decode, pegs_by_block
from stackpar_puzzles.hanoi.rules import PEGS, Board, Move, make_move, tower_peg
from stackpar_puzzles.puzzle import Par, Step


class _Stage(NamedTuple):
    """Move one block, then bring the tower of all smaller ones onto it."""

    block: int
    move: Move

    @property
    def length(self) -> int:
        return 1 << (self.block - 1)

    @property
    def spare(self) -> int:
        return sum(PEGS) - self.move.source - self.move.target


def _stages(board: Board, target: int) -> list[_Stage]:
    """The stages in the order in which they are played."""
    stages = []
    pegs = pegs_by_block(board)
    for block in range(len(pegs), 0, -1):
        if pegs[block] != target:
            stages.append(_Stage(block, Move(pegs[block], target)))
            target = stages[-1].spare
    return stages[::-1]


def distance(board: Board, goal: Board) -> int:
    """The lengths of the `_stages` together, without making them, since every score asks."""
    moves, target, pegs = 0, tower_peg(goal), pegs_by_block(board)
    for block in range(len(pegs), 0, -1):
        if pegs[block] != target:
            moves, target = moves + (1 << (block - 1)), sum(PEGS) - pegs[block] - target
    return moves


def board_after(board: Board, goal: Board, moves: int) -> Board:
    """The board that many moves into the shortest solution, in O(blocks)."""
    pegs = pegs_by_block(board)
    target = tower_peg(goal)
    left = max(0, distance(board, goal) - moves)
    tower = None  # Once a block has moved, all smaller ones set out from a tower on this peg.
    for block in range(len(pegs), 0, -1):
        source = pegs[block] if tower is None else tower
        stage = _Stage(block, Move(source, target))
        if source == target:
            pegs[block] = source
        elif left >= stage.length:
            pegs[block], target, left = source, stage.spare, left - stage.length
        else:
            pegs[block], tower = target, stage.spare
    return decode("".join(str(pegs[block]) for block in sorted(pegs)))


def _tower_moves(blocks: int, source: int, target: int) -> Iterator[Move]:
    if blocks:
        spare = sum(PEGS) - source - target
        yield from _tower_moves(blocks - 1, source, spare)
        yield Move(source, target)
        yield from _tower_moves(blocks - 1, spare, target)


def moves_to(board: Board, goal: Board) -> Iterator[Move]:
    """The shortest solution, produced as it is read."""
    for stage in _stages(board, tower_peg(goal)):
        yield stage.move
        yield from _tower_moves(stage.block - 1, stage.spare, stage.move.target)


@dataclass(frozen=True)
class ShortestSolution:
    """Up to a million moves, any part of which can be read without the rest."""

    start: Board
    goal: Board

    @property
    def par(self) -> Par:
        length = distance(self.start, self.goal)
        return Par(length, lower_bound=length)

    def steps_from(self, offset: int) -> Iterator[Step[Board]]:
        board = board_after(self.start, self.goal, offset)
        for move in moves_to(board, self.goal):
            board = make_move(board, move)
            yield Step(str(move), board)

"""Turning lifts and drops into the single moves that the rules know."""

from collections.abc import Sequence
from itertools import pairwise

from stackpar_puzzles.abacostack.rules import EMPTY, Board, Move, Size, make_move
from stackpar_puzzles.abacostack.solver.encoding import Position, unpack


def occupied(board: Board) -> list[int]:
    """The positions of the top row that hold a bead."""
    return [position for position, bead in enumerate(board.top_row) if bead != EMPTY]


class MoveRecorder:
    """Plays moves through the rules, and remembers them."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.moves: list[Move] = []

    def play(self, position: int, direction: str) -> None:
        self.moves.append(Move(position, direction))
        self.board = make_move(self.board, self.moves[-1])

    def arrange(self, places: Sequence[int]) -> None:
        """Slide the beads of the top row to `places`, which ascend."""
        journeys = list(zip(occupied(self.board), places, strict=True))
        for source, place in journeys:
            for position in range(source, place, -1):
                self.play(position, "l")
        for source, place in reversed(journeys):
            for position in range(source, place):
                self.play(position, "r")

    def lift(self, stack: int, beads_to_the_left: int) -> None:
        """Lift a bead into the top row, so that this many of its beads are to the left."""
        self._clear_around(stack, beads_to_the_left, above=0)
        self.play(stack, "u")

    def drop(self, stack: int, beads_to_the_left: int) -> None:
        """Drop the bead of the top row that has this many beads to its left."""
        self._clear_around(stack, beads_to_the_left, above=1)
        self.play(stack, "d")

    def _clear_around(self, stack: int, left: int, above: int) -> None:
        beads = occupied(self.board)
        self.arrange(
            [min(at, stack - left + index) for index, at in enumerate(beads[:left])]
            + [stack] * above
            + [max(at, stack + 1 + index) for index, at in enumerate(beads[left + above :])]
        )


def moves_along(
    size: Size, from_start: Sequence[Position], from_goal: Sequence[Position]
) -> list[Move]:
    """One solution from two paths of steps, whose last positions differ only by slides."""
    there, back = (
        _retrace([unpack(each, size) for each in path]) for path in (from_start, from_goal)
    )
    there.arrange(occupied(back.board))
    return there.moves + [_undoing(move) for move in reversed(back.moves)]


def _retrace(boards: Sequence[Board]) -> MoveRecorder:
    """Play through boards that each follow from the last by slides and then one lift or drop."""
    recorder = MoveRecorder(boards[0])
    for before, after in pairwise(boards):
        stack = next(
            number
            for number, beads in enumerate(after.stacks, start=1)
            if beads != before.stacks[number - 1]
        )
        # The row as it was just before the lift or drop.
        recorder.arrange(sorted({*occupied(after)} ^ {stack}))
        recorder.play(stack, "d" if after.top_row[stack] == EMPTY else "u")
    return recorder


def _undoing(move: Move) -> Move:
    shift, direction = {"u": (0, "d"), "d": (0, "u"), "l": (-1, "r"), "r": (1, "l")}[move.direction]
    return Move(move.position + shift, direction)

"""How the compiled search holds a position: as two integers, `stacks` and `row`.

A bead takes three bits: 0 for none, 1 to 5 for A to E.

    row      position p is bits 3p to 3p + 2
    stacks   stack s is the twelve bits from 12(s - 1), with its bottom bead lowest

So a stack's height can be read from its magnitude, and a slide is a shift.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stackpar_puzzles.abacostack.rules import COLOURS, EMPTY, Board, Size
from stackpar_puzzles.abacostack.solver.compiling import kernel, widen

BEAD_BITS = 3
BEAD_MASK = (1 << BEAD_BITS) - 1
STACK_BITS = 4 * BEAD_BITS
STACK_MASK = (1 << STACK_BITS) - 1

Integers = NDArray[np.int64]
_SYMBOLS = EMPTY + COLOURS
# Any four places of a row without their gaps, which are the zeros among its octal digits.
_CLOSED_UP = np.array(
    [int(f"{places:o}".replace("0", "") or "0", 8) for places in range(1 << STACK_BITS)], np.int16
)


class Position(NamedTuple):
    stacks: int
    row: int


def pack(board: Board) -> Position:
    stacks = (_pack(stack[::-1]) << STACK_BITS * index for index, stack in enumerate(board.stacks))
    return Position(sum(stacks), _pack(board.top_row))


def unpack(position: Position, size: Size) -> Board:
    stacks = (
        _unpack(position.stacks >> STACK_BITS * index, size.depth).rstrip(EMPTY)[::-1]
        for index in range(size.stacks)
    )
    return Board(_unpack(position.row, size.stacks + 2), tuple(stacks), size.depth)


def _pack(beads: str) -> int:
    return sum(_SYMBOLS.index(bead) << BEAD_BITS * index for index, bead in enumerate(beads))


def _unpack(bits: int, length: int) -> str:
    return "".join(_SYMBOLS[bits >> BEAD_BITS * index & BEAD_MASK] for index in range(length))


@kernel
def bead_at(beads: int, index: int) -> int:
    """A bead of a row by position, or of a stack from the bottom."""
    return beads >> BEAD_BITS * index & BEAD_MASK


@kernel
def stack_at(stacks: int, position: int) -> int:
    """The stack under a position; empty at the two ends."""
    return (stacks >> STACK_BITS * (position - 1)) & STACK_MASK if position else 0


@kernel
def height_of(stack: int) -> int:
    return int(stack > 0) + int(stack > 0o7) + int(stack > 0o77) + int(stack > 0o777)


@kernel
def matching(pile: int, other: int) -> int:
    """How many beads are the same, counted from the bottom."""
    level = 0
    while bead_at(pile, level) and bead_at(pile, level) == bead_at(other, level):
        level += 1
    return level


@kernel
def order_of(row: int) -> int:
    """The beads of a row without the gaps between them. No slide changes this."""
    left, right = widen(_CLOSED_UP[row & STACK_MASK]), widen(_CLOSED_UP[row >> STACK_BITS])
    return left | right << BEAD_BITS * height_of(left)


@kernel
def slides_between(row: int, other: int) -> int:
    """How many slides turn a row into another of the same order."""
    slides = surplus = 0
    for position in range(7):
        surplus += int(bead_at(row, position) != 0) - int(bead_at(other, position) != 0)
        slides += abs(surplus)
    return slides

"""The basic heuristic: a lower bound on the moves between a position and a target.

Call a position's stack, with the bead above it, a *pile*. Beads enter and leave a pile only at its
top, so all that lie above the part which matches the target's pile must leave, and the rest of the
target's pile must arrive. The bound adds the lifts and drops that this takes and, colour by
colour, the fewest slides that carry those arrivals and departures along the row.

It is consistent: one move changes it by at most one. The exact searches rely on that.

Counts for the five colours sit side by side in one integer, a byte each, and are computed at once.
"""

import numpy as np

from stackpar_puzzles.abacostack.rules import Size
from stackpar_puzzles.abacostack.solver.compiling import kernel, widen
from stackpar_puzzles.abacostack.solver.encoding import (
    BEAD_BITS,
    STACK_BITS,
    Integers,
    Position,
    bead_at,
    height_of,
    matching,
    stack_at,
)

_ONES = 0x01_01_01_01_01
_LOW_HALVES = 0x0F * _ONES
_HIGH_BITS = 0x80 * _ONES
LIFTS_AND_DROPS = 40


def tally_piles(size: Size, target: Position) -> Integers:
    """A table of what every possible pile at every position needs to become the target's.

    Each colour's byte has the beads that leave in its low half and those that arrive in its high
    half. The sixth byte holds the lifts and drops.
    """
    tallies = np.empty((size.stacks + 2, 1 << STACK_BITS + BEAD_BITS), np.int64)
    _fill_tallies(size, target.stacks, target.row, tallies)
    return tallies


@kernel
def _fill_tallies(size: Size, stacks: int, row: int, tallies: Integers) -> None:
    for position in range(size.stacks + 2):
        wanted_stack, wanted_bead = stack_at(stacks, position), bead_at(row, position)
        for stack in range(1 << BEAD_BITS * size.depth if 1 <= position <= size.stacks else 1):
            if _is_stack(size, stack):
                for bead in range(size.stacks + 1):
                    tally = _tally(stack, bead, wanted_stack, wanted_bead)
                    tallies[position, stack << BEAD_BITS | bead] = tally


@kernel
def _is_stack(size: Size, stack: int) -> bool:
    while 1 <= bead_at(stack, 0) <= size.stacks:
        stack >>= BEAD_BITS
    return stack == 0


@kernel
def _tally(stack: int, bead: int, wanted_stack: int, wanted_bead: int) -> int:
    height, wanted_height = height_of(stack), height_of(wanted_stack)
    lifts_and_drops = height + wanted_height - 2 * matching(stack, wanted_stack)
    pile = stack | bead << BEAD_BITS * height
    wanted_pile = wanted_stack | wanted_bead << BEAD_BITS * wanted_height
    staying = BEAD_BITS * matching(pile, wanted_pile)
    leaving, arriving = _count_colours(pile >> staying), _count_colours(wanted_pile >> staying)
    return leaving | arriving << 4 | lifts_and_drops << LIFTS_AND_DROPS


@kernel
def _count_colours(pile: int) -> int:
    counts = 0
    while pile:
        counts += 1 << 8 * (bead_at(pile, 0) - 1)
        pile >>= BEAD_BITS
    return counts


@kernel
def _traffic(tally: int) -> tuple[int, int]:
    """The beads that leave a pile, and those that arrive."""
    return tally & _LOW_HALVES, tally >> 4 & _LOW_HALVES


@kernel
def _excess(counts: int, others: int) -> int:
    """`max(count - other, 0)` for each colour."""
    differences = (counts | _HIGH_BITS) - others
    not_negative = differences & _HIGH_BITS
    return differences & not_negative - (not_negative >> 7)


@kernel
def lower_bound(size: Size, tallies: Integers, stacks: int, row: int) -> int:
    """No fewer moves lead from the position to the target of `tallies`."""
    # Slides across the gap on the left of the position. The right end has no gap after it to count.
    rightward, leftward = _traffic(widen(tallies[0, bead_at(row, 0)]))
    lifts_and_drops, slides = 0, rightward + leftward
    for position in range(1, size.stacks + 1):
        pile = stack_at(stacks, position) << BEAD_BITS | bead_at(row, position)
        tally = widen(tallies[position, pile])
        leaving, arriving = _traffic(tally)
        # Traffic on the left that this pile cannot account for passes through it.
        passing = _excess(leftward, leaving)
        passing += _excess(rightward, arriving + passing)
        rightward, leftward = leaving + passing - leftward, arriving + passing - rightward
        slides += rightward + leftward
        lifts_and_drops += tally >> LIFTS_AND_DROPS
    return lifts_and_drops + (slides * _ONES >> 32 & 0xFF)

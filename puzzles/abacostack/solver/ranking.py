"""How promising a position looks to the beam. This is a guess, and nothing is proven by it.

The lower bound misses the crowding that comes of digging deep, so unfinished stacks are charged
for their depth. The weights were fitted to the solutions' length on random large cards.
"""

import numpy as np

from puzzles.abacostack.rules import Size
from puzzles.abacostack.solver.bound import lower_bound
from puzzles.abacostack.solver.compiling import kernel, widen
from puzzles.abacostack.solver.encoding import (
    STACK_BITS,
    Integers,
    Position,
    height_of,
    matching,
    stack_at,
)

_MOVE_SPENT, _MOVE_AHEAD = 23, 28
_MOVE_BEHIND = -9  # Moves that have led away from the origin were not wasted.
MOVE_BY_TABLES = 14  # For each move by which the tables' bound is above the plain one.
_BEAD_MISSING, _BEAD_MISSING_SQUARED = 20, 2
_STACK_BLOCKED, _BEAD_MISSING_WHILE_BLOCKED = 24, 8


def rate_stacks(size: Size, target: Position) -> Integers:
    """A table of the charge for every possible stack at every position."""
    charges = np.empty((size.stacks + 1, 1 << STACK_BITS), np.int64)
    _fill_charges(size, target.stacks, charges)
    return charges


@kernel
def _fill_charges(size: Size, target: int, charges: Integers) -> None:
    for position in range(1, size.stacks + 1):
        for stack in range(1 << STACK_BITS):
            in_place = matching(stack, stack_at(target, position))
            missing = height_of(stack_at(target, position)) - in_place
            charge = missing * (_BEAD_MISSING + missing * _BEAD_MISSING_SQUARED)
            if height_of(stack) > in_place:
                charge += _STACK_BLOCKED + missing * _BEAD_MISSING_WHILE_BLOCKED
            charges[position, stack] = charge


@kernel
def rank(
    size: Size, behind: Integers, charges: Integers, stacks: int, row: int, cost: int, ahead: int
) -> int:
    """The lower, the better. `ahead` is the lower bound on the moves that are left."""
    total = _MOVE_SPENT * cost + _MOVE_AHEAD * ahead
    total += _MOVE_BEHIND * lower_bound(size, behind, stacks, row)
    for position in range(1, size.stacks + 1):
        total += widen(charges[position, stack_at(stacks, position)])
    return total

"""How promising a position looks to the beam. This is a guess, and nothing is proven by it.

The lower bound misses the crowding that comes of digging deep, so unfinished stacks get a
penalty for their depth. The weights were fitted to the solutions' length on random large cards.
"""

import numpy as np

from stackpar_puzzles.abacostack.rules import Size
from stackpar_puzzles.abacostack.solver.compiling import kernel, widen
from stackpar_puzzles.abacostack.solver.encoding import (
    STACK_BITS,
    Integers,
    Position,
    height_of,
    matching,
    stack_at,
)
from stackpar_puzzles.abacostack.solver.heuristic import lower_bound

_MOVE_SPENT, _MOVE_AHEAD = 23, 28
_MOVE_BEHIND = -9  # Moves that have led away from the origin were not wasted.
MOVE_BY_DATABASES = 14  # For each move by which they are above the basic heuristic.
_BEAD_MISSING, _BEAD_MISSING_SQUARED = 20, 2
_STACK_BLOCKED, _BEAD_MISSING_WHILE_BLOCKED = 24, 8


def stack_penalties(size: Size, target: Position) -> Integers:
    """A table of the penalty for every possible stack at every position."""
    penalties = np.empty((size.stacks + 1, 1 << STACK_BITS), np.int64)
    _fill_penalties(size, target.stacks, penalties)
    return penalties


@kernel
def _fill_penalties(size: Size, target: int, penalties: Integers) -> None:
    for position in range(1, size.stacks + 1):
        for stack in range(1 << STACK_BITS):
            in_place = matching(stack, stack_at(target, position))
            missing = height_of(stack_at(target, position)) - in_place
            penalty = missing * (_BEAD_MISSING + missing * _BEAD_MISSING_SQUARED)
            if height_of(stack) > in_place:
                penalty += _STACK_BLOCKED + missing * _BEAD_MISSING_WHILE_BLOCKED
            penalties[position, stack] = penalty


@kernel
def rank(
    size: Size, behind: Integers, penalties: Integers, stacks: int, row: int, cost: int, ahead: int
) -> int:
    """The lower, the better. `ahead` is the lower bound on the moves that are left."""
    total = _MOVE_SPENT * cost + _MOVE_AHEAD * ahead
    total += _MOVE_BEHIND * lower_bound(size, behind, stacks, row)
    for position in range(1, size.stacks + 1):
        total += widen(penalties[position, stack_at(stacks, position)])
    return total

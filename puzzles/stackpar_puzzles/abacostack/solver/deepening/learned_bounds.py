"""Lower bounds on the moves to one card, as earlier searches proved them.

They are kept in a hash table that forgets when it is full. Positions that differ only by slides
share a bucket, and a bound for one holds for the others, less the slides between them.

An entry is one word: the stacks, the row and the bound. It is read and written at once, so
searches on two threads can share a table without a lock.
"""

import numpy as np

from stackpar_puzzles.abacostack.rules import Size
from stackpar_puzzles.abacostack.solver.compiling import kernel, prefetch, widen
from stackpar_puzzles.abacostack.solver.encoding import (
    BEAD_BITS,
    Integers,
    order_of,
    slides_between,
    stack_at,
)
from stackpar_puzzles.abacostack.solver.visited import Node, hash_of

LearnedBounds = Integers

_BUCKET = 8  # As many entries as fill a line of the processor's cache.
_BOUND_BITS, _ROW_BITS = 7, 7 * BEAD_BITS
_BOUND_MASK, _ROW_MASK = (1 << _BOUND_BITS) - 1, (1 << _ROW_BITS) - 1


def no_bounds(capacity: int) -> LearnedBounds:
    """The capacity must be a power of two."""
    words = np.zeros(capacity + _BUCKET, np.int64)
    aligned = -words.ctypes.data // words.itemsize % _BUCKET
    return words[aligned : aligned + capacity]


def with_capacity(bounds: LearnedBounds, capacity: int) -> LearnedBounds:
    """The same in a larger table. Each bucket is copied to all that now share its positions."""
    larger = no_bounds(capacity)
    larger.reshape(-1, len(bounds))[:] = bounds
    return larger


@kernel
def recall(size: Size, bounds: LearnedBounds, node: Node) -> int:
    """No fewer moves lead from the node to the card."""
    stacks, row, best = _stacks_of(size, node), widen(node["row"]), 0
    for entry in bounds[_bucket_of(bounds, node) :][:_BUCKET]:
        if _is_akin(entry, stacks, row):
            best = max(best, (entry & _BOUND_MASK) - _slides(entry, row))
    return best


@kernel
def learn(size: Size, bounds: LearnedBounds, node: Node, bound: int) -> None:
    """It goes first in its bucket. Out goes an entry that it makes needless, or else the oldest."""
    stacks, row, bucket = _stacks_of(size, node), widen(node["row"]), _bucket_of(bounds, node)
    moving = stacks | row << _BOUND_BITS | min(bound, _BOUND_MASK)
    for index in range(bucket, bucket + _BUCKET):
        moving, bounds[index] = widen(bounds[index]), moving
        if _is_akin(moving, stacks, row) and (moving & _BOUND_MASK) + _slides(moving, row) <= bound:
            return


@kernel
def prefetch_bounds(bounds: LearnedBounds, node: Node) -> None:
    prefetch(bounds, _bucket_of(bounds, node))


@kernel
def _bucket_of(bounds: LearnedBounds, node: Node) -> int:
    """Where it begins."""
    return hash_of(node) * _BUCKET & len(bounds) - 1


@kernel
def _stacks_of(size: Size, node: Node) -> int:
    """In their place in an entry. Without the bits that the size leaves unused, 12 beads fit."""
    stacks = 0
    for position in range(1, size.stacks + 1):
        stacks = stacks << BEAD_BITS * size.depth | stack_at(widen(node["stacks"]), position)
    return stacks << _ROW_BITS + _BOUND_BITS


@kernel
def _row_of(entry: int) -> int:
    return entry >> _BOUND_BITS & _ROW_MASK


@kernel
def _slides(entry: int, row: int) -> int:
    return slides_between(_row_of(entry), row)


@kernel
def _is_akin(entry: int, stacks: int, row: int) -> bool:
    """Whether the entry's position differs from this one only by slides."""
    same_stacks = (entry ^ stacks) >> _ROW_BITS + _BOUND_BITS == 0
    return same_stacks and order_of(_row_of(entry)) == order_of(row)

"""An abstraction's states and the moves between them, as arrays that a kernel can read."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from stackpar_puzzles.abacostack.solver.compiling import kernel
from stackpar_puzzles.abacostack.solver.pattern_databases.layout import Layout, Masks, Pile, Shape

# What a move does to every state of a shape: the row after it, and where it takes which bit.
_MOVE = np.dtype([(name, np.int64) for name in ("row", "source", "target")])
Move = Any


class Graph(NamedTuple):
    moves: NDArray[Move]
    """In the order of the rows that they leave."""
    first_moves: NDArray[np.int32]
    """Where each row's moves begin, and where the last row's end."""
    parities: NDArray[np.int32]
    """Of the distances in each row. Every move changes it."""
    masks: Masks
    second_masks: Masks
    """By table and column. They are 0 unless the colours are kept apart."""
    columns: Masks
    interleaving_numbers: Masks


@cache
def graph_of(layout: Layout, keeps_apart: bool) -> Graph:
    moves = [list(_moves_from(layout, shape)) for shape in layout.rows]
    effort = np.array([_effort(shape) for shape in layout.rows], np.int32)
    return Graph(
        np.array([move for of_row in moves for move in of_row], _MOVE),
        np.cumsum([0, *map(len, moves)], dtype=np.int32),
        (effort - effort[layout.full_row]) % 2,
        layout.masks,
        _second_masks(layout) if keeps_apart else np.zeros_like(layout.masks)[np.newaxis],
        layout.columns,
        layout.interleaving_numbers,
    )


@kernel
def move_bit(mask: int, source: int, target: int) -> int:
    """The bits that it passes close the gap."""
    span = (2 << max(source, target)) - (1 << min(source, target))
    passed = mask & (span ^ 1 << source)
    closed = passed >> 1 if source < target else passed << 1
    return mask & ~span | closed | (mask >> source & 1) << target


def _effort(shape: Shape) -> int:
    """A number that every move changes by one."""
    return sum(position * pile.height + pile.is_raised for position, pile in enumerate(shape))


def _second_masks(layout: Layout) -> Masks:
    """The mask of the second colour, by interleaving and column."""
    second_masks = np.zeros((len(layout.interleavings), len(layout.masks)), np.int32)
    rest, interleavings = layout.masks, layout.interleavings
    while interleavings.any():
        lowest = rest & -rest
        second_masks |= np.outer(interleavings & 1, lowest)
        rest, interleavings = rest ^ lowest, interleavings >> 1
    return second_masks


def _moves_from(layout: Layout, shape: Shape) -> Iterator[tuple[int, int, int]]:
    for position, next_position, changes in _attempts(shape, layout.slides_only):
        after = tuple(changes.get(index, pile) for index, pile in enumerate(shape))
        if after in layout.rows:
            yield layout.rows[after], _top_bit(shape, position), _top_bit(after, next_position)


def _attempts(shape: Shape, slides_only: bool) -> Iterator[tuple[int, int, dict[int, Pile]]]:
    """Where a bead may go from and to, and the piles that would change, if they have room."""
    for position, (height, is_raised) in enumerate(shape):
        if not slides_only:
            yield position, position, {position: Pile(height, not is_raised)}
        for beside in {position - 1, position + 1} - {-1, len(shape)}:
            if slides_only or (is_raised and not shape[beside].is_raised):
                higher = Pile(shape[beside].height + 1, is_raised)
                yield position, beside, {position: Pile(height - 1), beside: higher}


def _top_bit(shape: Shape, position: int) -> int:
    return sum(pile.height for pile in shape[: position + 1]) - 1

"""The breadth-first search that fills a table. It goes row by row, which suits the caches."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from puzzles.abacostack.rules import COLOURS, Size
from puzzles.abacostack.solver.compiling import kernel, widen
from puzzles.abacostack.solver.painted.layout import (
    Distances,
    Layout,
    Masks,
    Pile,
    Shape,
    layout_of,
)

_UNSEEN = 255


class _Move(NamedTuple):
    """What a move does to every position of a shape."""

    row: int
    """That of the shape after it."""
    source: int
    """The bit of the bead that it moves."""
    target: int


def build_tables(
    size: Size, on_progress: Callable[[int], object] = lambda _: None
) -> Iterator[Distances]:
    """A table for each painting. `on_progress` hears how many more entries are done."""
    layout = layout_of(size)
    moves = [list(_moves_from(layout, shape)) for shape in layout.rows]
    start_row = layout.rows[Pile(0), *[Pile(size.depth)] * size.stacks, Pile(0)]
    full_stack = (1 << size.depth) - 1
    for painting in layout.paintings:
        start_mask = sum(full_stack << size.depth * COLOURS.index(black) for black in painting)
        table = np.full(layout.dimensions[1:], _UNSEEN, np.uint8)
        table[start_row, layout.columns[start_mask]] = 0
        rows, distance = {start_row}, 0
        while rows:
            next_rows = set()
            for row in sorted(rows):
                masks = layout.masks[np.flatnonzero(table[row] == distance)]
                on_progress(len(masks))
                for next_row, source, target in moves[row] if len(masks) else ():
                    _enter(masks, source, target, layout.columns, table[next_row], distance + 1)
                    next_rows.add(next_row)
            rows, distance = next_rows, distance + 1
        yield table


def _moves_from(layout: Layout, shape: Shape) -> Iterator[_Move]:
    for position, next_position, changes in _attempts(shape, layout.slides_only):
        after = tuple(changes.get(index, pile) for index, pile in enumerate(shape))
        if after in layout.rows:
            yield _Move(
                layout.rows[after], _top_bit(shape, position), _top_bit(after, next_position)
            )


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


@kernel
def _enter(
    masks: Masks, source: int, target: int, columns: Masks, row: Distances, distance: int
) -> None:
    """Make one move in each of the masks, and enter the distance in the row that it leads to."""
    for mask in masks:
        column = columns[_move_bit(widen(mask), source, target)]
        row[column] = min(widen(row[column]), distance)


@kernel
def _move_bit(mask: int, source: int, target: int) -> int:
    """The bits that it passes close the gap."""
    span = (2 << max(source, target)) - (1 << min(source, target))
    passed = mask & (span ^ 1 << source)
    closed = passed >> 1 if source < target else passed << 1
    return mask & ~span | closed | (mask >> source & 1) << target

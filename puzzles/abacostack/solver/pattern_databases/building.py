"""The breadth-first search that fills a table. It goes row by row, which suits the caches."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from puzzles.abacostack.rules import COLOURS, Size
from puzzles.abacostack.solver.compiling import kernel, widen
from puzzles.abacostack.solver.pattern_databases.layout import (
    Abstraction,
    Distances,
    Layout,
    Masks,
    Pile,
    Shape,
    interleaving_of,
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
    """The tables of each abstraction. `on_progress` hears how many more entries are done."""
    layout = layout_of(size)
    moves = [list(_moves_from(layout, shape)) for shape in layout.rows]
    start_row = layout.rows[Pile(0), *[Pile(size.depth)] * size.stacks, Pile(0)]
    stay_at_start = _Move(start_row, source=0, target=0)
    numbering = layout.columns, layout.interleaving_numbers
    for abstraction in layout.abstractions:
        second_masks = (
            _second_masks(layout)
            if abstraction.keeps_apart
            else np.zeros_like(layout.masks)[np.newaxis]
        )
        beads = np.stack(np.broadcast_arrays(layout.masks, second_masks), axis=-1).reshape(-1, 2)
        tables = np.full((len(second_masks), *layout.dimensions[1:]), _UNSEEN, np.uint8)
        _enter(_start_beads(size, abstraction), stay_at_start, *numbering, tables, 0)
        rows, distance = {start_row}, 0
        while rows:
            next_rows = set()
            for row in sorted(rows):
                layer = beads.take(np.flatnonzero(tables[:, row] == distance), axis=0)
                on_progress(len(layer))
                for move in moves[row] if len(layer) else ():
                    _enter(layer, move, *numbering, tables, distance + 1)
                    next_rows.add(move.row)
            rows, distance = next_rows, distance + 1
        yield tables


def _start_beads(size: Size, abstraction: Abstraction) -> Masks:
    full_stack = (1 << size.depth) - 1
    first, second = (full_stack << size.depth * COLOURS.index(each) for each in abstraction.colours)
    return np.array([[first | second, second if abstraction.keeps_apart else 0]], np.int32)


def _second_masks(layout: Layout) -> Masks:
    """The mask of the second colour, by interleaving and column."""
    second_masks = np.zeros((len(layout.interleavings), len(layout.masks)), np.int32)
    rest, interleavings = layout.masks, layout.interleavings
    while interleavings.any():
        lowest = rest & -rest
        second_masks |= np.outer(interleavings & 1, lowest)
        rest, interleavings = rest ^ lowest, interleavings >> 1
    return second_masks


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
    beads: Masks, move: _Move, columns: Masks, numbers: Masks, tables: Distances, distance: int
) -> None:
    """Make a move in each pair of a mask and its second colour's, and enter the distance there."""
    for index in range(len(beads)):
        mask = _move_bit(widen(beads[index, 0]), move.source, move.target)
        second_mask = _move_bit(widen(beads[index, 1]), move.source, move.target)
        entry = numbers[interleaving_of(mask, second_mask)], move.row, columns[mask]
        tables[entry] = min(widen(tables[entry]), distance)


@kernel
def _move_bit(mask: int, source: int, target: int) -> int:
    """The bits that it passes close the gap."""
    span = (2 << max(source, target)) - (1 << min(source, target))
    passed = mask & (span ^ 1 << source)
    closed = passed >> 1 if source < target else passed << 1
    return mask & ~span | closed | (mask >> source & 1) << target

"""What it takes to find a position's entries in the tables.

The beads' colours are held as three *bit planes* of twenty bits, one for each bit of a colour's
number, so that all beads are compared with a colour at once.
"""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from stackpar_puzzles.abacostack.rules import COLOURS, Size
from stackpar_puzzles.abacostack.solver.compiling import kernel
from stackpar_puzzles.abacostack.solver.encoding import BEAD_BITS, BEAD_MASK, STACK_BITS, Integers
from stackpar_puzzles.abacostack.solver.pattern_databases.layout import (
    Distances,
    Layout,
    Masks,
    colours_served,
)

_PLANE_BITS = 20
_PLANE = (1 << _PLANE_BITS) - 1
_HEIGHTS = 6  # A pile has 0 to 5 beads.

# A way to read an abstraction's tables: directly or in the mirror, for the planes of two colours.
_LOOKUP = np.dtype(
    [
        (name, np.int64)
        for name in ("table", "mirrored", "keeps_apart", "first", "second", "at_target")
    ]
)
Lookup = Any


class PatternDatabases(NamedTuple):
    """A size's tables, with all that a kernel needs to read them for one target."""

    size: Size
    slides_only: bool
    distances: Distances
    """By table, row and column."""
    lookups: NDArray[Lookup]
    rows: NDArray[np.int16]
    """Direct and mirrored, by a number with a digit for each pile. The first needs none."""
    columns: Masks
    interleaving_numbers: Masks
    piles: Integers
    """The planes and the height of each, by its stack's bits and then those of the bead above."""
    tallies: Integers
    """The basic heuristic's, for the same target."""


def with_all_lookups(layout: Layout, distances: Distances, tallies: Integers) -> PatternDatabases:
    """For the target that the tables count from."""
    distances.flags.writeable = False  # As mapped tables are: to Numba, the other is another type.
    return PatternDatabases(
        layout.size,
        layout.slides_only,
        distances,
        _lookups(layout),
        _rows(layout),
        layout.columns,
        layout.interleaving_numbers,
        _piles(),
        tallies,
    )


def without_tables(layout: Layout, tallies: Integers) -> PatternDatabases:
    """They give the basic heuristic alone."""
    databases = with_all_lookups(layout, np.zeros((0, 0, 0), np.uint8), tallies)
    return databases._replace(lookups=databases.lookups[:0])


@kernel
def with_pile(shape: int, height: int, is_raised: bool, slides_only: bool) -> int:
    """A shape's number with one more digit."""
    shape = shape * _HEIGHTS + height
    return shape if slides_only else 2 * shape + int(is_raised)


@kernel
def mask_of(planes: int, colour: int) -> int:
    """Where the beads of a colour are."""
    differences = planes ^ colour
    return ~(differences | differences >> _PLANE_BITS | differences >> 2 * _PLANE_BITS) & _PLANE


def _lookups(layout: Layout) -> NDArray[Lookup]:
    lookups = []
    for index, (colours, keeps_apart) in enumerate(layout.abstractions):
        table = layout.count_tables(layout.abstractions[:index])
        for mirrored, served in enumerate(colours_served(layout.size, colours, layout.mirrors)):
            planes = (_planes_of(COLOURS.index(colour) + 1) * _PLANE for colour in served)
            lookups.append((table, mirrored, keeps_apart, *planes, 0))
    return np.array(lookups, _LOOKUP)


@cache
def _rows(layout: Layout) -> NDArray[np.int16]:
    digits = _HEIGHTS if layout.slides_only else 2 * _HEIGHTS
    rows = np.zeros((2, digits ** (layout.size.stacks + 1)), np.int16)
    for shape, row in layout.rows.items():
        for mirrored, piles in enumerate((shape, shape[::-1])):
            number = 0
            for pile in piles[1:]:
                number = with_pile(number, *pile, layout.slides_only)
            rows[mirrored, number] = row
    return rows


@cache
def _piles() -> Integers:
    stacks, above = np.divmod(np.arange(1 << STACK_BITS + BEAD_BITS), 1 << BEAD_BITS)
    beads = [stacks >> bit & BEAD_MASK for bit in range(0, STACK_BITS, BEAD_BITS)]
    heights = np.count_nonzero(beads, axis=0)
    planes = sum(_planes_of(bead) << level for level, bead in enumerate(beads))
    return np.stack([planes | _planes_of(above) << heights, heights + (above > 0)], axis=1)


def _planes_of(bead: Any) -> Any:
    return sum((bead >> bit & 1) << _PLANE_BITS * bit for bit in range(BEAD_BITS))

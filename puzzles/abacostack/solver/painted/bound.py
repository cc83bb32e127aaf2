"""A lower bound on the moves between a position and a target, read from the tables.

The tables count from the puzzle's start. If a position is 30 moves from there and the target 12,
then at least 18 lie between the two, so the same tables serve every target. To a table that counts
only slides, the plain bound's lifts and drops are added. Either way, a move changes each table's
bound by exactly one.

The beads' colours are held as three *planes* of twenty bits, one for each bit of a colour's number,
so that all beads are compared with a colour at once.
"""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzles.abacostack.rules import COLOURS, Size
from puzzles.abacostack.solver.bound import lifts_and_drops, lower_bound
from puzzles.abacostack.solver.compiling import kernel, widen
from puzzles.abacostack.solver.encoding import (
    BEAD_BITS,
    BEAD_MASK,
    Integers,
    Position,
    bead_at,
    height_of,
    stack_at,
)
from puzzles.abacostack.solver.painted.layout import (
    Distances,
    Masks,
    colours_served,
    layout_of,
    pattern_of,
)
from puzzles.abacostack.solver.task import Task
from puzzles.abacostack.solver.visited import FROM_CARD, Nodes

_PLANE_BITS = 20
_PLANE = (1 << _PLANE_BITS) - 1
_MAX_READINGS = 4  # More cost time, and spare hardly a position.
_HEIGHTS = 6  # A pile has 0 to 5 beads.

# A way to read a painting's tables: directly or in the mirror, for the planes of two colours.
_READING = np.dtype(
    [(name, np.int64) for name in ("table", "mirrored", "has_grey", "first", "second", "at_target")]
)


class Tables(NamedTuple):
    size: Size
    slides_only: bool
    distances: Distances
    """By table, row and column."""
    readings: NDArray[Any]
    rows: NDArray[np.int16]
    """Direct and mirrored, by the number that has a digit for each pile."""
    columns: Masks
    pattern_numbers: Masks
    pile_planes: Integers
    tallies: Integers
    """The plain bound's, for the same target."""


def aim_at_start(task: Task, distances: Distances) -> Tables:
    """The tables for a search from the card. Only the most promising are read, in order."""
    size, to_start = task.views[FROM_CARD].size, task.views[FROM_CARD].ahead
    layout, readings = layout_of(size), _readings(size)
    tables = Tables(
        size,
        layout.slides_only,
        distances,
        readings,
        _rows(size),
        layout.columns,
        layout.pattern_numbers,
        _pile_planes(),
        to_start,
    )
    readings["at_target"] = _entries(tables, task.start)
    bounds = abs(_entries(tables, task.card) - readings["at_target"])
    return tables._replace(readings=readings[np.argsort(-bounds, kind="stable")[:_MAX_READINGS]])


@kernel
def sift(tables: Tables, steps: Nodes, limit: int, weight: int) -> int:
    """Move the steps whose cost and bounds are within `limit` to the front, and count them.

    Their priorities rise by `weight` for each move that the tables see beyond the plain bound.
    """
    within = 0
    for step in steps:
        stacks, row, left = widen(step["stacks"]), widen(step["row"]), limit - widen(step["cost"])
        plain = lower_bound(tables.size, tables.tallies, stacks, row)
        if plain > left:
            continue
        painted = painted_bound(tables, stacks, row, left)
        if painted <= left:
            step["priority"] += weight * (painted - plain)
            steps[within] = step
            within += 1
    return within


@kernel
def painted_bound(tables: Tables, stacks: int, row: int, enough: int) -> int:
    """No fewer moves lead to the target. Once the bound is above `enough`, no more is read."""
    shape, planes, mirrored_planes = _read_piles(tables, stacks, row)
    added = lifts_and_drops(tables.size, tables.tallies, stacks, row) if tables.slides_only else 0
    bound = 0
    for reading in tables.readings:
        entry = _look_up(tables, reading, shape, planes, mirrored_planes)
        bound = max(bound, added + abs(entry - reading["at_target"]))
        if bound > enough:
            break
    return bound


@kernel
def _read_piles(tables: Tables, stacks: int, row: int) -> tuple[int, int, int]:
    """The number of a position's shape, and its planes from the left and from the right."""
    shape = planes = mirrored_planes = beads = 0
    for position in range(tables.size.stacks + 2):
        stack, bead = stack_at(stacks, position), bead_at(row, position)
        pile = widen(tables.pile_planes[stack | bead << BEAD_BITS * height_of(stack)])
        height = height_of(stack) + int(bead != 0)
        shape = _with_pile(shape, height, bead != 0, tables.slides_only)
        planes |= pile << beads
        mirrored_planes = mirrored_planes << height | pile
        beads += height
    return shape, planes, mirrored_planes


@kernel
def _with_pile(shape: int, height: int, is_raised: bool, slides_only: bool) -> int:
    """A shape's number with one more digit."""
    shape = shape * _HEIGHTS + height
    return shape if slides_only else 2 * shape + int(is_raised)


@kernel
def _look_up(tables: Tables, reading: Any, shape: int, planes: int, mirrored_planes: int) -> int:
    seen = mirrored_planes if reading["mirrored"] else planes
    second = _where(seen, reading["second"])
    mask = _where(seen, reading["first"]) | second
    pattern = pattern_of(mask, second if reading["has_grey"] else 0)
    table = reading["table"] + tables.pattern_numbers[pattern]
    row = tables.rows[reading["mirrored"], shape]
    return widen(tables.distances[table, row, tables.columns[mask]])


@kernel
def _where(planes: int, colour: int) -> int:
    """The mask of the beads of a colour."""
    differences = planes ^ colour
    return ~(differences | differences >> _PLANE_BITS | differences >> 2 * _PLANE_BITS) & _PLANE


def _entries(tables: Tables, position: Position) -> Integers:
    piles = _read_piles(tables, *position)
    return np.array([_look_up(tables, reading, *piles) for reading in tables.readings])


def _readings(size: Size) -> NDArray[Any]:
    layout, readings = layout_of(size), []
    for index, (colours, has_grey) in enumerate(layout.paintings):
        table = layout.count_tables(layout.paintings[:index])
        for mirrored, served in enumerate(colours_served(size, colours)):
            planes = (_planes_of(COLOURS.index(colour) + 1) * _PLANE for colour in served)
            readings.append((table, mirrored, has_grey, *planes, 0))
    return np.array(readings, _READING)


@cache
def _rows(size: Size) -> NDArray[np.int16]:
    layout = layout_of(size)
    digits = _HEIGHTS if layout.slides_only else 2 * _HEIGHTS
    rows = np.zeros((2, digits ** (size.stacks + 2)), np.int16)
    for shape, row in layout.rows.items():
        for mirrored, piles in enumerate((shape, shape[::-1])):
            number = 0
            for pile in piles:
                number = _with_pile(number, *pile, layout.slides_only)
            rows[mirrored, number] = row
    return rows


@cache
def _pile_planes() -> Integers:
    levels = range(_HEIGHTS - 1)
    piles = np.arange(1 << BEAD_BITS * len(levels))
    return np.array(sum(_planes_of(piles >> BEAD_BITS * at & BEAD_MASK) << at for at in levels))


def _planes_of(bead: Any) -> Any:
    return sum((bead >> bit & 1) << _PLANE_BITS * bit for bit in range(BEAD_BITS))

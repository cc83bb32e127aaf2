"""A lower bound on the moves between a position and a target, read from the tables.

The tables count from the puzzle's start. If a position is 30 moves from there and the target 12,
then at least 18 lie between the two, so the same tables serve every target. To a table that counts
only slides, the plain bound's lifts and drops are added. Either way, a move changes each table's
bound by exactly one.

Nearly every entry is a wait for memory. So one reading is taken for many steps at once, which lets
the waits overlap, and the next only for the steps that are still within the limit.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzles.abacostack.solver.bound import LIFTS_AND_DROPS, lower_bound
from puzzles.abacostack.solver.compiling import kernel, widen
from puzzles.abacostack.solver.encoding import BEAD_BITS, Position, bead_at, stack_at
from puzzles.abacostack.solver.painted.layout import Distances, pattern_of
from puzzles.abacostack.solver.painted.readings import (
    Reading,
    Tables,
    mask_of,
    with_all_readings,
    with_pile,
)
from puzzles.abacostack.solver.task import Task
from puzzles.abacostack.solver.visited import FROM_CARD, MAX_COST, Nodes, nodes_at

_MAX_READINGS = 4  # More cost as much time as they spare.

# A step as the tables see it, and what they have said of it so far.
_SIGHT = np.dtype(
    [
        ("planes", np.int64, 2),  # From the left, and in the mirror.
        ("step", np.int32),
        ("shape", np.int32),
        ("entry", np.int32),
        ("added", np.int16),
        ("bound", np.int16),
        ("moves_left", np.int16),
    ],
    align=True,
)
Sights = NDArray[Any]


def aim_at_start(task: Task, distances: Distances) -> Tables:
    """The tables for a search from the card. Only the most promising are read, in order."""
    view = task.views[FROM_CARD]
    tables = with_all_readings(view.size, distances, view.ahead)
    ends, bounds = _sights_of(tables, nodes_at([task.start, task.card]), MAX_COST), []
    for reading in tables.readings:
        _look_up(tables, reading, ends)
        reading["at_target"], at_card = ends["entry"]
        bounds.append(abs(at_card - reading["at_target"]))
    highest_first = np.argsort(np.negative(bounds), kind="stable")
    return tables._replace(readings=tables.readings[highest_first[:_MAX_READINGS]])


def painted_bounds(tables: Tables, positions: Iterable[Position]) -> list[int]:
    """From each position, no fewer moves lead to the target."""
    sights = _sights_of(tables, nodes_at(positions), MAX_COST)
    _take_readings(tables, sights)
    return list(map(int, sights["bound"]))


def sift(tables: Tables, steps: Nodes, limit: int, weight: int) -> int:
    """Move the steps whose cost and bounds are within `limit` to the front, and count them.

    Their priorities rise by `weight` for each move that the tables see beyond the plain bound.
    """
    sights = _sights_of(tables, steps, limit)
    return _keep_steps(tables, steps, sights[: _take_readings(tables, sights)], weight)


def _sights_of(tables: Tables, steps: Nodes, limit: int) -> Sights:
    sights = np.empty(len(steps), _SIGHT)
    _read_piles(tables, steps, limit, sights)
    return sights


@kernel
def _read_piles(tables: Tables, steps: Nodes, limit: int, sights: Sights) -> None:
    for index in range(len(steps)):
        stacks, row = widen(steps[index]["stacks"]), widen(steps[index]["row"])
        shape = planes = mirrored_planes = beads = lifts_and_drops = 0
        for position in range(tables.size.stacks + 2):
            bead = bead_at(row, position)
            pile = stack_at(stacks, position) << BEAD_BITS | bead
            pile_planes, height = widen(tables.piles[pile, 0]), widen(tables.piles[pile, 1])
            shape = with_pile(shape, height, bead != 0, tables.slides_only)
            planes |= pile_planes << beads
            mirrored_planes = mirrored_planes << height | pile_planes
            beads += height
            lifts_and_drops += widen(tables.tallies[position, pile]) >> LIFTS_AND_DROPS
        sight = sights[index]
        sight["step"], sight["shape"], sight["bound"] = index, shape, 0
        sight["planes"][0], sight["planes"][1] = planes, mirrored_planes
        sight["added"] = lifts_and_drops if tables.slides_only else 0
        sight["moves_left"] = limit - widen(steps[index]["cost"])


@kernel
def _take_readings(tables: Tables, sights: Sights) -> int:
    """Move the sights whose bound is within their moves left to the front, and count them."""
    within = len(sights)
    for reading in tables.readings:
        hopeful, within = sights[:within], 0
        _look_up(tables, reading, hopeful)
        for sight in hopeful:
            bound = sight["added"] + abs(sight["entry"] - reading["at_target"])
            sight["bound"] = max(sight["bound"], bound)
            sights[within] = sight
            within += bound <= sight["moves_left"]  # An `if` would be guessed wrong half the time.
    return within


@kernel
def _look_up(tables: Tables, reading: Reading, sights: Sights) -> None:
    """Set each sight's entry: first to its place in the tables, and then to what stands there."""
    _, rows, columns = tables.distances.shape
    for sight in sights:
        planes = widen(sight["planes"][reading["mirrored"]])
        second = mask_of(planes, reading["second"])
        mask = mask_of(planes, reading["first"]) | second
        pattern = pattern_of(mask, second if reading["has_grey"] else 0)
        table = reading["table"] + tables.pattern_numbers[pattern]
        row = tables.rows[reading["mirrored"], sight["shape"]]
        sight["entry"] = (table * rows + row) * columns + tables.columns[mask]
    for sight in sights:
        sight["entry"] = tables.distances.flat[sight["entry"]]


@kernel
def _keep_steps(tables: Tables, steps: Nodes, sights: Sights, weight: int) -> int:
    """The plain bound comes last, since it seldom rules out a step that the tables let pass."""
    within = 0
    for sight in sights:
        step = steps[sight["step"]]
        plain = lower_bound(tables.size, tables.tallies, widen(step["stacks"]), widen(step["row"]))
        if plain <= sight["moves_left"]:
            step["priority"] += weight * (sight["bound"] - plain)
            steps[within] = step
            within += 1
    return within

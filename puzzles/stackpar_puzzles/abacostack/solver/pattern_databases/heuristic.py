"""A lower bound on the moves between a position and a target, from the pattern databases.

A table need not count from the target. If a position is 30 moves from the puzzle's start and the
target 12, then at least 18 lie between the two, so tables from the start serve every target. To a
table that counts only slides, the basic heuristic's lifts and drops are added. Either way, a move
changes each table's bound by exactly one.

Nearly every entry is a wait for memory. So one lookup is made for many steps at once, which lets
the waits overlap, and the next only for the steps that are still within the limit.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stackpar_puzzles.abacostack.solver.compiling import kernel, widen
from stackpar_puzzles.abacostack.solver.encoding import BEAD_BITS, Position, bead_at, stack_at
from stackpar_puzzles.abacostack.solver.heuristic import LIFTS_AND_DROPS, lower_bound
from stackpar_puzzles.abacostack.solver.instance import Instance
from stackpar_puzzles.abacostack.solver.pattern_databases.layout import (
    Distances,
    interleaving_of,
    layout_of,
)
from stackpar_puzzles.abacostack.solver.pattern_databases.lookups import (
    Lookup,
    PatternDatabases,
    mask_of,
    with_all_lookups,
    with_pile,
)
from stackpar_puzzles.abacostack.solver.visited import FROM_CARD, MAX_COST, Nodes, nodes_at

_MAX_LOOKUPS = 4  # More cost as much time as they spare.

# A step's abstract state, and the highest bound that has been found for it so far.
_STATE = np.dtype(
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
States = NDArray[Any]


def databases_for(instance: Instance, distances: Distances) -> PatternDatabases:
    """For a search from the card to the start. Only the best lookups are kept, highest first."""
    direction = instance.directions[FROM_CARD]
    databases = with_all_lookups(layout_of(direction.size), distances, direction.ahead)
    ends = _abstract_states(databases, nodes_at([instance.start, instance.card]), MAX_COST)
    bounds = []
    for lookup in databases.lookups:
        _look_up(databases, lookup, ends)
        lookup["at_target"], at_card = ends["entry"]
        bounds.append(abs(at_card - lookup["at_target"]))
    highest_first = np.argsort(np.negative(bounds), kind="stable")
    return databases._replace(lookups=databases.lookups[highest_first[:_MAX_LOOKUPS]])


def database_bounds(databases: PatternDatabases, positions: Iterable[Position]) -> list[int]:
    """From each position, no fewer moves lead to the target."""
    states = _abstract_states(databases, nodes_at(positions), MAX_COST)
    _apply_lookups(databases, states)
    return list(map(int, states["bound"]))


def prune(databases: PatternDatabases, steps: Nodes, limit: int, weight: int) -> int:
    """Move the steps whose cost and bounds are within `limit` to the front, and count them.

    Their priorities rise by `weight` for each move that the databases add to the basic heuristic.
    """
    return prune_in(new_states(len(steps)), databases, steps, limit, weight)


def new_states(count: int) -> States:
    return np.empty(count, _STATE)


@kernel
def prune_in(
    room: States, databases: PatternDatabases, steps: Nodes, limit: int, weight: int
) -> int:
    """`prune` for a kernel, which must bring room for the steps' states."""
    states = room[: len(steps)]
    _read_piles(databases, steps, limit, states)
    return _keep_steps(databases, steps, states[: _apply_lookups(databases, states)], weight)


def _abstract_states(databases: PatternDatabases, steps: Nodes, limit: int) -> States:
    states = new_states(len(steps))
    _read_piles(databases, steps, limit, states)
    return states


@kernel
def _read_piles(databases: PatternDatabases, steps: Nodes, limit: int, states: States) -> None:
    for index in range(len(steps)):
        stacks, row = widen(steps[index]["stacks"]), widen(steps[index]["row"])
        shape = planes = mirrored_planes = beads = lifts_and_drops = 0
        for position in range(databases.size.stacks + 2):
            bead = bead_at(row, position)
            pile = stack_at(stacks, position) << BEAD_BITS | bead
            pile_planes, height = widen(databases.piles[pile, 0]), widen(databases.piles[pile, 1])
            shape = with_pile(shape, height, bead != 0, databases.slides_only) if position else 0
            planes |= pile_planes << beads
            mirrored_planes = mirrored_planes << height | pile_planes
            beads += height
            lifts_and_drops += widen(databases.tallies[position, pile]) >> LIFTS_AND_DROPS
        state = states[index]
        state["step"], state["shape"], state["bound"] = index, shape, 0
        state["planes"][0], state["planes"][1] = planes, mirrored_planes
        state["added"] = lifts_and_drops if databases.slides_only else 0
        state["moves_left"] = limit - widen(steps[index]["cost"])


@kernel
def _apply_lookups(databases: PatternDatabases, states: States) -> int:
    """Move the states whose bound is within their moves left to the front, and count them."""
    within = len(states)
    for lookup in databases.lookups:
        hopeful, within = states[:within], 0
        _look_up(databases, lookup, hopeful)
        for state in hopeful:
            bound = state["added"] + abs(state["entry"] - lookup["at_target"])
            state["bound"] = max(state["bound"], bound)
            states[within] = state
            within += bound <= state["moves_left"]  # An `if` would be guessed wrong half the time.
    return within


@kernel
def _look_up(databases: PatternDatabases, lookup: Lookup, states: States) -> None:
    """Set each state's entry: first to its place in the tables, and then to what stands there."""
    _, rows, columns = databases.distances.shape
    for state in states:
        planes = widen(state["planes"][lookup["mirrored"]])
        second = mask_of(planes, lookup["second"])
        mask = mask_of(planes, lookup["first"]) | second
        interleaving = interleaving_of(mask, second if lookup["keeps_apart"] else 0)
        table = lookup["table"] + databases.interleaving_numbers[interleaving]
        row = databases.rows[lookup["mirrored"], state["shape"]]
        state["entry"] = (table * rows + row) * columns + databases.columns[mask]
    for state in states:
        state["entry"] = databases.distances.flat[state["entry"]]


@kernel
def _keep_steps(databases: PatternDatabases, steps: Nodes, states: States, weight: int) -> int:
    """The basic heuristic comes last, since it seldom rules out a step that has come this far."""
    within = 0
    for state in states:
        step = steps[state["step"]]
        stacks, row = widen(step["stacks"]), widen(step["row"])
        basic = lower_bound(databases.size, databases.tallies, stacks, row)
        if basic <= state["moves_left"]:
            step["priority"] += weight * (state["bound"] - basic)
            steps[within] = step
            within += 1
    return within

"""A beam search: good solutions fast, and no promises.

Each layer takes one more step and keeps only the positions that look best. The beam runs from the
start and then from the card, and a solution may join a part of each.
"""

from collections.abc import Callable

import numpy as np

from stackpar_puzzles.abacostack.solver.compiling import kernel, widen
from stackpar_puzzles.abacostack.solver.heuristic import lower_bound
from stackpar_puzzles.abacostack.solver.instance import Direction, Instance
from stackpar_puzzles.abacostack.solver.pattern_databases.heuristic import prune
from stackpar_puzzles.abacostack.solver.pattern_databases.lookups import PatternDatabases
from stackpar_puzzles.abacostack.solver.ranking import MOVE_BY_DATABASES, rank
from stackpar_puzzles.abacostack.solver.steps import MAX_STEPS, list_steps
from stackpar_puzzles.abacostack.solver.visited import (
    ANY_PRIORITY,
    BEST_LENGTH,
    COUNT,
    FROM_CARD,
    NODE,
    Nodes,
    Visited,
    new_visited,
    visit_all,
)

MAX_WIDTH = 18_000
_MAX_LAYERS = 160
# Many of the best candidates turn out to be repeats, so more are offered than are kept.
_OFFERED_PER_PLACE = 4


def run_beam(
    instance: Instance,
    databases: PatternDatabases | None,
    width: int,
    beat: int,
    out_of_time: Callable[[], bool],
) -> Visited:
    """Look for solutions shorter than `beat`. The result holds the best that was found."""
    capacity = width * _MAX_LAYERS
    visited = new_visited(instance.start, instance.card, capacity, 1 << capacity.bit_length(), beat)
    candidates = np.empty(width * MAX_STEPS, NODE)
    # Pattern databases guide only the beam from the card, which then deserves most of the time.
    widths = (width // 4 if databases else width), width
    for root, (direction, places) in enumerate(zip(instance.directions, widths, strict=True)):
        first, last = root, root + 1
        while first < last and visited.state[COUNT] + places <= capacity and not out_of_time():
            _, count = list_steps(direction.size, visited.nodes, first, last, candidates)
            beat = int(visited.state[BEST_LENGTH])
            count = _rank_steps(direction, candidates[:count], beat)
            best = np.argsort(candidates["priority"][:count], kind="stable")
            offered = candidates.take(best[: _OFFERED_PER_PLACE * places])
            if databases and root == FROM_CARD:
                offered = _rerank(databases, offered, beat)
            first = int(visited.state[COUNT])
            visit_all(visited, offered, ANY_PRIORITY, places)
            last = int(visited.state[COUNT])
    return visited


def _rerank(databases: PatternDatabases, candidates: Nodes, beat: int) -> Nodes:
    promising = candidates[: prune(databases, candidates, beat - 1, MOVE_BY_DATABASES)]
    return promising.take(np.argsort(promising["priority"], kind="stable"))


@kernel
def _rank_steps(direction: Direction, candidates: Nodes, beat: int) -> int:
    """Move the steps that could still lead to a better solution to the front, and count them."""
    promising = 0
    for step in candidates:
        stacks, row, cost = widen(step["stacks"]), widen(step["row"]), widen(step["cost"])
        ahead = lower_bound(direction.size, direction.ahead, stacks, row)
        if cost + ahead < beat:
            step["priority"] = rank(
                direction.size, direction.behind, direction.penalties, stacks, row, cost, ahead
            )
            candidates[promising] = step
            promising += 1
    return promising

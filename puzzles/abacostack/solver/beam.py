"""A beam search: good solutions fast, and no promises.

Each layer takes one more step and keeps only the positions that look best. The beam runs from the
start and then from the card, and a solution may join a part of each.
"""

from collections.abc import Callable

import numpy as np

from puzzles.abacostack.solver.bound import lower_bound
from puzzles.abacostack.solver.compiling import kernel, widen
from puzzles.abacostack.solver.painted.bound import Tables
from puzzles.abacostack.solver.painted.ranking import rerank
from puzzles.abacostack.solver.ranking import rank
from puzzles.abacostack.solver.steps import MAX_STEPS, add_steps
from puzzles.abacostack.solver.task import Task, View
from puzzles.abacostack.solver.visited import (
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
    task: Task, tables: Tables | None, width: int, beat: int, out_of_time: Callable[[], bool]
) -> Visited:
    """Look for solutions shorter than `beat`. The result holds the best that was found."""
    capacity = width * _MAX_LAYERS
    visited = new_visited(task.start, task.card, capacity, 1 << capacity.bit_length(), beat)
    candidates = np.empty(width * MAX_STEPS, NODE)
    # Tables guide only the beam from the card, which then deserves most of the time.
    widths = (width // 4 if tables else width), width
    for root, (view, places) in enumerate(zip(task.views, widths, strict=True)):
        first, last = root, root + 1
        while first < last and visited.state[COUNT] + places <= capacity and not out_of_time():
            count = _rank_steps(view, visited, first, last, candidates)
            best = np.argsort(candidates["priority"][:count], kind="stable")
            offered = candidates.take(best[: _OFFERED_PER_PLACE * places])
            if tables and root == FROM_CARD:
                offered = rerank(tables, offered, int(visited.state[BEST_LENGTH]))
            first = int(visited.state[COUNT])
            visit_all(visited, offered, ANY_PRIORITY, places)
            last = int(visited.state[COUNT])
    return visited


@kernel
def _rank_steps(view: View, visited: Visited, first: int, last: int, candidates: Nodes) -> int:
    """List the steps from a layer that could still lead to a better solution, and count them."""
    count = promising = 0
    for number in range(first, last):
        count = add_steps(view.size, visited.nodes, number, candidates, count)
    for step in candidates[:count]:
        stacks, row, cost = widen(step["stacks"]), widen(step["row"]), widen(step["cost"])
        ahead = lower_bound(view.size, view.ahead, stacks, row)
        if cost + ahead < visited.state[BEST_LENGTH]:
            step["priority"] = rank(view.size, view.behind, view.charges, stacks, row, cost, ahead)
            candidates[promising] = step
            promising += 1
    return promising

"""An exact search from both ends, which raises a lower bound until it meets a solution.

This is BAE* (bidirectional A* with error). A node's *level* is

    2 * cost + bound on the moves ahead - bound on the moves behind

Levels never fall along a path and rise in twos, and at any position of a shortest solution the
levels from the two ends add up to twice its length. So once the ends have expanded their levels up
to F and B without meeting, no solution is shorter than (F + B + 4) / 2.
"""

from abc import ABC, abstractmethod

import numpy as np

from puzzles.abacostack.solver.bound import lower_bound
from puzzles.abacostack.solver.compiling import kernel, widen
from puzzles.abacostack.solver.steps import MAX_STEPS, add_steps
from puzzles.abacostack.solver.task import Task, View
from puzzles.abacostack.solver.visited import (
    BEST_LENGTH,
    COUNT,
    FROM_CARD,
    FROM_START,
    MAX_COST,
    NODE,
    Nodes,
    Visited,
    new_visited,
    visit_all,
    with_slots,
)

MAX_NODES = 8_000_000
_FIRST_SLOTS, _MAX_SLOTS = 1 << 15, 1 << 24
_CANDIDATES_PER_SLICE = 8192


class ExactSearch(ABC):
    """A search that raises a lower bound, and can be paused between short slices of work."""

    def __init__(self, task: Task) -> None:
        self._candidates = np.empty(_CANDIDATES_PER_SLICE, NODE)
        self.visited = new_visited(task.start, task.card, MAX_NODES, _FIRST_SLOTS, MAX_COST)

    @property
    @abstractmethod
    def lower_bound(self) -> int:
        """No solution is shorter."""

    @abstractmethod
    def advance(self) -> None:
        """Do about a millisecond of work."""

    @property
    def out_of_memory(self) -> bool:
        return self._nodes_after_a_slice > MAX_NODES

    def look_below(self, length: int) -> None:
        """Spend nothing on solutions of this length or more: one is known."""
        self.visited.state[BEST_LENGTH] = min(length, self._best_length)

    def _make_room(self) -> None:
        if 2 * self._nodes_after_a_slice > len(self.visited.slots) < _MAX_SLOTS:
            self.visited = with_slots(self.visited, min(8 * len(self.visited.slots), _MAX_SLOTS))

    @property
    def _best_length(self) -> int:
        return int(self.visited.state[BEST_LENGTH])

    @property
    def _nodes_after_a_slice(self) -> int:
        return int(self.visited.state[COUNT]) + _CANDIDATES_PER_SLICE


class Proof(ExactSearch):
    def __init__(self, task: Task) -> None:
        super().__init__(task)
        self._task = task
        self.visited.nodes["priority"][:2] = self._task.first_bound
        self._finished_level = [self._task.first_bound - 2] * 2
        self._work = [0, 0]
        self._end, self._cursor = FROM_START, 0

    @property
    def lower_bound(self) -> int:
        bound = (sum(self._finished_level) + 4) // 2
        # All solutions are as odd or even as the first bound, since each move changes it by one.
        bound += (bound - self._task.first_bound) % 2
        return min(bound, self._best_length)

    def advance(self) -> None:
        self._make_room()
        end, other_end = self._end, 1 - self._end
        level = self._finished_level[end] + 2
        self._cursor, count = _expand_level(
            self._task.views[end], self.visited, end, level, self._cursor, self._candidates
        )
        # The proof is complete before any later level comes up, so its nodes need no memory.
        last_level = 2 * self._best_length - 6 - self._finished_level[other_end]
        visit_all(self.visited, self._candidates[:count], last_level, count)
        self._work[end] += count
        if self._cursor == self.visited.state[COUNT]:
            self._finished_level[end] = level
            self._end = FROM_START if self._work[FROM_START] < self._work[FROM_CARD] else FROM_CARD
            self._cursor = 0


@kernel
def _expand_level(
    view: View, visited: Visited, end: int, level: int, cursor: int, candidates: Nodes
) -> tuple[int, int]:
    """List the steps of the level's nodes from `cursor` on. Gives the next cursor and the count."""
    count = 0
    while cursor < visited.state[COUNT] and count + MAX_STEPS < len(candidates):
        if visited.nodes[cursor]["priority"] == level and visited.nodes[cursor]["end"] == end:
            count = add_steps(view.size, visited.nodes, cursor, candidates, count)
        cursor += 1
    promising = 0
    for step in candidates[:count]:
        stacks, row, cost = widen(step["stacks"]), widen(step["row"]), widen(step["cost"])
        shortest = cost + lower_bound(view.size, view.ahead, stacks, row)
        if shortest < visited.state[BEST_LENGTH]:
            step["priority"] = shortest + cost - lower_bound(view.size, view.behind, stacks, row)
            candidates[promising] = step
            promising += 1
    return cursor, promising

"""An exact bidirectional search, which raises a lower bound until it meets a solution.

This is BAE* (bidirectional A* with error). A node's *level* is

    2 * cost + bound on the moves ahead - bound on the moves behind

Levels never fall along a path and rise in twos, and at any position of a shortest solution the
levels from the two ends add up to twice its length. So once the ends have expanded their levels up
to F and B without meeting, no solution is shorter than (F + B + 4) / 2.
"""

from stackpar_puzzles.abacostack.solver.compiling import kernel, widen
from stackpar_puzzles.abacostack.solver.exact import ExactSearch
from stackpar_puzzles.abacostack.solver.heuristic import lower_bound
from stackpar_puzzles.abacostack.solver.instance import Direction, Instance
from stackpar_puzzles.abacostack.solver.steps import MAX_STEPS, add_steps
from stackpar_puzzles.abacostack.solver.visited import (
    BEST_LENGTH,
    COUNT,
    FROM_CARD,
    FROM_START,
    Nodes,
    Visited,
    visit_all,
)


class BidirectionalSearch(ExactSearch):
    def __init__(self, instance: Instance) -> None:
        super().__init__(instance)
        self._instance = instance
        self.visited.nodes["priority"][:2] = self._instance.first_bound
        self._finished_level = [self._instance.first_bound - 2] * 2
        self._work = [0, 0]
        self._end, self._cursor = FROM_START, 0

    @property
    def lower_bound(self) -> int:
        bound = (sum(self._finished_level) + 4) // 2
        # All solutions are as odd or even as the first bound, since each move changes it by one.
        bound += (bound - self._instance.first_bound) % 2
        return min(bound, self._best_length)

    def advance(self) -> None:
        self._make_room()
        end, other_end = self._end, 1 - self._end
        level = self._finished_level[end] + 2
        self._cursor, count = _expand_level(
            self._instance.directions[end], self.visited, end, level, self._cursor, self._candidates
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
    direction: Direction, visited: Visited, end: int, level: int, cursor: int, candidates: Nodes
) -> tuple[int, int]:
    """List the steps of the level's nodes from `cursor` on. Gives the next cursor and the count."""
    count = 0
    while cursor < visited.state[COUNT] and count + MAX_STEPS < len(candidates):
        if visited.nodes[cursor]["priority"] == level and visited.nodes[cursor]["end"] == end:
            count = add_steps(direction.size, visited.nodes, cursor, candidates, count)
        cursor += 1
    promising = 0
    for step in candidates[:count]:
        stacks, row, cost = widen(step["stacks"]), widen(step["row"]), widen(step["cost"])
        shortest = cost + lower_bound(direction.size, direction.ahead, stacks, row)
        if shortest < visited.state[BEST_LENGTH]:
            step["priority"] = (
                shortest + cost - lower_bound(direction.size, direction.behind, stacks, row)
            )
            candidates[promising] = step
            promising += 1
    return cursor, promising

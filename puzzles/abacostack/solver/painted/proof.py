"""An exact search from the card alone, for when there are tables.

This is A*. Each pass has a limit, two higher than the last, and reaches every position whose cost
and bound add up to no more. If none of them meets the start, no solution is that short. Most steps
go beyond the limit, so they are not kept, but taken again in the next pass.
"""

from puzzles.abacostack.solver.bound import lower_bound
from puzzles.abacostack.solver.compiling import kernel, widen
from puzzles.abacostack.solver.painted.bound import Tables, painted_bound
from puzzles.abacostack.solver.proof import ExactSearch
from puzzles.abacostack.solver.steps import MAX_STEPS, add_steps
from puzzles.abacostack.solver.task import Task
from puzzles.abacostack.solver.visited import (
    ANY_PRIORITY,
    COUNT,
    FROM_CARD,
    Nodes,
    Visited,
    visit_all,
)


class PaintedProof(ExactSearch):
    def __init__(self, task: Task, tables: Tables) -> None:
        super().__init__(task)
        self._tables = tables
        self._limit, self._cursor = task.first_bound, FROM_CARD

    @property
    def lower_bound(self) -> int:
        return min(self._limit, self._best_length)

    def advance(self) -> None:
        self._make_room()
        self._cursor, count = _expand(
            self._tables, self.visited, self._limit, self._cursor, self._candidates
        )
        visit_all(self.visited, self._candidates[:count], ANY_PRIORITY, count)
        if self._cursor == self.visited.state[COUNT]:
            self._limit, self._cursor = self._limit + 2, FROM_CARD


@kernel
def _expand(
    tables: Tables, visited: Visited, limit: int, cursor: int, candidates: Nodes
) -> tuple[int, int]:
    """List the steps within the limit from `cursor` on. Gives the next cursor and the count."""
    count = within = 0
    while cursor < visited.state[COUNT] and count + MAX_STEPS < len(candidates):
        count = add_steps(tables.size, visited.nodes, cursor, candidates, count)
        cursor += 1
    for step in candidates[:count]:
        stacks, row, left = widen(step["stacks"]), widen(step["row"]), limit - widen(step["cost"])
        if (
            lower_bound(tables.size, tables.tallies, stacks, row) <= left
            and painted_bound(tables, stacks, row, left) <= left
        ):
            candidates[within] = step
            within += 1
    return cursor, within

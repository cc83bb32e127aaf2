"""An exact search from the card alone, for when there are tables.

This is A*. Each pass has a limit, two higher than the last, and reaches every position whose cost
and bound add up to no more. If none of them meets the start, no solution is that short. Most steps
go beyond the limit, so they are not kept, but taken again in the next pass.
"""

from puzzles.abacostack.solver.painted.bound import sift
from puzzles.abacostack.solver.painted.readings import Tables
from puzzles.abacostack.solver.proof import ExactSearch
from puzzles.abacostack.solver.steps import list_steps
from puzzles.abacostack.solver.task import Task
from puzzles.abacostack.solver.visited import ANY_PRIORITY, COUNT, FROM_CARD, visit_all


class PaintedProof(ExactSearch):
    def __init__(self, task: Task, tables: Tables) -> None:
        super().__init__(task)
        self._tables = tables
        # The card is node 1, and all later nodes are reached from it.
        self._limit, self._cursor = task.first_bound, FROM_CARD

    @property
    def lower_bound(self) -> int:
        return min(self._limit, self._best_length)

    def advance(self) -> None:
        self._make_room()
        tables, steps, last = self._tables, self._candidates, int(self.visited.state[COUNT])
        self._cursor, count = list_steps(tables.size, self.visited.nodes, self._cursor, last, steps)
        within = sift(tables, steps[:count], self._limit, 0)
        visit_all(self.visited, steps[:within], ANY_PRIORITY, within)
        if self._cursor == self.visited.state[COUNT]:
            self._limit, self._cursor = self._limit + 2, FROM_CARD

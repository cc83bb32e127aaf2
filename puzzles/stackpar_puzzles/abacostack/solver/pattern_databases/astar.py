"""An exact search from the card alone, guided by the pattern databases.

This is A*. Each pass has a limit, two higher than the last, and reaches every position whose cost
and bound add up to no more. If none of them meets the start, no solution is that short. Most steps
go beyond the limit, so they are not kept, but taken again in the next pass.
"""

from stackpar_puzzles.abacostack.solver.exact import ExactSearch
from stackpar_puzzles.abacostack.solver.instance import Instance
from stackpar_puzzles.abacostack.solver.pattern_databases.heuristic import prune
from stackpar_puzzles.abacostack.solver.pattern_databases.lookups import PatternDatabases
from stackpar_puzzles.abacostack.solver.steps import list_steps
from stackpar_puzzles.abacostack.solver.visited import ANY_PRIORITY, COUNT, FROM_CARD, visit_all


class AStarSearch(ExactSearch):
    def __init__(self, instance: Instance, databases: PatternDatabases) -> None:
        super().__init__(instance)
        self._databases = databases
        # The card is node 1, and all later nodes are reached from it.
        self._limit, self._cursor = instance.first_bound, FROM_CARD

    @property
    def lower_bound(self) -> int:
        return min(self._limit, self._best_length)

    def advance(self) -> None:
        self._make_room()
        databases, steps, last = self._databases, self._candidates, int(self.visited.state[COUNT])
        self._cursor, count = list_steps(
            databases.size, self.visited.nodes, self._cursor, last, steps
        )
        within = prune(databases, steps[:count], self._limit, 0)
        visit_all(self.visited, steps[:within], ANY_PRIORITY, within)
        if self._cursor == self.visited.state[COUNT]:
            self._limit, self._cursor = self._limit + 2, FROM_CARD

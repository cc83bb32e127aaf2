"""An exact search that needs no memory of its own: iterative-deepening A*.

Each pass has a limit, two higher than the last, and goes depth first through every position whose
cost and bound add up to no more. Where it finds no way, it learns that the card is further off than
the moves that were left. That is true wherever the search began, so it serves all later ones too.

Steps are tried in a fixed order, and no bound cuts off a shortest solution. So the same one is
found whatever has been learned.
"""

import numpy as np

from stackpar_puzzles.abacostack.solver.compiling import kernel, widen
from stackpar_puzzles.abacostack.solver.deepening.card_memory import CardMemory
from stackpar_puzzles.abacostack.solver.deepening.learned_bounds import (
    LearnedBounds,
    learn,
    prefetch_bounds,
    recall,
)
from stackpar_puzzles.abacostack.solver.encoding import Position, pack
from stackpar_puzzles.abacostack.solver.pattern_databases.heuristic import (
    States,
    new_states,
    prune_in,
)
from stackpar_puzzles.abacostack.solver.pattern_databases.lookups import PatternDatabases
from stackpar_puzzles.abacostack.solver.steps import MAX_STEPS, add_steps
from stackpar_puzzles.abacostack.solver.visited import MAX_COST, NODE, Nodes, nodes_at, path_to

_NODES_PER_SLICE = 1000
# A node on the stack has one of these as its priority.
_WAITING, _EXPANDED = 0, 1


class DepthFirstSearch:
    def __init__(self, start: Position, memory: CardMemory, first_bound: int) -> None:
        """The bound must be true, and as odd or even as the distance."""
        self._start, self._card, self._memory = nodes_at([start]), pack(memory.card), memory
        self._stack, self._room = np.empty(MAX_COST * MAX_STEPS, NODE), new_states(MAX_STEPS)
        self._stack[:1], self._height = self._start, 1
        self.lower_bound = first_bound
        """No solution is shorter. It is the limit of the pass that is under way."""
        self.path: list[Position] | None = None
        """From the start to the card, once a shortest one is found."""

    def advance(self) -> None:
        """Do about a millisecond of work, or less if the pass ends."""
        memory, stack = self._memory, self._stack
        self._height, nodes = _descend(
            memory.databases,
            memory.bounds,
            self._card,
            stack,
            self._height,
            self._room,
            self.lower_bound,
        )
        memory.nodes += nodes
        if not self._height:
            stack[:1], self._height = self._start, 1
            self.lower_bound += 2
        elif stack[self._height - 1]["stacks"] == self._card.stacks:
            self.path = path_to(stack, self._height - 1)


@kernel
def _descend(
    databases: PatternDatabases,
    bounds: LearnedBounds,
    card: Position,
    stack: Nodes,
    height: int,
    room: States,
    limit: int,
) -> tuple[int, int]:
    """Go on until the stack is empty, the card is on top of it, or the slice is over."""
    nodes = 0
    while height and stack[height - 1]["stacks"] != card.stacks and nodes < _NODES_PER_SLICE:
        node = stack[height - 1]
        moves_left = limit - widen(node["cost"])
        if node["priority"] == _EXPANDED:
            learn(databases.size, bounds, node, moves_left + 2)
            height -= 1
        elif recall(databases.size, bounds, node) > moves_left:
            height -= 1
        else:
            node["priority"], nodes = _EXPANDED, nodes + 1
            steps = stack[height : add_steps(databases.size, stack, height - 1, stack, height)]
            for step in steps[: prune_in(room, databases, steps, limit, 0)]:
                step["priority"], height = _WAITING, height + 1
                prefetch_bounds(bounds, step)
    return height, nodes

"""What the two exact searches share: their nodes, and the limit on their memory."""

from abc import ABC, abstractmethod

import numpy as np

from stackpar_puzzles.abacostack.solver.instance import Instance
from stackpar_puzzles.abacostack.solver.visited import (
    BEST_LENGTH,
    COUNT,
    MAX_COST,
    NODE,
    new_visited,
    with_slots,
)

MAX_NODES = 8_000_000
_FIRST_SLOTS, _MAX_SLOTS = 1 << 16, 1 << 24
_CANDIDATES_PER_SLICE = 8192


class ExactSearch(ABC):
    """A search that raises a lower bound, and can be paused between short slices of work."""

    def __init__(self, instance: Instance) -> None:
        self._candidates = np.empty(_CANDIDATES_PER_SLICE, NODE)
        self.visited = new_visited(instance.start, instance.card, MAX_NODES, _FIRST_SLOTS, MAX_COST)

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

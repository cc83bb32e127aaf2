"""What a process keeps of the cards that it searched for last, for the next hint or review."""

from collections.abc import Callable
from functools import lru_cache
from math import prod

import numpy as np

from stackpar_puzzles.abacostack.rules import Board
from stackpar_puzzles.abacostack.solver.deepening.learned_bounds import no_bounds, with_capacity
from stackpar_puzzles.abacostack.solver.encoding import pack
from stackpar_puzzles.abacostack.solver.heuristic import tally_piles
from stackpar_puzzles.abacostack.solver.pattern_databases.building import tables_from
from stackpar_puzzles.abacostack.solver.pattern_databases.layout import (
    Abstraction,
    Distances,
    Layout,
    card_layouts_of,
)
from stackpar_puzzles.abacostack.solver.pattern_databases.lookups import (
    with_all_lookups,
    without_tables,
)

# A card's bounds take up to 4 MB, and so do its tables.
MAX_CARDS, _FIRST_BOUNDS, _MAX_BOUNDS = 6, 1 << 16, 1 << 19
# Expanding a node takes about as long as making this many entries of a table.
_ENTRIES_PER_NODE = 50


class CardMemory:
    """Searches on several threads may share it: at worst, they do some work twice."""

    def __init__(self, card: Board) -> None:
        self.card = card
        self._layouts_to_come = layouts = card_layouts_of(card.size)
        self._unfinished: dict[Layout, dict[Abstraction, Distances]] = {}
        self.databases = without_tables(layouts[0], tally_piles(card.size, pack(card)))
        self.bounds = no_bounds(_FIRST_BOUNDS)
        self.nodes = 0
        """How many its searches have expanded."""

    def strengthen(self, stop: Callable[[], bool]) -> None:
        """Make room for bounds, and the next tables once the searches have cost as much."""
        if 2 * self.nodes > len(self.bounds) < _MAX_BOUNDS:
            self.bounds = with_capacity(self.bounds, _MAX_BOUNDS)
        layouts = self._layouts_to_come
        is_due = layouts and self.nodes * _ENTRIES_PER_NODE > prod(layouts[0].dimensions)
        if is_due and self.make_tables(layouts[0], stop):
            self._layouts_to_come = layouts[1:]

    def make_tables(self, layout: Layout, stop: Callable[[], bool]) -> bool:
        """Whether they replaced the old ones. Those made before a `stop` wait for the next call."""
        made = self._unfinished.setdefault(layout, {})
        for abstraction in layout.abstractions:
            if abstraction not in made:
                if stop():
                    return False
                made[abstraction] = tables_from(self.card, layout, abstraction)
        tables = np.concatenate([made[each] for each in layout.abstractions])
        self.databases = with_all_lookups(layout, tables, self.databases.tallies)
        self._unfinished.pop(layout, None)
        return True


memory_of = lru_cache(MAX_CARDS)(CardMemory)

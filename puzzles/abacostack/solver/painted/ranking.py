"""The tables' advice to the beam from the card."""

import numpy as np

from puzzles.abacostack.solver.bound import lower_bound
from puzzles.abacostack.solver.compiling import kernel, widen
from puzzles.abacostack.solver.painted.bound import Tables, painted_bound
from puzzles.abacostack.solver.visited import Nodes

# Half the weight that the ranking gives a move ahead: the two bounds count the same.
_MOVE_BY_TABLES = 14


def rerank(tables: Tables, candidates: Nodes, beat: int) -> Nodes:
    """Those that could still lead to a solution shorter than `beat`, the most promising first."""
    promising = candidates[: _consult(tables, candidates, beat)]
    return promising.take(np.argsort(promising["priority"], kind="stable"))


@kernel
def _consult(tables: Tables, candidates: Nodes, beat: int) -> int:
    promising = 0
    for step in candidates:
        stacks, row, left = widen(step["stacks"]), widen(step["row"]), beat - widen(step["cost"])
        ahead = painted_bound(tables, stacks, row, left)
        if ahead < left:
            more = ahead - lower_bound(tables.size, tables.tallies, stacks, row)
            step["priority"] += _MOVE_BY_TABLES * more
            candidates[promising] = step
            promising += 1
    return promising

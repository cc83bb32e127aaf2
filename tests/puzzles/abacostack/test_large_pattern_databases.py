"""The tables of sizes that ship, whose beads fill the planes as no small size's do."""

import random
from itertools import islice

import numpy as np
import pytest

from stackpar_puzzles.abacostack.puzzle import ABACOSTACK
from stackpar_puzzles.abacostack.rules import Size, start_board
from stackpar_puzzles.abacostack.solver.encoding import pack
from stackpar_puzzles.abacostack.solver.instance import make_instance
from stackpar_puzzles.abacostack.solver.pattern_databases.building import build_tables
from stackpar_puzzles.abacostack.solver.pattern_databases.heuristic import (
    database_bounds,
    databases_for,
)
from tests.support.play import wander
from tests.support.truth import breadth_first, card_of, read_table


@pytest.mark.slow
@pytest.mark.parametrize("size", [Size(4, 4), Size(5, 4)], ids=str)
def test_the_bound_never_exceeds_a_true_distance_and_every_move_changes_it_by_one(size):
    distances, start = np.concatenate(list(build_tables(size))), start_board(size)
    distances.flags.writeable = False

    def bounds_at(boards, card=start):
        return database_bounds(
            databases_for(make_instance(start, card), distances), map(pack, boards)
        )

    near = dict(islice(breadth_first(ABACOSTACK, start), 5000))
    for bound, distance in zip(bounds_at(near), near.values(), strict=True):
        assert bound in range(distance % 2, distance + 1, 2)
    walk = bounds_at(wander(ABACOSTACK, start, 3000, random.Random(1)))
    assert set(np.abs(np.diff(walk))) == {1}

    gains = []
    for row in (row for row in read_table("large") if row["size"] == str(size)):
        card = card_of(row["card"])
        line = ABACOSTACK.solver.solve(start, card, None)
        bounds = bounds_at((step.board for step in line.steps), card)
        assert all(bound <= moves for moves, bound in enumerate(bounds, start=1))
        assert bounds[-1] <= int(row["shortest_known"])
        gains.append(bounds[-1] - make_instance(start, card).first_bound)
    assert sum(gains) > 2 * len(gains), "or the tables would be of no use"

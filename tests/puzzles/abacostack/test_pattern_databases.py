"""The pattern databases, made for small sizes by the same code, against a plain search."""

import random
from functools import cache

import numpy as np
import pytest

from stackpar_puzzles.abacostack import puzzle
from stackpar_puzzles.abacostack.puzzle import ABACOSTACK
from stackpar_puzzles.abacostack.rules import SIZES, Size, legal_moves, make_move, start_board
from stackpar_puzzles.abacostack.solver import anytime
from stackpar_puzzles.abacostack.solver.encoding import pack
from stackpar_puzzles.abacostack.solver.heuristic import lower_bound
from stackpar_puzzles.abacostack.solver.instance import make_instance
from stackpar_puzzles.abacostack.solver.pattern_databases import heuristic, layout
from stackpar_puzzles.abacostack.solver.pattern_databases.astar import AStarSearch
from stackpar_puzzles.abacostack.solver.pattern_databases.building import build_tables
from stackpar_puzzles.abacostack.solver.pattern_databases.heuristic import (
    database_bounds,
    databases_for,
    prune,
)
from stackpar_puzzles.abacostack.solver.pattern_databases.layout import Abstraction, layout_of
from stackpar_puzzles.abacostack.solver.visited import BEST_LENGTH, FROM_CARD, nodes_at
from tests.support.truth import breadth_first, card_of, position_of, read_table

pytestmark = pytest.mark.slow

NEVER_ENOUGH = 255


@pytest.fixture(scope="module", params=["all moves", "slides", "all moves, apart", "slides, apart"])
def tables_for(request):
    """A function that gives a size's tables, of each kind in turn."""

    @cache
    def tables_for(size):
        tables = np.concatenate(list(build_tables(size)))
        tables.flags.writeable = False  # As mapped ones are, or the kernels would compile again.
        return tables

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(layout, "_SLIDES_ONLY_FROM_STACKS", 2 if "slides" in request.param else 5)
        patch.setattr(heuristic, "_MAX_LOOKUPS", 10)
        if "apart" in request.param:
            abstractions = (Abstraction("AB", keeps_apart=True), Abstraction("AB"))
            patch.setattr(layout, "_CHOSEN_ABSTRACTIONS", dict.fromkeys(SIZES, abstractions))
        layout_of.cache_clear()
        yield tables_for
    layout_of.cache_clear()


def bound_to(target, tables_for):
    tables = databases_for(make_instance(target, target), tables_for(target.size))
    return cache(lambda board: database_bounds(tables, [pack(board)])[0])


@cache
def distances_from(board):
    return list(breadth_first(ABACOSTACK, board))


@pytest.mark.parametrize("code", ["AAA-BBB", "BBBA-AAAB", "AA-BB-CC", "CB-BA-CA"])
def test_the_bound_never_exceeds_the_distance_and_every_move_changes_it_by_one(code, tables_for):
    target = card_of(code)
    bound_at = bound_to(target, tables_for)
    for board, distance in distances_from(target):
        assert bound_at(board) in range(distance % 2, distance + 1, 2)
    for board, _ in random.Random(1).sample(distances_from(target), 900):
        for move in legal_moves(board):
            assert abs(bound_at(make_move(board, move)) - bound_at(board)) == 1


@pytest.mark.parametrize("size", [Size(3, 4), Size(4, 2), Size(5, 2)], ids=str)
def test_the_same_holds_for_more_stacks_and_deeper_ones(size, tables_for):
    board, chance = start_board(size), random.Random(1)
    bound_at = bound_to(board, tables_for)
    for _ in range(3000):
        before, board = board, make_move(board, chance.choice(legal_moves(board)))
        assert abs(bound_at(board) - bound_at(before)) == 1
    cards = {row["card"]: row["par"] for row in read_table("cards") if row["size"] == str(size)}
    assert all(bound_at(card_of(code)) <= int(par) for code, par in cards.items())
    assert any(
        bound_at(card) > make_instance(start_board(size), card).first_bound
        for card in map(card_of, cards)
    )


@pytest.mark.parametrize("limit", [0, 12, 19, NEVER_ENOUGH])
def test_pruning_many_steps_keeps_those_that_each_bound_alone_allows(limit, tables_for):
    target = card_of("CB-BA-CA")
    instance, bound_at = make_instance(target, target), bound_to(target, tables_for)
    boards = [board for board, _ in random.Random(1).sample(distances_from(target), 2000)]
    steps = nodes_at(map(pack, boards))
    steps["cost"] = np.arange(len(boards)) % 5
    expected = []
    for board, cost in zip(boards, steps["cost"].tolist(), strict=True):
        basic = lower_bound(target.size, instance.directions[FROM_CARD].ahead, *pack(board))
        if cost + max(basic, bound_at(board)) <= limit:
            expected.append((*pack(board), 3 * (bound_at(board) - basic)))
    within = prune(databases_for(instance, tables_for(target.size)), steps, limit, weight=3)
    assert steps[:within][["stacks", "row", "priority"]].tolist() == expected
    assert bool(expected) == (limit > 0)


@pytest.mark.parametrize("code", ["BBB-AAA", "CB-BA-CA"])
def test_the_proof_agrees_with_a_plain_search_and_never_overstates(code, tables_for):
    card = card_of(code)
    for board, distance in random.Random(1).sample(distances_from(card), 100):
        instance = make_instance(board, card)
        search = AStarSearch(instance, databases_for(instance, tables_for(card.size)))
        while search.lower_bound < search.visited.state[BEST_LENGTH]:
            assert search.lower_bound <= distance
            search.advance()
        assert search.lower_bound == distance


def test_searches_with_tables_solve_the_sample_cards_and_positions_exactly(tables_for, monkeypatch):
    monkeypatch.setattr(anytime, "find_tables", lambda size, _, patience: tables_for(size))
    monkeypatch.setattr(puzzle, "_is_small", lambda card: False)
    monkeypatch.setattr(anytime, "_OPENING_SLICES", 0)
    monkeypatch.setattr(anytime, "_OPENING_WIDTH", 2)
    monkeypatch.setattr(anytime, "_WORTHWHILE_GAIN", -NEVER_ENOUGH)
    for row in read_table("cards")[::4] + read_table("positions")[::4]:
        card, distance = card_of(row["card"]), int(row.get("par") or row["distance"])
        start = position_of(row) if "top_row" in row else start_board(card.size)
        if row["size"] in ("3x3", "4x2", "5x2"):
            line = ABACOSTACK.solver.solve(start, card, 600)
            assert line.par == (distance, distance)
            assert (line.steps[-1].board if line.steps else start) == card


def test_a_search_without_seconds_is_the_same_with_tables(tables_for, monkeypatch):
    rows = [row for row in read_table("positions") if row["size"] == "5x2"]
    monkeypatch.setattr(puzzle, "_is_small", lambda card: False)

    def openings():
        return [
            ABACOSTACK.solver.solve(position_of(row), card_of(row["card"]), None) for row in rows
        ]

    without = openings()
    assert any(not line.par.optimal for line in without)
    monkeypatch.setattr(anytime, "find_tables", lambda size, _, patience: tables_for(size))
    assert openings() == without


def test_with_colours_apart_and_every_move_counted_three_stacks_get_their_true_distances(
    tables_for,
):
    start = start_board(Size(3, 2))
    bound_at = bound_to(start, tables_for)
    kind = layout_of(start.size)
    is_exact = all(bound_at(board) == distance for board, distance in distances_from(start))
    assert is_exact == (kind.abstractions[0].keeps_apart and not kind.slides_only)
    assert tables_for(start.size).max() < NEVER_ENOUGH

"""The search for the small sizes, with the tables and the bounds that it keeps for each card."""

import random
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import accumulate
from types import SimpleNamespace

import pytest

from stackpar_puzzles.abacostack.notation import read_move
from stackpar_puzzles.abacostack.par_tables import (
    TABLED_SIZES,
    card_at,
    highest_par,
    ranks_with_par,
)
from stackpar_puzzles.abacostack.puzzle import ABACOSTACK
from stackpar_puzzles.abacostack.rules import Move, Size, make_move, start_board
from stackpar_puzzles.abacostack.solver import beam, small_sizes
from stackpar_puzzles.abacostack.solver.deepening import card_memory
from stackpar_puzzles.abacostack.solver.deepening.card_memory import CardMemory, memory_of
from stackpar_puzzles.abacostack.solver.deepening.depth_first import DepthFirstSearch
from stackpar_puzzles.abacostack.solver.deepening.learned_bounds import (
    learn,
    no_bounds,
    recall,
    with_capacity,
)
from stackpar_puzzles.abacostack.solver.encoding import pack
from stackpar_puzzles.abacostack.solver.heuristic import lower_bound
from stackpar_puzzles.abacostack.solver.pattern_databases.heuristic import database_bounds
from stackpar_puzzles.abacostack.solver.pattern_databases.layout import card_layouts_of
from stackpar_puzzles.abacostack.solver.visited import nodes_at
from stackpar_puzzles.line import replay
from stackpar_puzzles.puzzle import never
from stackpar_puzzles.review.verdict import Submission, review
from tests.support.truth import breadth_first, card_of, position_of, read_table

AMPLE, NO_TIME = 600, 1e-9
FIRST, LAST = 0, -1  # Of the kinds of tables that a size has.
TINY_CARDS = ["AB-BA", "BBB-AAA", "BBBA-AAAB", "CB-BA-CA"]
LOST = read_table("lost")
HARD_CARD = card_of(LOST[-1]["card"])


@pytest.fixture(autouse=True)
def nothing_kept():
    memory_of.cache_clear()
    yield
    memory_of.cache_clear()


@cache
def distances_to(card):
    return list(breadth_first(ABACOSTACK, card))


def boards_of(game):
    """Each with its distance."""
    start = start_board(card_of(game["card"]).size)
    boards = accumulate(map(read_move, game["moves"].split()), make_move, initial=start)
    return list(zip(boards, map(int, game["distances"].split()), strict=True))


def after_one_move(card):
    return make_move(start_board(card.size), Move(1, "u"))


def basic_bound(memory, board):
    return lower_bound(board.size, memory.databases.tallies, *pack(board))


def learned_bound(memory, board):
    return recall(board.size, memory.bounds, nodes_at([pack(board)])[0])


def with_tables(card, kind):
    memory = CardMemory(card)
    memory.make_tables(card_layouts_of(card.size)[kind], never)
    return memory


def tables_kept(card):
    databases = memory_of(card).databases
    return (
        ("slides" if databases.slides_only else "all moves") if databases.distances.size else None
    )


@pytest.mark.parametrize("code", TINY_CARDS)
@pytest.mark.parametrize("capacity", [256, 1 << 16], ids=["crowded", "roomy"])
@pytest.mark.parametrize("kind", [None, FIRST, LAST])
def test_proofs_and_all_that_they_learn_agree_with_a_plain_search(code, capacity, kind):
    card = card_of(code)
    truth, memory = (
        distances_to(card),
        CardMemory(card) if kind is None else with_tables(card, kind),
    )
    memory.bounds = no_bounds(capacity)
    for board, distance in random.Random(1).sample(truth, 200):
        proof = DepthFirstSearch(pack(board), memory, basic_bound(memory, board))
        while proof.path is None:
            assert proof.lower_bound <= distance
            proof.advance()
        assert proof.lower_bound == distance
    learned = [(board, learned_bound(memory, board), distance) for board, distance in truth]
    assert all(bound <= distance for _, bound, distance in learned)
    assert any(bound > basic_bound(memory, board) for board, bound, _ in learned)


@pytest.mark.parametrize("size", TABLED_SIZES, ids=str)
def test_a_bound_holds_for_its_position_and_its_slides_alone(size):
    """All fall into one bucket, so only an entry's own bits can tell them apart."""
    board, chance = start_board(size), random.Random(1)
    for _ in range(300):
        bounds, [node] = no_bounds(8), nodes_at([pack(board)])
        learn(size, bounds, node, 100)
        assert recall(size, bounds, node) == 100
        moves = ABACOSTACK.rules.legal_moves(board)
        for move, after in zip(
            moves, nodes_at(pack(make_move(board, each)) for each in moves), strict=True
        ):
            assert recall(size, bounds, after) == (99 if move.direction in "lr" else 0)
        board = make_move(board, chance.choice(moves))


def test_a_larger_table_has_the_same_bounds():
    bounds, nodes = no_bounds(1 << 10), nodes_at(pack(board) for board, _ in boards_of(LOST[-1]))
    for node in nodes:
        learn(HARD_CARD.size, bounds, node, 100)
    before, after = (
        [recall(HARD_CARD.size, table, node) for node in nodes]
        for table in (bounds, with_capacity(bounds, 1 << 13))
    )
    assert before == after
    assert any(after)


@pytest.mark.parametrize("code", TINY_CARDS)
@pytest.mark.parametrize("kind", [FIRST, LAST])
def test_a_cards_tables_agree_with_a_plain_search(code, kind):
    boards, distances = zip(*distances_to(card_of(code)), strict=True)
    bounds = database_bounds(with_tables(card_of(code), kind).databases, map(pack, boards))
    for bound, distance in zip(bounds, distances, strict=True):
        assert bound in range(distance % 2, distance + 1, 2)


@pytest.mark.parametrize("game", LOST, ids=lambda game: game["card"])
@pytest.mark.parametrize("kind", [FIRST, LAST])
def test_a_cards_tables_are_true_and_strong_all_through_a_lost_game(game, kind):
    memory = with_tables(card_of(game["card"]), kind)
    boards, distances = zip(*boards_of(game), strict=True)
    bounds = database_bounds(memory.databases, map(pack, boards))
    for bound, distance in zip(bounds, distances, strict=True):
        assert bound in range(distance % 2, distance + 1, 2)
    assert sum(bounds[-50:]) > sum(basic_bound(memory, board) for board in boards[-50:])


@pytest.mark.slow
@pytest.mark.parametrize("game", LOST, ids=lambda game: game["card"])
def test_a_lost_game_is_reviewed_exactly(game):
    card, [(start, _), *truth] = card_of(game["card"]), boards_of(game)
    found = review(ABACOSTACK, Submission(start, card, game["moves"].split(), seconds=AMPLE))
    assert [step.left for step in found.steps] == [(distance,) * 2 for _, distance in truth]


def test_what_is_kept_spares_work_and_does_not_change_the_solution():
    *_, (before, _), (board, _) = boards_of(LOST[-1])
    alone, nodes_alone = ABACOSTACK.solver.solve(board, HARD_CARD, None), memory_of(HARD_CARD).nodes
    memory_of.cache_clear()
    ABACOSTACK.solver.solve(before, HARD_CARD, AMPLE)
    nodes_before = memory_of(HARD_CARD).nodes
    assert ABACOSTACK.solver.solve(board, HARD_CARD, None) == alone
    assert memory_of(HARD_CARD).nodes - nodes_before < nodes_alone / 4


def test_searches_that_share_a_card_on_several_threads_are_exact():
    card, truth = card_of(LOST[0]["card"]), boards_of(LOST[0])[::3]
    with ThreadPoolExecutor(4) as threads:
        pars = threads.map(lambda each: ABACOSTACK.solver.solve(each[0], card, AMPLE).par, truth)
    assert list(pars) == [(distance,) * 2 for _, distance in truth]


def test_only_the_last_cards_are_kept_and_none_once_a_bound_has_proved_false():
    cards = [card_of(row["card"]) for row in read_table("cards") if row["size"] == "3x3"]
    first = memory_of(cards[0])
    for card in cards[1 : card_memory.MAX_CARDS + 1]:
        ABACOSTACK.solver.solve(after_one_move(card), card, AMPLE)
    last = memory_of(card)
    assert last.nodes
    assert memory_of(cards[0]) is not first
    ABACOSTACK.solver.distrust()
    assert memory_of(card) is not last


def test_a_search_on_a_large_size_takes_the_room_of_the_cards():
    kept, card = memory_of(HARD_CARD), card_of("BAAA-ABBB-CCCC-DDDD")
    ABACOSTACK.solver.solve(start_board(card.size), card, None)
    assert memory_of(HARD_CARD) is not kept


def test_tables_grow_with_the_work_and_a_short_game_makes_none():
    line = ABACOSTACK.solver.solve(start_board(HARD_CARD.size), HARD_CARD, AMPLE)
    ending = Submission(line.steps[-21].board, HARD_CARD, line.moves[-20:], with_options=True)
    assert review(ABACOSTACK, ending).exact
    kinds = [tables_kept(HARD_CARD)]
    for board, _ in boards_of(LOST[-1])[::10]:
        ABACOSTACK.solver.solve(board, HARD_CARD, AMPLE)
        kinds.append(tables_kept(HARD_CARD))
    assert list(dict.fromkeys(kinds)) == [None, "slides", "all moves"]
    assert len(memory_of(HARD_CARD).bounds) > len(CardMemory(HARD_CARD).bounds)


@pytest.mark.parametrize("size", [Size(3, 4), Size(4, 3), Size(5, 2)], ids=str)
def test_beams_alone_solve_the_hardest_card_at_par(size):
    par = highest_par(size)
    card = card_at(size, ranks_with_par(size, par)[0])
    assert ABACOSTACK.solver.solve(start_board(size), card, NO_TIME).par == (par, par)
    assert not memory_of(card).nodes


def test_a_solution_from_the_start_is_at_par_even_if_no_beam_finds_it(monkeypatch):
    monkeypatch.setattr(beam, "_MAX_LAYERS", 3)
    distance = boards_of(LOST[-1])[0][1]
    start = start_board(HARD_CARD.size)
    assert ABACOSTACK.solver.solve(start, HARD_CARD, NO_TIME).par == (distance, distance)


@pytest.fixture
def made(monkeypatch):
    """The abstractions whose tables get made."""
    made, tables_from = [], card_memory.tables_from
    monkeypatch.setattr(
        card_memory, "tables_from", lambda *given: made.append(given[-1]) or tables_from(*given)
    )
    return made


def test_searches_with_time_for_one_table_each_finish_the_set(made):
    memory, layout = CardMemory(HARD_CARD), card_layouts_of(HARD_CARD.size)[FIRST]
    done = [memory.make_tables(layout, lambda most=most: len(made) == most) for most in (1, 2, 3)]
    assert (done, tuple(made)) == ([False, False, True], layout.abstractions)
    assert (memory.databases.distances == with_tables(HARD_CARD, FIRST).databases.distances).all()


def test_a_short_search_leaves_the_tables_that_are_due_to_a_longer_one():
    memory_of(HARD_CARD).nodes = 10**6
    assert ABACOSTACK.solver.solve(make_move(HARD_CARD, Move(1, "u")), HARD_CARD, AMPLE).par == (
        1,
        1,
    )
    assert tables_kept(HARD_CARD) is None
    ABACOSTACK.solver.solve(boards_of(LOST[-1])[-1][0], HARD_CARD, AMPLE)
    assert tables_kept(HARD_CARD) == "all moves"


@pytest.mark.parametrize("end", ["the seconds", "a stop"])
def test_a_search_that_ends_while_tables_are_made_begins_no_other(end, made, monkeypatch):
    seconds_passed = lambda: AMPLE * len(made) if end == "the seconds" else 0  # noqa: E731
    monkeypatch.setattr(small_sizes, "time", SimpleNamespace(monotonic=seconds_passed))
    board, distance = boards_of(LOST[-1])[-1]
    par = ABACOSTACK.solver.solve(
        board, HARD_CARD, AMPLE, stop=lambda: end == "a stop" and bool(made)
    ).par
    assert (len(made), par.optimal, tables_kept(HARD_CARD)) == (1, False, None)
    assert par.lower_bound <= distance <= par.length


def test_a_search_goes_on_past_its_time_if_the_beam_finds_nothing(monkeypatch):
    board, distance = boards_of(LOST[-1])[-1]
    assert not ABACOSTACK.solver.solve(board, HARD_CARD, NO_TIME).par.optimal
    monkeypatch.setattr(beam, "_MAX_LAYERS", 3)
    assert ABACOSTACK.solver.solve(board, HARD_CARD, NO_TIME).par == (distance, distance)


def test_a_search_that_is_cut_short_keeps_the_known_solution_and_its_bound():
    board, distance = boards_of(LOST[-1])[-1]
    known = ABACOSTACK.solver.solve(board, HARD_CARD, NO_TIME).with_bounds(distance - 2)
    memory_of.cache_clear()
    assert ABACOSTACK.solver.solve(board, HARD_CARD, NO_TIME, known=known) == known


def test_a_false_bound_that_comes_with_a_known_solution_is_not_learned():
    row = next(row for row in read_table("positions") if row["size"] == "3x3")
    board, card, distance = position_of(row), card_of(row["card"]), int(row["distance"])
    *moves, last = ABACOSTACK.solver.solve(board, card, AMPLE).moves
    memory_of.cache_clear()
    false = replay(ABACOSTACK, board, [*moves, *[last, f"{last[0]}u"] * 2, last], distance + 2)
    assert ABACOSTACK.solver.solve(board, card, AMPLE, known=false).par == (distance, distance)
    assert ABACOSTACK.solver.solve(board, card, AMPLE).par == (distance, distance)

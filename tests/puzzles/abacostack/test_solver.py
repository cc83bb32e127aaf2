"""`ABACOSTACK.solver.solve` replays each solution through the public rules, so each is legal."""

import os
import pickle
import random
import subprocess
import sys

import pytest

from stackpar_puzzles.abacostack.dealing import deal
from stackpar_puzzles.abacostack.par_tables import TABLED_SIZES
from stackpar_puzzles.abacostack.puzzle import ABACOSTACK
from stackpar_puzzles.abacostack.rules import SIZES, Size, legal_moves, make_move, start_board
from stackpar_puzzles.abacostack.solver import anytime, exact
from stackpar_puzzles.abacostack.solver.bidirectional import BidirectionalSearch
from stackpar_puzzles.abacostack.solver.construction import construct
from stackpar_puzzles.abacostack.solver.encoding import pack, unpack
from stackpar_puzzles.abacostack.solver.heuristic import lower_bound, tally_piles
from stackpar_puzzles.abacostack.solver.instance import make_instance
from stackpar_puzzles.abacostack.solver.visited import BEST_LENGTH
from stackpar_puzzles.errors import GoalImpossible
from stackpar_puzzles.line import replay
from tests.support.truth import breadth_first, card_of, position_of, read_table

# Long enough never to cut a proof short, so that no test depends on the machine's speed.
AMPLE = 600
LARGE_SIZES = [Size(4, 4), Size(5, 3), Size(5, 4)]


def solve(start, card, seconds):
    line = ABACOSTACK.solver.solve(start, card, seconds)
    assert (line.steps[-1].board if line.steps else start) == card
    return line


def wander(size, chance, moves=400):
    board = start_board(size)
    for _ in range(moves):
        board = make_move(board, chance.choice(legal_moves(board)))
    return board


def test_the_sample_cards_are_solved_in_par_however_little_time_there_is():
    for row in read_table("cards"):
        card = card_of(row["card"])
        if row["par"] == "-1":
            with pytest.raises(GoalImpossible):
                ABACOSTACK.solver.solve(start_board(card.size), card, AMPLE)
        else:
            assert solve(start_board(card.size), card, 1e-9).par == (int(row["par"]),) * 2


def test_the_sample_positions_are_solved_exactly():
    for row in read_table("positions"):
        assert (
            solve(position_of(row), card_of(row["card"]), AMPLE).par == (int(row["distance"]),) * 2
        )


def test_a_search_that_is_cut_short_is_honest():
    ABACOSTACK.solver.distrust()  # What earlier searches learned would prove them all.
    pars = [
        (solve(position_of(row), card_of(row["card"]), 1e-9).par, int(row["distance"]))
        for row in read_table("positions")
    ]
    assert all(par.lower_bound <= distance <= par.length for par, distance in pars)
    assert any(not par.optimal for par, _ in pars)


@pytest.mark.parametrize("code", ["AB-BA", "BBB-AAA", "BBBA-AAAB", "CB-BA-CA"])
def test_the_proof_alone_agrees_with_a_plain_search_and_never_overstates(code):
    card = card_of(code)
    distances = list(breadth_first(ABACOSTACK, card))
    for board, distance in random.Random(1).sample(distances, 200):
        search = BidirectionalSearch(make_instance(board, card))
        while search.lower_bound < search.visited.state[BEST_LENGTH]:
            assert search.lower_bound <= distance
            search.advance()
        assert search.lower_bound == distance


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_move_changes_the_bound_by_exactly_one(size):
    chance = random.Random(1)
    for _ in range(5):
        board = wander(size, chance)
        assert unpack(pack(board), size) == board
        tallies, bound = tally_piles(size, pack(board)), 0
        assert lower_bound(size, tallies, *pack(board)) == 0
        for _ in range(600):
            board = make_move(board, chance.choice(legal_moves(board)))
            before, bound = bound, lower_bound(size, tallies, *pack(board))
            assert abs(bound - before) == 1


@pytest.mark.parametrize("size", [size for size in SIZES if size.depth <= size.stacks], ids=str)
def test_the_construction_reaches_any_card_from_any_position(size):
    chance = random.Random(1)
    for seed in range(60):
        start, card = wander(size, chance), deal(size, None, str(seed))
        line = replay(ABACOSTACK, start, map(str, construct(start, card)), lower_bound=0)
        assert (line.steps[-1].board if line.steps else start) == card


def test_the_construction_covers_the_large_sizes():
    assert all(size.depth <= size.stacks for size in set(SIZES) - set(TABLED_SIZES))


def test_the_construction_answers_when_the_searches_have_found_nothing(monkeypatch):
    monkeypatch.setattr(anytime.beam, "_MAX_LAYERS", 3)
    card = deal(Size(5, 4), "hard", "1")
    par = solve(start_board(card.size), card, None).par
    assert par.length > 255 > par.lower_bound > 0


def test_large_cards_are_dealt_a_par_near_the_best_known_and_always_the_same():
    rows = read_table("large")
    total = 0
    for row in rows:
        card = card_of(row["card"])
        line = solve(start_board(card.size), card, None)
        assert line.lower_bound <= int(row["shortest_known"])
        total += line.par.length
    assert solve(start_board(card.size), card, None) == line
    assert total <= 1.06 * sum(int(row["shortest_known"]) for row in rows)


@pytest.mark.parametrize("size", LARGE_SIZES, ids=str)
def test_more_time_never_gives_a_worse_answer_than_the_opening(size):
    start, card = wander(size, random.Random(1)), deal(size, "hard", "1")
    opening, timed = solve(start, card, None).par, solve(start, card, 0.3).par
    assert opening.lower_bound <= timed.lower_bound <= timed.length <= opening.length


def test_a_search_ends_when_its_memory_is_full(monkeypatch):
    monkeypatch.setattr(exact, "MAX_NODES", 50_000)
    monkeypatch.setattr(anytime.beam, "MAX_WIDTH", 500)
    card = deal(Size(5, 4), "hard", "1")
    assert not solve(start_board(card.size), card, seconds=10**9).par.optimal


def test_a_search_that_is_stopped_gives_what_its_opening_found():
    card = deal(Size(5, 4), "hard", "1")
    start = start_board(card.size)
    stopped = ABACOSTACK.solver.solve(start, card, 10**9, stop=lambda: True)
    assert stopped == ABACOSTACK.solver.solve(start, card, None)


UNCOMPILED = """
import numpy
from stackpar_puzzles.abacostack.notation import decode
from stackpar_puzzles.abacostack.solver import anytime, exact, small_sizes
from stackpar_puzzles.abacostack.solver.deepening import card_memory
from stackpar_puzzles.puzzle import SolverSettings
numpy.seterr(over="ignore")  # The hash wraps around on purpose.
exact._FIRST_SLOTS, anytime._OPENING_WIDTH = 1 << 14, 2
card_memory._ENTRIES_PER_NODE, small_sizes._SHORT_SEARCH_NODES = 10_000, 0
start, card = decode("A.B.A/C-BC-"), decode("...../CB-BA-CA")
moves, bound = anytime.search(start, card, 600, SolverSettings())
print(len(moves), bound)
moves, bound = small_sizes.search(start, card, 600)
print(len(moves), bound, *moves, card_memory.memory_of(card).databases.distances.any())
"""


def test_the_kernels_do_the_same_as_plain_python_where_every_index_is_checked():
    def run(**variables):
        command = [sys.executable, "-c", UNCOMPILED]
        return subprocess.check_output(command, env=os.environ | variables, text=True).split()

    uncompiled, compiled = run(NUMBA_DISABLE_JIT="1"), run()
    assert uncompiled == compiled
    assert len(set(compiled[:4])) == 1
    assert compiled[-1] == "True"


COMPILED_LATER = """
from numba.core.event import install_recorder
from stackpar_puzzles.abacostack.notation import decode
from stackpar_puzzles.abacostack.puzzle import ABACOSTACK
from stackpar_puzzles.puzzle import SolverSettings
ABACOSTACK.solver.configure(SolverSettings(make_tables=False))
ABACOSTACK.solver.warm_up()
with install_recorder("numba:compiler_lock") as recorder:
    for start, card, seconds in [
        ("A...../AA-BBB-CCC-DDD", "....../DCD-BCA-DAB-CBA", 1e-9),
        ("A...../AA-BBB-CCC-DDD", "....../DCD-BCA-DAB-CBA", 600),
        ("....../AAAA-BBBB-CCCC-DDDD", "....../DCDA-BCAB-DABC-CBAD", 0.1),
    ]:
        ABACOSTACK.solver.solve(decode(start), decode(card), seconds)
print(len(recorder.buffer))
"""


def test_no_search_waits_for_a_kernel_after_the_warm_up():
    assert subprocess.check_output([sys.executable, "-c", COMPILED_LATER]).strip() == b"0"


def test_it_compiles_without_a_folder_to_cache_in(tmp_path):
    (tmp_path / "a file").touch()
    code = (
        "from stackpar_puzzles.abacostack.solver.encoding import bead_at; print(bead_at(0o21, 1))"
    )
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "a file")}
    assert subprocess.check_output([sys.executable, "-c", code], env=environment).strip() == b"2"


def test_a_process_knows_that_it_compiled_even_over_outdated_files(tmp_path):
    code = """
from stackpar_puzzles.abacostack.solver import compiling, encoding
encoding.bead_at(0o21, 1)
print(compiling.has_compiled())
"""

    def has_compiled():
        environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
        return subprocess.check_output([sys.executable, "-c", code], env=environment).strip()

    assert [has_compiled(), has_compiled()] == [b"True", b"False"]
    for index in tmp_path.rglob("*.nbi"):
        index.write_bytes(pickle.dumps("an older Numba"))
    assert has_compiled() == b"True"


def test_numbas_variable_chooses_the_folder_to_cache_in(tmp_path):
    code = "from stackpar_puzzles.abacostack.solver.encoding import bead_at; bead_at(0o21, 1)"
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    subprocess.run([sys.executable, "-c", code], env=environment, check=True)
    assert list(tmp_path.rglob("*bead_at*.nbc"))

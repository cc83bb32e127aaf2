"""Four and five pegs: their distances, their tables and their notation."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count

import pytest

from stackpar_puzzles.errors import IllegalMove, InvalidBoard, MalformedMove, Stopped
from stackpar_puzzles.hanoi import rules, tables
from stackpar_puzzles.hanoi.more_pegs import tower_par
from stackpar_puzzles.hanoi.puzzle import HANOI
from stackpar_puzzles.hanoi.rules import create_board
from stackpar_puzzles.line import replay
from tests.support.reviewing import advice_on, judged, outcome
from tests.support.truth import breadth_first, read_table

THREE, FOUR, FIVE = (
    partial(HANOI.notation.read_move, board=create_board(2, pegs=n), first_peg=0) for n in (3, 4, 5)
)


@pytest.fixture
def no_tables(monkeypatch):
    monkeypatch.setattr(tables, "_largest", {})
    monkeypatch.setattr(tables, "_unfinished", {})


@pytest.mark.slow
def test_known_boards_are_solved_in_their_distance_and_no_board_beats_a_whole_tower():
    for row in read_table("pegs"):
        pegs, distance = int(row["pegs"]), int(row["distance"])
        start = rules.checked_board(json.loads(row["start"]), pegs)
        goal = create_board(int(row["blocks"]), int(row["target_peg"]), pegs)
        solution = HANOI.solver.solve(start, goal, None)
        line = replay(HANOI, start, [step.move for step in solution.steps_from(0)], 0)
        assert (solution.par, len(line.steps)) == ((distance, distance), distance)
        assert not distance or line.steps[-1].board == goal
        assert HANOI.solver.known_par(start, goal) in (None, distance)
    for pegs in (4, 5):
        for blocks in rules.BLOCKS_BY_PEGS[pegs]:
            table = tables.distances(pegs, blocks)[: pegs**blocks]
            assert max(set(table)) == table[-1] == tower_par(blocks, pegs)


@pytest.mark.parametrize(("pegs", "blocks", "target"), [(4, 5, 3), (4, 4, 1), (5, 4, 0)])
def test_every_distance_is_that_of_a_plain_search(pegs, blocks, target):
    goal = create_board(blocks, target, pegs)
    distances = dict(breadth_first(HANOI, goal))
    assert len(distances) == pegs**blocks
    assert {
        board: HANOI.solver.solve(board, goal, None).par.length for board in distances
    } == distances
    assert all(HANOI.notation.decode(HANOI.notation.encode(board)) == board for board in distances)


@pytest.mark.usefixtures("no_tables")
def test_a_table_is_only_as_large_as_needed_and_a_larger_one_changes_no_solution():
    start, goal = ((1, 2, 3), (), (), tuple(range(4, 13))), create_board(12, 3, 4)
    first = list(HANOI.solver.solve(start, goal, None).steps_from(0))
    assert (len(first), len(tables.distances(4, 1))) == (5, 4**3)
    larger = tables.distances(4, 6)
    assert list(HANOI.solver.solve(start, goal, None).steps_from(0)) == first
    assert tables.distances(4, 3) is larger


@pytest.mark.usefixtures("no_tables")
def test_a_table_that_is_stopped_goes_on_where_it_was():
    stops = 0
    for _ in range(100):
        asked = count()
        try:
            table = tables.distances(4, 8, stop=lambda asked=asked: next(asked) == 5)
            break
        except Stopped:
            stops += 1
    assert 1 < stops < 100
    assert table[-1] == 33


@pytest.mark.usefixtures("no_tables")
def test_threads_that_need_one_table_make_it_together():
    with ThreadPoolExecutor(4) as threads:
        made = list(threads.map(lambda _: bytes(tables.distances(4, 9)), range(4)))
    assert [max(table) for table in made] == [41] * 4


def test_three_pegs_are_stored_as_they_were():
    assert HANOI.notation.encode(((2, 3), (), (1,))) == "200"
    assert HANOI.notation.encode(((2, 3), (), (1,), ())) == "4:200"


@pytest.mark.parametrize(
    "entry",
    [
        *("0>3", "03", "[0, 3]", "A->D", "AD", "ad", "(A, D)", "A to D", [1, 0, 3]),
        *("Move disk 1 from rod A to rod D", "move d1 from pegA to pegD"),
        "Move disk 1 from Peg 0 to Peg 3",
    ],
)
def test_the_fourth_peg_is_read(entry):
    assert str(FOUR(entry)) == str(FIVE(entry)) == "0>3"


@pytest.mark.parametrize(
    ("read", "entry", "words"),
    [
        (THREE, "A->D", "as A, B and C,"),
        (THREE, "AD", "Name the peg to take from"),
        (FOUR, "A->E", "as A, B, C and D,"),
        (FOUR, "Move from left to right", "4 pegs have no left, middle or right"),
        (FIVE, "A to middle", "5 pegs have no left, middle or right"),
        (FIVE, "Be", "Name the peg to take from"),
    ],
)
def test_a_name_is_a_peg_only_where_that_peg_exists(read, entry, words):
    with pytest.raises(MalformedMove, match=words):
        read(entry)


@pytest.mark.parametrize(
    ("entry", "first_peg", "words"),
    [("0>4", 0, "are 0, 1, 2 and 3"), ("0>4", 1, "are 1, 2, 3 and 4"), ("D>A", 0, "D is empty")],
)
def test_a_refusal_names_the_pegs_as_the_move_did(entry, first_peg, words):
    with pytest.raises(IllegalMove, match=words):
        HANOI.rules.play(create_board(2, pegs=4), FOUR(entry, first_peg=first_peg))


def test_a_board_has_as_many_lists_as_there_are_pegs():
    with pytest.raises(InvalidBoard, match=r"is three lists.*has 4\. For that, set `pegs` to 4"):
        rules.checked_board([[1], [], [], []])
    with pytest.raises(InvalidBoard, match="on 5 pegs holds 1 to 10 blocks; this has 11"):
        rules.checked_board(create_board(11, pegs=5), 5)


@pytest.mark.parametrize(
    ("text", "how"),
    [
        ("1 0 1\n2 0 2\n3 0 3\n2 2 3\n1 1 3", {}),  # Three blocks can move in a row.
        ("1 A B\n2 A C\n3 A D\n4 C D\n5 B D", {}),  # Four cannot, so these count the moves.
        ("1>2 1>3 1>4 3>4 2>4", {"first_peg": 1}),
        ("s>x s>y s>t y>t x>t", {"peg_names": ["s", "x", "y", "t"]}),
        ("A/B\nA/C\nA/D\nC/D\nB/D", {"template": "{from}/{to}"}),
    ],
)
def test_a_listing_on_four_pegs_is_read(text, how):
    assert outcome(text, blocks=3, pegs=4, **how) == ("shortest", 5)


def test_four_pegs_count_from_one_only_where_peg_four_is_named():
    assert (
        outcome("1>2 1>4 2>4", pegs=4) == outcome("1 A B\n2 A D\n3 B D", pegs=4) == ("shortest", 3)
    )
    assert outcome("1>3", pegs=4) == ("illegal", 0)
    assert outcome("1 0 1\n2 0 2\n3 0 1", blocks=3, pegs=4) == ("illegal", 2)
    assert "ends on peg 2, and the goal is peg 3" in advice_on("0>1 0>2 1>2", pegs=4)


@pytest.mark.parametrize(
    "header", ["Pegs: A, B, C, D", "A B C D", "| A | B | C | D |", "Pegs: s, x1, x2, t"]
)
def test_a_row_of_all_the_pegs_is_no_move(header):
    names = {"peg_names": ["s", "x1", "x2", "t"]} if "x1" in header else {}
    move = "s>t" if names else "A>D"
    for text in (f"{header}\n{move}", f"{move}\n{header}"):
        assert outcome(text, blocks=1, pegs=4, **names) == ("shortest", 1)
    assert outcome("A B B D", blocks=1, pegs=4) == ("solved", 2)


@pytest.mark.parametrize("text", ["A>B A>D B>D", "0>1 0>3 1>3"])
def test_moves_for_more_pegs_are_told_to_ask_for_them(text):
    assert "set `pegs` to 4" in advice_on(text)
    assert "`pegs`" not in advice_on(text, blocks=3)


def test_a_long_review_is_exact_however_short_its_time():
    found = judged(["0>1", "1>0"] * 5000, blocks=6, pegs=4, seconds=0.1, options=True)
    assert (found.exact, found.lost, found.first_mistake) == (True, 10_000, 2)
    assert (found.options[0].move, *found.options[0].left) == ("0>1", 16, 16)

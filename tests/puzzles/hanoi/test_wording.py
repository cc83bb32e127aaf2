import pytest

from stackpar_puzzles.errors import MalformedMove
from stackpar_puzzles.hanoi.notation import read_move
from stackpar_puzzles.hanoi.puzzle import HANOI
from stackpar_puzzles.hanoi.rules import Move, create_board
from stackpar_puzzles.registry import PUZZLES
from stackpar_puzzles.turn import play_turn
from tests.support.reviewing import judged
from tests.support.truth import card_of


def turn(*entries, **options):
    return play_turn(HANOI, create_board(3), create_board(3, 2), entries, **options)


def verdicts_on(entry, start):
    """A review reads all that a game does, in a list and as text."""
    return {judged(moves, blocks=3, start=start).verdict for moves in ([entry], str(entry))}


@pytest.mark.parametrize(
    "entry",
    [
        *([0, 2], "[0, 2]", "0 2", "0,2", "(0, 2)", "0 → 2", "0\u00a0=>\u00a02", "0 - 2"),
        *("A->C", "[A C]", "AC", "a-c", ["A", "C"], "('A', 'C')", "A --> C", "A to C"),
        *({"from": "A", "to": "C"}, {"source": 0, "target": 2}, "{'to': 2, 'from': 0}"),
        *("Move A to C", "move(a, c)", "Move 3: A -> C", "Move a disk from left to right."),
        *("moving disk from peg 0 to peg 2", "Move top disk from tower 0 to tower 2"),
        "Move 1 disk from A to C",
    ],
    ids=ascii,
)
def test_a_move_that_names_no_block(entry):
    move = read_move(entry)
    assert (str(move), getattr(move, "block", None)) == ("0>2", None)
    assert verdicts_on(entry, [[2, 3], [1], []]) == {"unfinished"}


@pytest.mark.parametrize(
    "entry",
    [
        *([3, 0, 2], "[3, 0, 2]", "3 A C", [3, "A", "C"], {"disk": 3, "from": 0, "to": 2}),
        *("Move disk 3 from rod A to rod C", "Move disk 3 from source A to destination C"),
        *("Disk 3 moved from A to C", "Take disk 3 from rod A and put it on rod C"),
        *("Move disk no. 3 from A (source) to C (destination)", "(move d3 pegA pegC)"),
        *("Move disk 3: A -> C", "Move disk 3 to C from A", "A → C (disk 3)", "move 3 from a to c"),
        *("**MOVE DISC #3 FROM 'A' TO 'C'.**", '{"step": 1, "from": 0, "to": 2, "block": 3}'),
    ],
    ids=ascii,
)
def test_a_move_that_names_its_block(entry):
    move = read_move(entry)
    assert (str(move), move.block) == ("0>2", 3)
    assert verdicts_on(entry, [[3], [1, 2], []]) == {"unfinished"}
    assert verdicts_on(entry, [[2, 3], [1], []]) <= {"illegal", "unreadable"}


def test_a_plain_move_is_still_a_pair():
    assert read_move("0 2") == read_move("0>2") == Move(0, 2) == (0, 2)


@pytest.mark.parametrize(
    "entry",
    [
        *("A->2", "0>", "2 <- 0", "[1, 0", "0 2 0 1", "A -> D", "Move disk 1 to C", "12 10", "1:2"),
        *("Move disk 1 from source to destination", "Move the tower from A to C", "From A to C:"),
        *("Moving 3 disks from A to C", "Source: A, target: C", "Move the small disk from A to C"),
        *(["0>2"], [True, 2], [[0, 2]], [0.0, 2]),
    ],
    ids=ascii,
)
def test_what_a_game_does_not_read(entry):
    with pytest.raises(MalformedMove, match="is not a move"):
        read_move(entry)


@pytest.mark.parametrize(
    ("entry", "first_peg", "reason", "detail"),
    [
        ([3, 0, 1], 0, "wrong_block", "0>1: the top block of peg 0 is 2, not 3."),
        ([3, 0, 2], 0, "wrong_block", "0>2: the top block of peg 0 is 2, not 3."),
        ([3, 1, 2], 0, "peg_empty", "1>2: peg 1 is empty."),
        ("B->C", 1, "peg_empty", "B>C: peg B is empty."),
        ("2>3", 1, "peg_empty", "2>3 (counting pegs from 1): peg 2 is empty."),
        ("0>2", 1, "no_such_peg", "0>2 (counting pegs from 1): the pegs are 1, 2 and 3."),
    ],
)
def test_a_refusal_calls_the_pegs_what_the_move_did(entry, first_peg, reason, detail):
    rejected = turn("AC", entry, first_peg=first_peg).rejected
    assert (rejected.reason, str(rejected.error)) == (reason, detail)


def test_first_peg_shifts_numbered_pegs_only():
    played = turn("1>3", [2, 1, 2], "C->B", {"from": 1, "to": 3}, first_peg=1)
    assert [step.move for step in played.applied] == ["0>2", "0>1", "2>1", "0>2"]


def test_a_puzzle_without_pegs_ignores_first_peg():
    start, card = card_of("AA-BB"), card_of("BA-AB")
    assert (
        play_turn(PUZZLES["abacostack"], start, card, ["1u"], first_peg=1).applied[0].move == "1u"
    )


@pytest.mark.parametrize(
    ("entries", "is_advised"),
    [
        (["1>3"], True),
        (["1>2", "1 3"], True),
        (["?", [1, 1, 3]], True),
        (["1>3", "0>1"], False),
        ([[3, 1, 2]], False),
    ],
)
def test_a_refused_list_that_seems_to_count_from_one_says_so(entries, is_advised):
    assert ("first_peg" in str(turn(*entries).rejected.error)) == is_advised

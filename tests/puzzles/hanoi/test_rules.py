import pytest

from stackpar_puzzles.errors import IllegalMove, InvalidBoard, MalformedMove
from stackpar_puzzles.hanoi import rules
from stackpar_puzzles.hanoi.drawing import draw_text
from stackpar_puzzles.hanoi.notation import read_move
from stackpar_puzzles.hanoi.puzzle import HANOI
from tests.support.truth import breadth_first

AFTER_ONE_MOVE = ((2, 3), (), (1,))


def test_a_board_is_three_lists_without_fillers():
    start = rules.create_board(3)
    assert start == ((1, 2, 3), (), ())
    assert rules.make_move(start, rules.Move(0, 2)) == AFTER_ONE_MOVE
    assert rules.count_blocks(AFTER_ONE_MOVE) == 3


def test_a_complete_tower_wins_only_on_the_target_peg():
    board = rules.create_board(3, peg=1)
    assert rules.is_tower_complete(board, 1)
    assert rules.is_game_complete(board, target_peg=1)
    assert not rules.is_game_complete(board)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        *[(move, "no_such_peg") for move in ("-1>2", "0>3", "3>3", "0->-1")],
        ("1>1", "same_peg"),
        ("1>2", "peg_empty"),
        ("0>2", "larger_on_smaller"),
    ],
)
def test_the_first_reason_that_applies_is_given(move, reason):
    assert not rules.is_valid_move(AFTER_ONE_MOVE, read_move(move))
    with pytest.raises(IllegalMove) as refused:
        rules.make_move(AFTER_ONE_MOVE, read_move(move))
    assert refused.value.reason == reason


@pytest.mark.parametrize(
    "entry", ["0>2", "0->2", " 0 > 2 ", "+0 -> 2", "02", "0-2", {"from": 0, "to": 2}]
)
def test_every_form_of_a_move_is_read(entry):
    assert str(read_move(entry)) == "0>2"


@pytest.mark.parametrize(
    "entry", ["", "0", "012", "10-2", "1.2", "0<2", "a>d", 2, {"from": 0}, {"from": False, "to": 2}]
)
def test_anything_else_is_malformed(entry):
    with pytest.raises(MalformedMove):
        read_move(entry)


@pytest.mark.parametrize(
    ("pegs", "cause"),
    [
        ([[1], []], "three lists"),
        ([[], [], []], "1 to 20 blocks"),
        ([list(range(1, 22)), [], []], "1 to 20 blocks"),
        ([[0, 1], [], []], "no fillers"),
        ([[1], [1], []], "once each"),
        ([[], [2, 1], []], r"Peg 1 .* \[1, 2\]"),
    ],
)
def test_an_illegal_board_is_explained(pegs, cause):
    with pytest.raises(InvalidBoard, match=cause):
        rules.checked_board(pegs)


@pytest.mark.parametrize("blocks", range(1, 8))
def test_every_board_is_reachable(blocks):
    assert sum(1 for _ in breadth_first(HANOI, rules.create_board(blocks))) == 3**blocks


def test_the_text_board():
    assert draw_text(AFTER_ONE_MOVE, rules.create_board(3, 2), 1).splitlines() == [
        "   0       1       2",
        "   |       |       |",
        "   |       |       |",
        " ==2==     |       |",
        "===3===    |      =1=",
        "------- ------- -------",
        "goal: peg 2, 1 move",
    ]

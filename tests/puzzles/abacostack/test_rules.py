import pytest

from stackpar_puzzles.abacostack.drawing import draw_svg, draw_text
from stackpar_puzzles.abacostack.notation import decode, encode, read_move
from stackpar_puzzles.abacostack.puzzle import ABACOSTACK
from stackpar_puzzles.abacostack.rules import (
    Size,
    checked_board,
    is_reachable,
    make_move,
    start_board,
)
from stackpar_puzzles.errors import IllegalMove, InvalidBoard, MalformedMove
from tests.support.truth import breadth_first, card_of, read_table

CENSUS = {row["size"]: row for row in read_table("census")}


@pytest.mark.parametrize(
    ("before", "move", "after"),
    [
        ("...../AAA-BBB-CCC", "1u", ".A.../AA-BBB-CCC"),
        ("A..A./A-BBB-CCC", "1u", "AA.A./-BBB-CCC"),
        ("ABAA./-BB-CCC", "1d", "A.AA./B-BB-CCC"),
        (".A.../AA-BBB-CCC", "1l", "A..../AA-BBB-CCC"),
        ("...A./AA-BBB-CCC", "3r", "....A/AA-BBB-CCC"),
    ],
)
def test_moves(before, move, after):
    assert encode(make_move(decode(before), read_move(move))) == after


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        *[(move, "no_such_position") for move in ("5u", "5l", "10u", "-1r")],
        *[(move, "no_stack_here") for move in ("0u", "0d", "4u", "4d")],
        ("1u", "stack_empty"),
        ("3u", "position_occupied"),
        ("2d", "no_bead_here"),
        ("3d", "stack_full"),
        ("0l", "off_the_edge"),
        ("4r", "off_the_edge"),
        ("2l", "no_bead_here"),
        ("0r", "position_occupied"),
        ("1l", "position_occupied"),
    ],
)
def test_the_first_reason_that_applies_is_given(move, reason):
    with pytest.raises(IllegalMove, match=f"^{move}: ") as refused:
        make_move(decode("AA.A./-BBB-CCC"), read_move(move))
    assert refused.value.reason == reason


@pytest.mark.parametrize(
    "entry",
    [
        "1u",
        *("1U", "1 u", "1 up", "1-Up", "Move stack 1 up.", [1, "u"], "(1, 'up')"),
        '{"direction": "u", "position": 1}',
        " 1u\u00a0",
        {"position": 1, "direction": "u"},
        {"position": 1, "direction": "Up"},
    ],
)
def test_every_form_of_a_move_is_read(entry):
    assert str(read_move(entry)) == "1u"


@pytest.mark.parametrize(
    "entry",
    [
        *("", "u", "1", "u1", "1x", "1 2", "1u 2u", "\u0661u", "9" * 5000 + "u", 1, None, ["1u"]),
        {"position": True, "direction": "u"},
        {"position": 1.5, "direction": "u"},
        {"position": 1, "direction": "upwards"},
        {"position": 1, "direction": "u", "speed": 2},
    ],
    ids=lambda entry: ascii(entry)[:40],
)
def test_anything_else_is_malformed(entry):
    with pytest.raises(MalformedMove, match="is not a move"):
        read_move(entry)


@pytest.mark.parametrize("size", [Size(2, 2), Size(2, 3), Size(2, 4), Size(3, 2)], ids=str)
def test_the_reachable_positions_match_the_census(size):
    reachable = sum(1 for _ in breadth_first(ABACOSTACK, start_board(size)))
    assert reachable == int(CENSUS[str(size)]["reachable"])


def test_reachability_on_2x4_agrees_with_a_search_from_every_part_of_it():
    cards = [card_of(code) for code in ("AAAA-BBBB", "BBBB-AAAA", "BBAA-BBAA", "AABB-AABB")]
    parts = [{board for board, _ in breadth_first(ABACOSTACK, card)} for card in cards]
    boards = set().union(*parts)
    assert len(boards) == int(CENSUS["2x4"]["positions"])
    for card, part in zip(cards, parts, strict=True):
        assert {board for board in boards if is_reachable(board, card)} == part


@pytest.mark.parametrize(
    ("row", "stacks", "cause"),
    [
        ("...", ["AA", "BB"], "top row of 4"),
        ("....", ["AAB", "B"], "Stack 1 has 3 beads"),
        ("A...", ["AA", "B"], "A has 3, B has 1"),
    ],
)
def test_a_board_that_the_rules_do_not_allow_is_explained(row, stacks, cause):
    with pytest.raises(InvalidBoard, match=cause):
        checked_board(row, stacks, Size(2, 2))


def test_the_text_board():
    assert draw_text(decode("A.B../AA-BB-CCC"), card_of("ABC-ACB-CAB"), 3).splitlines() == [
        "0 1 2 3 4",
        "A . B . .      card",
        "| . . C |    |A A C|",
        "| A B C |    |B C A|",
        "| A B C |    |C B B|",
        "+-------+             3 moves",
    ]


def test_the_picture_has_a_letter_on_every_bead_of_the_board_and_the_card():
    picture = draw_svg(decode("A.B../AA-BB-CCC"), card_of("ABC-ACB-CAB"), 3)
    assert [picture.count(f">{letter}</text>") for letter in "ABC"] == [6, 6, 6]

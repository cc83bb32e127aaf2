import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stackpar_puzzles.errors import MalformedMove
from stackpar_puzzles.hanoi.rules import create_board
from stackpar_puzzles.listings.finder import Setting
from stackpar_puzzles.listings.lines import LineSearch
from stackpar_puzzles.listings.listing import Reading, read_listing
from stackpar_puzzles.registry import PUZZLES
from tests.support.truth import card_of

ABACOSTACK, HANOI = PUZZLES["abacostack"], PUZZLES["hanoi"]
SENTENCES = "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C"
MOVES = ["0>1", "0>2", "1>2"]


def listing_of(text, puzzle=HANOI, **options):
    finder = puzzle.notation.finder(
        Setting(puzzle.notation.read_move, create_board(4), create_board(4, 2))
    )
    listing = read_listing(text, LineSearch(finder), Reading(**options))
    return listing, finder.read(listing.entries)[0]


def read(text, puzzle=HANOI, **options):
    """The moves, with `?` for each entry that is refused, and the lines passed over."""
    listing, moves = listing_of(text, puzzle, **options)
    shown = ["?" if isinstance(move, MalformedMove) else str(move) for move in moves]
    return shown, [(line.number, line.text) for line in listing.passed_over]


@pytest.mark.parametrize(
    "text",
    [
        "0 1, 0 2, 1 2",
        "A B A C B C",
        "Moves = [move(a, b), move(a, c), move(b, c)].",
        "Move disk 1 from A to BMove disk 2 from A to CMove disk 1 from B to C",
        "Take the first peg to the second peg\nfirst peg to third peg\nmiddle to rightmost",
        "1: A -> B\n2: A -> C\n1: B -> C",
        "0&gt;1<br>0&gt;2<br>1&gt;2",
        "0,1 0,2 1,2",
        "A -> B A -> C B -> C",
        "Solution: 01 02 12",
        "0>1\n0>2\n12",
        "(0, 1) (0, 2) (1, 2)",
        "[Move(source=0, target=1), Move(source=0, target=2), Move(source=1, target=2)]",
        "First, move disk 1 from A to B. Then move disk 2 from A to C. Finally, move B to C.",
        "Enter number of disks: " + SENTENCES,
        "Enter n: A->B\nA->C\nB->C",
        "INFO:root:Move A to B\nINFO:root:Move A to C\nINFO:root:Move B to C",
        "12:00:01 INFO Move A to B\n[INFO] Move A to C - the largest\n3 Move B to C",
        "0>1 -> 0>2 -> 1>2",
        "<answer>[[1, 0, 1], [2, 0, 2], [1, 1, 2]]</answer>",
        "moves: list[list[int]] = [[1, 0, 1], [2, 0, 2], [1, 1, 2]]",
        "A to B (A: [2], B: [1], C: [])\nA to C\nB to C",
        "1 A B\n2 A C\n3 B C",
        "| 1 | 1 | A | B |\n| 2 | 2 | A | C |\n| 3 | 1 | B | C |",
        "1. **A → B** (the smallest)\n2. `A → C`\n3. \x1b[32mB → C\x1b[0m",
        "moves = [  # disk, from, to\n [1, 0, 1],  # up\n # next\n [2, 0, 2], [1, 1, 2],\n]",
        '{"moves": [[1, 0, 1], [2, 0, 2], [1, 1, 2]]}',
        '{\n  "moves": "0>1 0>2 1>2"\n}',
        '["0>1", "0>2",\n "1>2"]',
        "[[0 1]\n [0 2]\n [1 2]]",
    ],
    ids=ascii,
)
def test_ways_to_write_a_list(text):
    assert read(text) == (MOVES, [])


@pytest.mark.parametrize(
    "line",
    [
        *("Tower of Hanoi with 3 disks from A to C", "Moving 3 disks from A to C:", "```", "```py"),
        *("Total moves: 15", "15", "31", "12", "3", "15 moves", "Solved in 12 moves.", "n = 10"),
        *("Enter number of disks: 3", "Goal: A -> C", "Pegs: 0 1 2", "A B C", "-----", "0 1 2"),
        *("Start: [[1, 2, 3], [], []]", "A: [3, 2, 1]", "Time: 0.02 s", "Here's the plan:"),
        *("Moves: 2^4 - 1 = 15", "disk,from,to", "1,023", "Move all disks from A to C", "12:30:01"),
    ],
)
def test_a_line_without_a_move_is_passed_over(line):
    assert read(f"{line}\n\n{SENTENCES}\n{line}\n") == (MOVES, [(1, line), (6, line)])


@pytest.mark.parametrize("line", ["A: [3, 2, 1]", "Good.", "Goal: A -> C", "-----"])
def test_a_line_between_moves_is_rejected_on_request(line):
    text = f"Title\nAB\n{line}\nAC"
    assert read(text) == (MOVES[:2], [(1, "Title"), (3, line)])
    assert read(text, other_lines="reject") == (["0>1", "?", "0>2"], [(1, "Title")])


@pytest.mark.parametrize(
    ("form", "line"),
    [
        *(
            ("Move disk 1 from {} to {}", each)
            for each in ("Move disk 1 from A to", "Move disk 2 to B")
        ),
        *(("{}>{}", each) for each in ("0>", "Move disk 1 to C", "A -> 2")),
        *(("{},{}", each) for each in ("NaN,2", ",2", "A,")),
        *(("[1, {}, {}]", each) for each in ("[1, 0", "[1, ?, 2]")),
        ("Lege Scheibe 1 von {} nach {}", "Lege Scheibe 1 von A nach"),
    ],
)
@pytest.mark.parametrize("at", range(4))
def test_a_garbled_move_is_never_passed_over(form, line, at):
    lines = [form.format(*pegs) for pegs in ("AB", "AC", "BC")]
    text = "\n".join([*lines[:at], line, *lines[at:]])
    assert read(text) == ([*MOVES[:at], "?", *MOVES[at:]], [])


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("1u 1l oops 2u", ["1u", "1l", "?", "2u"]),
        ("1u1l 2U2L1x", ["1u", "1l", "2u", "2l", "?"]),
        ("1u (lift) 1l (slide)", ["1u", "1l"]),
        ("1u\n1x", ["1u", "?"]),
        ("1 up\n1 upp", ["1u", "?"]),
        ('["1u", null, "1l"]', ["1u", "?", "1l"]),
        ('moves = [\n"1u",\n...\n]', ["1u", "?"]),
        ("", []),
        ("moves = []", []),
    ],
)
def test_an_unreadable_entry_keeps_its_place(text, moves):
    assert read(text, ABACOSTACK) == (moves, [])


@pytest.mark.parametrize(
    "table",
    [
        '"step","disk","from","to"\n"1","1","0","1"\n"2","2","0","2"\n"3","1","1","2"',
        "step,disk,from,to\n1.0,1.0,0.0,1.0\n2.0,2.0,0.0,2.0\n3.0,1.0,1.0,2.0",
        "sep=;\nMy moves;;\nTo;Note;From\n1,0;first;0\n;;\n2,0;;0\n2,0;last;1",
        ",to_peg,disk,from_peg,seconds\n0,1,1,0,0.5\n1,2,2,0,0.7\n2,2,1,1,1.5",
        "step,disk,from,to\n\uff11,\uff11,\uff10,\uff11\n2,2,0,\uff12\n3,1,1,2",
        "   target  source\n0       1       0\n1       2       0\n2       2       1",
        "Disk  From Peg  To Peg\n1  Peg A  Peg B\n2  Peg A  Peg C\n1  Peg B  Peg C",
        "| Move | Destination | Source | State |\n|-|-|-|-|\n| 0 | - | - | 2 1 |\n"
        "| 1 | B | A | 2 |\n| 2 | C | A | |\n| 3 | C | B | |",
        "Disk\tFrom\tTo\nsmall\tA\tB\nlarge\tA\tC\nsmall\tB\tC",
        "- disk: 1\n  from: A\n  to: B\n- disk: 2\n  from: A\n  to: C\n- from: B\n  to: C",
    ],
    ids=range(10),
)
def test_a_table_is_read_by_its_header(table):
    assert read(table)[0] == MOVES


@pytest.mark.parametrize("cell", ["", "NaN", "x", "0.5"])
def test_a_row_that_lacks_a_peg_is_garbled(cell):
    assert read(f"step,from,to\n1,0,1\n2,{cell},2\n3,1,2")[0] == ["0>1", "?", "1>2"]


def test_a_number_that_counts_the_moves_is_not_one_of_them():
    assert read("0>1\n1>0\n" * 6 + "12")[1] == [(13, "12")]
    assert read("01\n10\n" * 6 + "12")[1] == []


def test_a_final_board_is_not_taken_for_a_move_and_its_board():
    assert read(f"{SENTENCES}\n{{'A': [], 'B': [], 'C': [2, 1]}}")[0] == MOVES


def test_a_rows_number_is_not_a_move():
    text = "".join(f"{row}\n0>1\n" if row % 2 else f"{row}\n0>1 1>0\n1>0\n" for row in range(1, 13))
    assert len(read(text)[0]) == 24


@pytest.mark.parametrize("board", ["[2] [1] []\n[2, 1]", "0 1 2\n2 1 0", "A: [2]"])
def test_boards_of_numbers_are_skipped_with_the_other_lines(board):
    text = "".join(f"{board}\n{move}\n" for move in MOVES)
    assert read(text)[0] == MOVES


def test_each_entry_knows_its_line():
    text = "\ufeffTitle\r\n\r\n[0, 1], [0, 2]\r[\n  [\n    1,\n    2\n  ],\n  [2, 1]\n]"
    assert [line.number for line in listing_of(text)[0].layout().moves] == [3, 5, 9]


def hanoi_forms(board, move):
    a, b = move
    x, y, block = "ABC"[a], "ABC"[b], board[a][0]
    return [
        *(f"{a}>{b}", f"{a}{b}", f"{a} {b}", f"{a},{b}", f"{a} → {b}", f"{x}{y}", f"{x} --> {y}"),
        *([a, b], (x, y), [block, a, b], {"from": a, "to": b}, {"disk": block, "from": x, "to": y}),
        *(f"Move disk {block} from rod {x} to rod {y}", f"Disk {block} moved from {x} to {y}."),
    ]


def abacostack_forms(_board, move):
    position, letter = move
    word = {"u": "up", "d": "down", "l": "left", "r": "right"}[letter]
    return [
        *(f"{position}{letter}", f"{position} {letter.upper()}", f"{position} {word}"),
        *((position, letter), {"position": position, "direction": word}),
    ]


def a_line_each(pattern):
    return lambda moves: "\n".join(pattern.format(n, move) for n, move in enumerate(moves, 1))


LAYOUTS = [
    *map(a_line_each, ("{1}", "{0}. {1}", "{0}) {1}", "Step {0}: {1}", "Move {0}: {1}", "- {1}")),
    lambda moves: "; ".join(map(str, moves)),
    lambda moves: f"moves = {moves}",
    lambda moves: "moves = [\n" + "".join(f"    {move!r},  # fine\n" for move in moves) + "]",
    json.dumps,
    lambda moves: json.dumps({"moves": moves}, indent=2, sort_keys=True),
]


@pytest.mark.parametrize(
    ("puzzle", "start", "forms"),
    [(HANOI, create_board(4), hanoi_forms), (ABACOSTACK, card_of("AA-BB-CC"), abacostack_forms)],
    ids=["hanoi", "abacostack"],
)
@settings(max_examples=20, derandomize=True, deadline=None)
@given(
    seed=st.integers(),
    length=st.integers(1, 14),
    line_end=st.sampled_from(["\n", "\r\n", "\r", "\n\n"]),
    frame=st.sampled_from(["{}", "\ufeff{}\n", "My solution\n```\n{}\n```\nTotal moves: 12"]),
)
def test_a_list_gives_the_same_moves_in_every_form(
    puzzle, start, forms, seed, length, line_end, frame
):
    choose, board, moves, written = random.Random(seed).choice, start, [], []
    for _ in range(length):
        move = choose(puzzle.rules.legal_moves(board))
        moves.append(str(move))
        written.append(forms(board, move))
        board = puzzle.rules.play(board, move)
    for entries in zip(*written, strict=True):
        for layout in LAYOUTS:
            text = frame.format(layout(list(entries))).replace("\n", line_end)
            assert read(text, puzzle)[0] == moves, text

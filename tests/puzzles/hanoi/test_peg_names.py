import pytest

from tests.support.reviewing import judged, outcome

NAMES = ["src", "aux", "dst"]


@pytest.mark.parametrize(
    ("names", "entry"),
    [
        *((NAMES, entry) for entry in ("SRC -> DST", "src dst", "('src', 'dst')", "1 src dst")),
        *((NAMES, entry) for entry in ([1, "src", "dst"], {"from": "src", "to": "dst"})),
        (NAMES, "Move a disk from peg src to peg dst."),
        (["Source", "Spare", "Target"], "Move disk 1 from source to target"),
        (["S", "A", "D"], "Move a disk from S to D"),
        (["X", "Y", "Z"], "XZ"),
        (["1", "3", "2"], "Move disk 1 from 1 to 2"),
        (["1", "3", "2"], [1, 1, 2]),
        (["C", "B", "A"], "C->A"),
        (["right", "middle", "left"], "Move from right to left"),
        ([" peg", "peg two", "peg (3)"], ["Peg", "peg  (3)"]),
        (["左", "中", "右"], "左→右"),
    ],
    ids=ascii,
)
def test_names_take_the_place_of_numbers_and_letters(names, entry):
    assert outcome([entry], peg_names=names, blocks=1) == ("shortest", 1)
    assert outcome(f"Hanoi\n{entry}\n15", peg_names=names, blocks=1)[1] == 1


@pytest.mark.parametrize("line", ["A -> C", "0>2", "src -> tmp", "Move disk 1 from src to sink"])
def test_a_move_with_another_name_is_rejected_and_not_passed_over(line):
    rejected = judged(f"src -> dst\n{line}", peg_names=NAMES, blocks=1).rejected
    assert rejected.detail == f"'{line}' is not a move. Name two of the pegs src, aux and dst."


def test_a_board_is_no_move_where_numbers_name_no_pegs():
    assert outcome("[2, 1]\nsrc -> dst\n12", peg_names=NAMES, blocks=1) == ("shortest", 1)


def test_a_refusal_calls_the_pegs_by_their_names():
    found = judged("aux -> dst", peg_names=NAMES)
    assert (found.verdict, found.rejected.detail) == ("illegal", "aux>dst: peg aux is empty.")

import pytest

from stackpar_puzzles.abacostack.card_forms import read_card
from stackpar_puzzles.errors import InvalidCard
from tests.support.truth import card_of


@pytest.mark.parametrize(
    "written",
    [
        "ABC-ACB-CAB",
        " abc-acb-cab\r\n",
        ["ABC", "acb", " CAB"],
        [["A", "B", "C"], ["A", "C", "B"], ["c", "a", "b"]],
        "|ABC||ACB||CAB|",
        "|ABC| |ACB| |CAB|",
        "A B C A C B C A B",
        "a  b c\u00a0a c b c a b",
        "|A A C||B C A||C B B|",
        "  |A A C|\r\n  |B C A|\r\n  |C B B|\r\n",
        "| A A C |\n| B C A |\n| C B B |",
        ["|A A C|", "|B C A|", "|C B B|"],
    ],
)
def test_every_form_gives_the_same_card(written):
    assert read_card(written) == card_of("ABC-ACB-CAB")


@pytest.mark.parametrize("written", ["A B A B A B", "|A B||B A||A B|", "|ABA||BAB|"])
def test_the_size_follows_from_the_card(written):
    assert read_card(written) == card_of("ABA-BAB")


@pytest.mark.parametrize(
    "written",
    [
        *("", "ABCACBCAB", "ABC ACB CAB", "ABC\nACB\nCAB", "ABC,ACB,CAB", "ABC/ACB/CAB"),
        *(
            "A A C\nB C A\nC B B",
            "|ABC|\n|ACB|\n|CAB|",
            "|A A C||BCA||CBB|",
            "AB-B\u0410",
            "A " * 600,
        ),
        [],
        ["A B C", "A C B", "C A B"],
        [["AB", "C"], ["ACB"], ["CAB"]],
    ],
    ids=lambda written: ascii(written)[:40],
)
def test_a_form_that_could_be_rows_or_stacks_is_refused_with_the_code_form(written):
    with pytest.raises(InvalidCard, match="as in ABC-ACB-CAB"):
        read_card(written)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("AAA-ABB-CCC", "A has 4, B has 2, C has 3"),
        ("AAA-BBB-CCX", "C has 2, X has 1"),
        ("AAA-BBB-CC", "C has 2"),
        ("A A A B B", "A has 3, B has 2"),
        ("ABCA-CB-CAB", r"hold \[4, 2, 3\]"),
        ("AA-BBC-C-DD", r"hold \[2, 3, 1, 2\]"),
        ("|A B||A B C|", r"hold \[2, 3\]"),
        ("AAAAA-BBBBB", "2 of 5"),
        ("AA-BB-CC-DD-EE-FF", "6 of 2"),
    ],
)
def test_wrong_beads_are_counted(written, cause):
    with pytest.raises(InvalidCard, match=cause):
        read_card(written)

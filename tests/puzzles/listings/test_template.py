import pytest

from stackpar_puzzles.errors import BadTemplate
from stackpar_puzzles.listings.template import Template
from tests.support.calls import FIRST_CARD
from tests.support.reviewing import judged


def played(template, text, **setup):
    found = judged(text, template=template, **setup)
    return [each.step.move for each in found.steps] + ["?"] * bool(found.rejected)


@pytest.mark.parametrize(
    ("template", "line"),
    [
        ("Disco {block}: {from} -> {to}", "  DISCO\t1 :a->C "),
        ("{from}->{to}", "0  ->  2"),
        ("{to} <- {from}", "2 <- 0"),
        ("{to}>{from}", "2>0"),
        ("{from}{to}", "02"),
        ("{from} {to}", "left right"),
        ("把 {block} 号盘从{from}移到{to}", "把\uff11号盘从 A 移到 C"),
        ("Déplacer {from} à {to}", "De\u0301placer A a\u0300 C"),
        ("Größe {block}: {from} {to}", "GRÖSSE 1: 0 2"),
        (r"(.*) \d+ [{from}|{to}]$", r"(.*) \d+ [0|2]$"),
        ('{{"{from}": "{to}"}}', '{"0": "2"}'),
        ("{from} -> {to} {*}", "0 -> 2"),
        ("{*} {from} {to}", "10 0 2"),
        ("{*} to {to} from {from}", "tower top to 2 from 0"),
        ("{*} - {from}-{to}", "2024-01-01 - 0-2"),
        ("{*}{*}{from}->{to}{*}", "Step 10: A->C!"),
        ("From? {from}\r\n\nTo? {to}\n", "From? 0\n\n  To? 2"),
        ("{*}: {moves}; {*}", "Ada: 0 -> 2; done"),
        ("{moves} {*}", "0 2  [3, 2] [] [1]"),
        ("{moves} {*}", "Move disk 1 from A to C since it is on top"),
    ],
    ids=ascii,
)
def test_a_line_that_matches_is_a_move(template, line):
    assert played(template, f"Hanoi\n{line}\nDone") == ["0>2"]


@pytest.mark.parametrize(
    ("template", "line"),
    [
        ("{from} to {to}", "Atom"),
        ("{from} to {to}", "A to C, at last"),
        ("{from} to {to}", "Welcome to Hanoi"),
        ("{from} {to}", "12"),
        ("{from}.{to}", "0x2"),
        ("{*}: {from}>{to}", "Time: 12:00: 0>2"),
        ("{*} {from}>{to}", "Step 1 0>2"),
        ("{*}!{from}>{to}", "a\nb!0\n>2"),
        ("From? {from}\nTo? {to}", "From? 0\nPardon?\nTo? 2"),
        ("> {moves}", "> quit"),
    ],
)
def test_a_line_that_does_not_match_is_passed_over(template, line):
    found = judged(line, template=template)
    assert (found.verdict, len(found.passed_over)) == ("empty", len(line.splitlines()))


@pytest.mark.parametrize(
    "line",
    ["1: 0 > 7", "1: X > Z", "1: \u0410 > C", "1: A > 2", "2: A > C", f"{'1' * 5000}: A > C"],
)
def test_a_match_that_is_no_right_move_is_rejected_as_it_was_written(line):
    rejected = judged(f"Hanoi\n{line}", template="{block}: {from} > {to}").rejected
    assert (rejected.line, rejected.move[:20]) == (2, line[:20])


def test_the_pegs_are_known_as_the_other_options_say():
    assert played("{from} {to}", "1 3", first_peg=1) == ["0>2"]
    names = ["Tour gauche", "Tour", "Tour droite"]
    text = "tour gauche/tour droite\ntour gauche/tour\nA/B"
    assert played("{from}/{to}", text, peg_names=names) == ["0>2", "0>1", "?"]


@pytest.mark.parametrize(
    ("template", "line", "moves"),
    [
        ("> {moves}", "> 1 up, 1 left", ["1u", "1l"]),
        ("> {moves}", "> 1u 1x", ["1u", "?"]),
        ("> {moves} {*}", "> 1u 1l and then 2u", ["1u", "1l"]),
        ("> {moves} {*}", "> 1x", ["?"]),
    ],
)
def test_whole_moves_may_be_several(template, line, moves):
    assert played(template, f"> h\n{line}", card=FIRST_CARD) == moves


def test_any_number_of_lines_may_be_passed_over():
    found = judged("| | |\n" * 250_000 + "0 a 2", template="{from} a {to}", blocks=1)
    assert (found.verdict, len(found.passed_over)) == ("shortest", 1000)


@pytest.mark.parametrize(
    ("template", "cause"),
    [
        ("", "no placeholder for a move"),
        ("Move {*}", "no placeholder for a move"),
        ("{{from}} {{to}}", "no placeholder for a move"),
        ("from {from}", "{from}, but no {to}"),
        ("{block}", "no {from} or {to}"),
        ("{from} {to}\n{to}", "{to} twice"),
        ("{moves} {block}", "both {moves} and {block}"),
        ("{disk} {from} {to}", "'{disk}' is no placeholder"),
        ("{from} {to", "'{' is no placeholder"),
    ],
)
def test_a_bad_template_is_refused_with_its_cause(template, cause):
    with pytest.raises(BadTemplate) as refused:
        Template.parse(template)
    assert cause in str(refused.value)

"""The verdict, the score and the advice."""

import json
import random
import re
from dataclasses import replace
from pathlib import Path

import pytest

from stackpar_puzzles.puzzle import Par
from tests.support.calls import FIRST_CARD, THREE_BLOCKS
from tests.support.reviewing import TWO_BLOCKS, advice_on, judged, outcome

DATA = Path(__file__).parents[2] / "data"
CASES = [
    json.loads(line)
    for name in ("listings.jsonl", "replies.jsonl")
    for line in (DATA / name).read_text(encoding="utf-8").splitlines()
]
SOLVED = [[], [], [1, 2]]
FIFTEEN_MOVES = re.findall("..", "010212012021010212102012010212")
DE_A = {"template": "de {from} a {to}"}


@pytest.mark.parametrize(
    "case", CASES, ids=[f"{at} {case['name']}" for at, case in enumerate(CASES)]
)
def test_known_listings(case):
    found = judged(case["moves"], **case["setup"])
    allowed = [case["verdict"]] if isinstance(case["verdict"], str) else case["verdict"]
    assert found.verdict in allowed
    assert case.get("move_count") in (None, found.move_count)
    assert case.get("read_as", {}).items() <= found.read_as._asdict().items()
    assert case.get("advice", "") in " ".join(found.advice)


@pytest.mark.parametrize(
    ("moves", "setup", "verdict", "score"),
    [
        (f"Tower of Hanoi from A to C\n{TWO_BLOCKS}\nTotal: 3", {}, "shortest", 1),
        ("", {"start": SOLVED}, "shortest", 1),
        ("0>2 2>1 0>2 1>2", {}, "solved", 0.75),
        ("2>0 0>2", {"start": SOLVED}, "solved", 0),
        ("My moves\n0>1\n0>2\nDone", {}, "unfinished", 0),
        (f"{TWO_BLOCKS}\n2>0", {}, "unfinished", 0),
        ("Tower of Hanoi from A to C\nA to C\nA to C\nB to C", {}, "illegal", 0),
        ("Solution\nmoves = [[1, 0, 1], [1, 0, 2], [1, 1, 2]]", {}, "illegal", 0),
        ([[1, 0, 1], [2, 0, 2], [3, 1, 2]], {}, "illegal", 0),
        (f"{TWO_BLOCKS}\n{TWO_BLOCKS}", {}, "illegal", 0),
        ("0>1 0>7", {}, "illegal", 0),
        ("1u 1u", {"card": FIRST_CARD}, "illegal", 0),
        (["0>1", None], {}, "unreadable", 0),
        ([], {}, "empty", 0),
        (" \n", {}, "empty", 0),
    ],
)
def test_a_list_that_is_read_as_meant_gets_its_verdict_and_no_advice(moves, setup, verdict, score):
    found = judged(moves, **setup)
    assert (found.verdict, found.score, found.advice) == (verdict, score, [])
    assert found.solved == (verdict in ("shortest", "solved"))


def test_a_win_is_shortest_only_with_a_proof():
    unproven = replace(judged(TWO_BLOCKS), par=Par(3, lower_bound=2))
    assert (unproven.verdict, unproven.score) == ("solved", 1)


def test_a_broken_rule_is_illegal_whatever_follows_it():
    assert outcome("0>1\n0>1\nOops\n0>2") == outcome("[[0, 1], [0, 1], [0,") == ("illegal", 1)


@pytest.mark.parametrize(
    ("moves", "setup", "reason", "option"),
    [
        ([[0, 0, 1], [1, 0, 2], [0, 1, 2]], {}, "wrong_block", "template"),
        ([[2, 0, 1], [1, 0, 2], [2, 1, 2]], {}, "wrong_block", "template"),
        (
            [f"Move {n} from {move[0]} to {move[2]}" for n, move in enumerate(THREE_BLOCKS, 1)],
            {"blocks": 3},
            "wrong_block",
            "template",
        ),
        ("1>2", {"blocks": 1, "target_peg": 1}, "peg_empty", "first_peg"),
        ("2 1\nuno a dos\nuno a tres\ndos a tres", {}, "peg_empty", "template"),
        ("We begin with A to B.\nA to C\nB to C", {}, "peg_empty", "template"),
        (f"0>2\n0>2\nHmm.\n{TWO_BLOCKS}", {}, "larger_on_smaller", "after"),
        (f"0>2 0>2\nAnswer: {TWO_BLOCKS}", {"answer": "all"}, "larger_on_smaller", "answer"),
        ("0>1\nAnswer:\n0>2 1>2", {}, "peg_empty", "answer"),
        (TWO_BLOCKS, {"first_peg": 1}, "no_such_peg", "first_peg"),
        ("Auf B von A\nAuf C von A\nAuf C von B", {}, "peg_empty", "template"),
        ("1. A->C\n2. C goes B\n3. B->C", {}, "peg_empty", "template"),
        (
            "From A to C\nDisk 1 from A to B\nDisk 2 from A to C\nB to C",
            {},
            "wrong_block",
            "template",
        ),
        ([[0, 1, 1], [0, 2, 2], [1, 2, 1]], {}, "same_peg", "template"),
        ("1 2 1\n1 3 2\n2 3 1", {"first_peg": 1}, "peg_empty", "template"),
        ("Disks? de A a B\nde A a C\nde B a C", DE_A, "peg_empty", "template"),
        ("de A a C\nde C a tmp\nde A a C", DE_A, "larger_on_smaller", "peg_names"),
    ],
)
def test_a_refused_move_that_may_not_be_meant_is_unreadable(moves, setup, reason, option):
    found = judged(moves, **setup)
    assert (found.verdict, found.rejected.reason) == ("unreadable", reason)
    assert f"`{option}`" in " ".join(found.advice)


@pytest.mark.parametrize(
    ("moves", "setup", "words"),
    [
        ("src -> aux\nsrc -> dst", {}, "`peg_names`"),
        ("0>2 0>1 2>1", {}, "set `target_peg` to 1"),
        (f"<think>{TWO_BLOCKS}", {}, "between <think> and </think>"),
        ("Blocks? Traceback (most recent call last):\nEOFError", {}, "crashed: line 1"),
        (f"{TWO_BLOCKS}\n\n0>2\n0>2", {}, "put it in <answer> tags"),
        ("1 2 1\n1 3 2\n2 3 1", {}, "{from} {to} {block}"),
        (
            "We begin with A to B.\nA to C\nB to C",
            {},
            "Line 1, 'We begin with A to B.', was passed",
        ),
    ],
    ids=range(7),
)
def test_advice_says_what_else_to_know(moves, setup, words):
    assert words in advice_on(moves, **setup)


@pytest.mark.parametrize(
    "announced",
    ["No, the final answer is {}.", "**Answer:** {}", r"So the answer is \boxed{{{}}}"],
)
def test_an_answer_in_a_sentence_outweighs_the_draft_right_before_it(announced):
    right, wrong = "0>1, 0>2, 1>2", "0>2, 0>2"
    mended, spoilt = f"{wrong}\n{announced.format(right)}", f"{right}\n{announced.format(wrong)}"
    assert outcome(mended) == ("shortest", 3)
    assert outcome(spoilt) == ("illegal", 1)


@pytest.mark.parametrize(
    "closing", ["So the answer is A->B, A->C, B->C.", "The answer is 3 moves.", "Answer: 15"]
)
def test_a_closing_sentence_that_agrees_changes_nothing(closing):
    found = judged(f"{TWO_BLOCKS}\n{closing}")
    assert (found.verdict, found.advice) == ("shortest", [])


@pytest.mark.parametrize("end", ["", "\n[]", "\n```python\n"])
def test_a_text_that_breaks_off_at_its_final_answer_has_none(end):
    text = f"```\n{TWO_BLOCKS}\n```\nLet me redo it.\n**Final answer:**{end}"
    assert outcome(text) == ("empty", 0)
    assert "begins on line 7" in advice_on(text)


@pytest.mark.parametrize("row", ["{}. {}", "{} {}", "| {} | {} |"])
def test_a_move_that_equals_its_rows_number_is_a_move(row):
    assert (FIFTEEN_MOVES[9], FIFTEEN_MOVES[11]) == ("10", "12")
    text = "\n".join(row.format(*each) for each in enumerate(FIFTEEN_MOVES, start=1))
    assert outcome(text, blocks=4) == ("shortest", 15)


def test_a_list_of_legal_moves_is_no_answer():
    text = "moves = [[0, 1], [0, 2], [1, 2]]\nThen legal_moves = [[2, 0], [2, 1]]."
    assert outcome(text) == ("shortest", 3)


def test_a_check_of_the_answer_after_it_needs_no_advice():
    text = f"<answer>{TWO_BLOCKS}</answer>\nCheck:\nA to B\nFine.\nB to C"
    assert advice_on(text) == ""


def test_advice_for_abacostack_does_not_speak_of_pegs():
    advice = advice_on("uno arriba", card=FIRST_CARD)
    assert ("`template`" in advice, "peg" in advice) == (True, False)


def test_an_illegal_move_before_a_rejected_line_is_illegal():
    assert outcome("0>1\n0>1\nOops\n0>2", other_lines="reject") == ("illegal", 1)


def test_what_was_meant_as_a_move_is_not_skipped():
    found = judged("0>1\nA: [2]\n0>\n1>2")
    assert (found.rejected.line, found.passed_over) == (3, [(2, "A: [2]")])
    assert outcome("A to B\nA to D\nA to C\nB to C") == ("unreadable", 1)
    assert outcome("0>1\nSo:\n0>2\n1>2\n2 0") == ("unfinished", 4)


ONE, TWO, THREE = "Move disk 1 from A to B", "Move disk 2 from A to C", "Move disk 1 from B to C"
REMARKS = {
    "a heading that says its move": f"1. {ONE}\n**Step 2: {TWO}**\n2. {TWO}\n3. {THREE}",
    "a plan between numbers": f"1. {ONE}\nSoon: disk 1 from B to C.\n2. {TWO}\n3. {THREE}",
    "a move that cannot be played": f"{ONE}\nWe cannot move disk 2 from A to B.\n{TWO}\n{THREE}",
    "each move twice": f"{ONE}\nA->B\n{TWO}\nA->C\n{THREE}\nB->C",
    "sentences without pegs": "0>1\nDisk 1 goes to B.\n0>2\nDisk 2 goes to C.\n1>2",
    "a move in a remark": f"{ONE} (making room for disk 2 from A to C)\n{TWO}\n{THREE}",
    "an example": f"For example 0>2 0>1.\n{TWO_BLOCKS}",
    "a move in a comment": "0>1  # then 0>2\n0>2\n1>2",
    "a comparison": "0>1\n0>2\nThat is legal, since 2 > 1.\n1>2",
    "a final peg": f"{ONE}\n{TWO}\n{THREE}\nOn C:\n[]\n[2, 1]",
    "headings that go on": f"1. {ONE}\n2. {TWO}\nNow the small disk again:\n1. {THREE}",
    "a fence for each move": f"```\n{ONE}\n```\n```\n{TWO}\n```\n```\n{THREE}\n```",
    "the same list again": f"{TWO_BLOCKS}\nNow once more:\n{TWO_BLOCKS}",
    "a partial check": f"{TWO_BLOCKS}\nLet me check the start:\n0>1\n0>2\nAnd so on.",
    "an explanation": f"{ONE}\n{TWO}\n{THREE}\n\nWhy it works:\n- Move the large disk from A to C",
    "closing words": f"{ONE}\n{TWO}\n{THREE}\n\nSee how disk 2 went from A to C.",
    "a check after the answer": "Answer: 0>1 0>2 1>2\nStep by step:\nA to B\nA to C\nB to A",
}


@pytest.mark.parametrize("text", REMARKS.values(), ids=REMARKS)
def test_remarks_on_moves_are_not_played(text):
    assert outcome(text) == ("shortest", 3)


@pytest.mark.parametrize(
    "text",
    [
        f"Move disk 2 from A to B\nSo:\n{ONE}\n{TWO}\n{THREE}",
        f"Ada carries disk 2 from A to B\n{ONE}\n{TWO}\n{THREE}",
        f"{ONE}\nAda carries disk 2 from A to B\n{TWO}\n{THREE}",
        f"{ONE}\n{TWO}\n{THREE}\nAda carries disk 1 from C to A",
        f"{ONE}\n{TWO}\n{THREE}\n\nIn short:\nA->B\nA->C",
        f"{TWO_BLOCKS}\nFinal answer: 0>2",
        f"{TWO_BLOCKS}\n\\boxed{{0>2}}",
        f"Invalid move.\n{TWO_BLOCKS}",
        f"{TWO_BLOCKS}\nTook back 1>2.",
    ],
)
def test_a_wrong_answer_does_not_win_by_what_is_passed_over(text):
    assert not judged(text).solved


SCRAPS = [
    *'\n\n\n  [](){},;:.=-><|#"\\$012ABCx\u0301\u0663\xb2\ud800',
    *("0>1", "0>2", "02", "[1,0,2]", "1u", "1 up", "A to B", "from ", "to ", "Move ", "disk "),
    *("1. ", "2. ", "Step 1: ", "No.\n", "```", "<answer>", "</think>", "moves = [", "\\boxed{"),
    *("from,to\n", "position,direction\n", "von A nach C\n", "Invalid move", "source", "\0"),
]
OPTIONS = [
    *({}, {}, {"answer": "all"}, {"other_lines": "reject"}, {"peg_names": ["x", "1", "A b"]}),
    *({"template": "{*}{block}{from}{*}{to}"}, {"template": "{moves} {*}"}, {"pegs": 4}),
]


def test_any_text_gets_a_verdict():
    chance = random.Random(1)
    for _ in range(1000):
        text = "".join(chance.choices(SCRAPS, k=chance.randint(1, 30)))
        setup = chance.choice([*OPTIONS, {"card": "AB-BA"}])
        for moves in text, text.split("\n"):
            found = judged(moves, **setup)
            assert found.solved == (found.score > 0), text

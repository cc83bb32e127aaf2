"""Finding the part of a text that is its answer."""

import pytest

from tests.support.reviewing import TWO_BLOCKS, advice_on, judged, outcome

RIGHT, WRONG = "[[1, 0, 1], [2, 0, 2], [1, 1, 2]]", "[[1, 0, 2], [2, 0, 1]]"

FINAL_ANSWERS = {
    "an element": "<answer>DRAFT</answer> No.\n<ANSWER>\nFINAL\n</ANSWER>\nDone.",
    "an element before a list": "moves = DRAFT\n<answer>FINAL</answer>",
    "an element that was cut off": "<answer>DRAFT</answer>\nRather:\n<answer>FINAL",
    "tags that are mentioned before": "I use <answer> tags.\nDRAFT\n<answer>FINAL</answer>",
    "tags that are mentioned after": "DRAFT\n<answer>FINAL</answer> is in <answer></answer> tags.",
    "a tag that is only mentioned": "No `<answer>` here.\nmoves = DRAFT\nmoves = FINAL",
    "a list": "moves = DRAFT, or rather Moves=FINAL, I think.",
    "a list before a fence": "```\nDRAFT\n```\n**moves** = FINAL",
    "a list with comments": "moves = DRAFT\nmoves = [  # or ]\n// [\nINSIDE\n]\nDone [1].",
    "a list with no outer brackets": "moves = DRAFT\nmoves = INSIDE",
    "a list that a fence closes": "moves = DRAFT\n```\nmoves = [INSIDE\n```\nDone.",
    "a list before its form": "DRAFT\nmoves = FINAL\nThat is moves = [[disk id, from, to], ...].",
    "a list before a program": "moves = FINAL\n```\nmoves = []\nmoves.append([n, a, b])\n```",
    "a fence": "```\nDRAFT\n```\nNo:\n~~~json\nFINAL\n~~~\n```\nA: []\n```",
    "a fence that was cut off": "```\nDRAFT\n```\nNo:\n```python\nFINAL",
    "a run": "DRAFT\nNo.\nFINAL\nThe count:\n12",
    "a run in a spread list": "DRAFT\nNo.\n[\n  # first\n  INSIDE\n]\nDone.",
    "LaTeX": "DRAFT\n\\[\n\\boxed{\\text{moves} = \\left[ INSIDE \\right]}\n\\]",
    "a model's last token": "DRAFT\nNo.\nFINAL<|im_end|>",
}


@pytest.mark.parametrize("frame", FINAL_ANSWERS.values(), ids=FINAL_ANSWERS)
def test_only_the_final_answer_is_judged_whether_it_is_right_or_not(frame):
    def text(draft, final):
        return frame.replace("DRAFT", draft).replace("FINAL", final).replace("INSIDE", final[1:-1])

    right = judged(text(WRONG, RIGHT))
    assert (right.verdict, right.advice) == ("shortest", [])
    assert outcome(text(RIGHT, WRONG)) == ("unfinished", 2)


@pytest.mark.parametrize(
    "ending", ["<answer>I cannot.</answer>", "<answer></answer>", "<answer>", "moves = []"]
)
def test_a_right_draft_does_not_make_up_for_a_missing_answer(ending):
    text = f"{TWO_BLOCKS}\n{ending}"
    assert outcome(text) == ("empty", 0)
    assert "line 4" in advice_on(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("0>2\nNo.\n1. 0>1\n\n2. 0>2\n\n3. 1>2", ("shortest", 3)),
        ("0>2\nNo.\n1,1,A,B\n2,2,A,C\n3,1,B,C", ("shortest", 3)),
        ("0>2\nNo.\n0>1\n0>\n1>2", ("unreadable", 1)),
        (f"{TWO_BLOCKS}\nRather:\nMove disk 1 to B", ("unreadable", 0)),
        ("<answer>0>1<br>0>2\\n1>2</answer>", ("shortest", 3)),
        (r"moves = \[\[1, 0, 1\], \[2, 0, 2\], \[1, 1, 2\]\]", ("shortest", 3)),
        ("Nothing here.", ("empty", 0)),
    ],
)
def test_a_final_answer_is_read_as_any_listing_is(text, expected):
    assert outcome(text) == expected


def test_long_reasoning_does_not_keep_the_answer_from_being_read():
    assert outcome("Hmm.\n" * 6000 + TWO_BLOCKS) == ("shortest", 3)
    assert outcome(TWO_BLOCKS + "\nHmm." * 6000) == ("shortest", 3)


def test_a_template_says_what_the_last_moves_are():
    def text(opening, closing):
        return f"de 0 a 2\nNo.\n{opening}de 0 a 1\n\nde 0 a 2\nde 1 a 2{closing}\n0>1"

    for frame in ("", ""), ("```\n", "\n```\n```"), ("<answer>", "</answer>"):
        assert outcome(text(*frame), template="de {from} a {to}") == ("shortest", 3)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("0>1 <think>0>1</think> 0>2\n<THINK>\n2>0\n</THINK>\n1>2", 3),
        ("0>1\n<think>\n0>2", 1),
        ("0>2\n<think>a</think>\n0>1\n</think>\n0>1", 1),
        ("<think>0>2<think>0>1</think>0>1", 1),
        ("[THINK]0>2[/THINK]0>1<Scratchpad>0>2</Scratchpad>", 1),
        ("<|begin_of_thought|>0>2<|end_of_thought|>0>1", 1),
        ("<think><reasoning>0>2</reasoning>0>1", 0),
        ("0>2\n</thought>0>1<|eot_id|>", 1),
        ("<|im_start|>user\n0>2<|im_end|>\n<|im_start|>assistant\n0>1<|im_end|>", 1),
        ("analysisWe could try\n0>1", 0),
    ],
)
@pytest.mark.parametrize("options", [{}, {"answer": "all"}, {"template": "{moves}"}])
def test_thoughts_hold_no_moves(text, count, options):
    found = judged(text, **options)
    assert (found.move_count, found.rejected) == (count, None)


def test_only_what_follows_the_last_marker_is_read():
    assert outcome(f"Final: 0>2\r\nFinal:\r\n{TWO_BLOCKS}", after="Final:\r\n") == ("shortest", 3)
    assert outcome(f"<think>0>2</think>{TWO_BLOCKS}", after="</think>") == ("shortest", 3)
    assert outcome("<think>Final: 0>2</think>0>1", after="Final:") == ("unfinished", 1)
    assert outcome("final: 0>1", after="Final:", start=[[], [], [1, 2]]) == ("empty", 0)


@pytest.mark.parametrize("options", [{}, {"template": "{from}>{to}"}])
def test_lines_count_in_the_text_as_it_was_sent(options):
    text = "<think>\r\n\r\n</think>\nGo\n0>2\n<answer>\nTitle\n0>1\n0>1\n</answer>"
    found = judged(text, after="Go", **options)
    assert (found.rejected.line, found.passed_over) == (9, [(7, "Title")])


def message(role, content):
    return {"role": role, "content": content, "name": "ignored"}


@pytest.mark.parametrize(
    ("messages", "verdict"),
    [
        ([message("assistant", "0>2"), message("assistant", TWO_BLOCKS)], "shortest"),
        ([message("assistant", "0>2"), message("user", TWO_BLOCKS)], "unfinished"),
        ([message("user", TWO_BLOCKS)], "empty"),
        ([message("assistant", TWO_BLOCKS), message("assistant", None)], "empty"),
        ([message("assistant", 7)], "unreadable"),
        (
            [
                message(
                    "assistant",
                    [
                        {"type": "reasoning", "text": "0>2"},
                        {"type": "text", "text": "0>1 0>2"},
                        {"type": "image"},
                        {"text": "1>2"},
                    ],
                )
            ],
            "shortest",
        ),
    ],
)
def test_of_chat_messages_the_assistants_last_is_read(messages, verdict):
    assert judged(messages).verdict == verdict


@pytest.mark.parametrize(
    ("moves", "setup", "read_as"),
    [
        ("0>2\n<answer>\n\n0>1\nso\n0>2 1>2\n</answer>", {}, (4, 6, 0)),
        ("Title\n[\n[1,\n2]\n,[1,\n3]]", {}, (3, 6, 1)),
        ("1>2", {}, (1, 1, 0)),
        ("1>3", {"first_peg": 0}, (1, 1, 0)),
        ("1>3 0>1", {}, (1, 1, 0)),
        ("1>3 1>4", {"pegs": 4}, (1, 1, 1)),
        ([[1, 3]], {}, (None, None, 1)),
        ("A to B", {"first_peg": 1}, (1, 1, None)),
        ("1u", {"card": "AB-BA"}, (1, 1, None)),
        ("Nothing", {}, (None, None, None)),
    ],
)
def test_a_review_says_what_it_read(moves, setup, read_as):
    assert judged(moves, **setup).read_as == read_as

"""Scores and reviews in the caller's own process."""

import json
import random
from collections import deque

import numpy as np
import pytest

import stackpar
from stackpar_puzzles.review import scoring
from tests.support.calls import FIRST_CARD

TOWER = {"puzzle": "hanoi", "blocks": 2}
CARD = {"puzzle": "abacostack", "card": FIRST_CARD}
LARGE = {"puzzle": "abacostack", "card": "BAAA-ABBB-DCCC-CDDD"}
PAIRS = [(0, 1), (0, 2), (1, 2)]


class Message:
    def model_dump(self):
        return {"role": "assistant", "content": "0>1 0>2 1>2"}


def endless():
    itself = []
    itself.append(itself)
    return itself


@pytest.mark.parametrize(
    "reply",
    [
        "<think>0>2</think><answer>0>1 0>2 1>2</answer>",
        "Move disk 1 from Peg 1 to Peg 2\nMove disk 2 from Peg 1 to Peg 3\n"
        "Move disk 1 from Peg 2 to Peg 3",
        b"0>1\r\n0>2\r\n1>2\r\n",
        np.str_("0>1 0>2 1>2"),
        PAIRS,
        deque(PAIRS),
        iter(PAIRS),
        np.array(PAIRS, float),
        np.array(["0>1", "0>2", "1>2"]),
        [{"role": "user", "content": "0>2"}, Message()],
        Message(),
    ],
    ids=range(11),
)
def test_a_right_reply_in_any_form_scores_1(reply):
    score = stackpar.score(TOWER, reply)
    assert (score, type(score)) == (1, float)


@pytest.mark.parametrize(
    ("reply", "verdict"),
    [
        (None, "empty"),
        (float("nan"), "empty"),
        ("\ud800", "empty"),
        (["\ud800"], "unreadable"),
        (7, "unreadable"),
        ([10**5000], "unreadable"),
        (object(), "unreadable"),
        ({1: object()}, "unreadable"),
        (endless(), "unreadable"),
        ("0>1 1>0 " * 500_000, "unreadable"),
        (["0>1", "1>0"] * 500_000, "unreadable"),
        ("0>1 0>2 1>2" + " " * 2**23, "unreadable"),
        ("0>1 0>2", "unfinished"),
        ("0>1 0>2 1>2 0>1", "illegal"),
    ],
    ids=range(14),
)
def test_any_other_reply_scores_0(reply, verdict):
    score, review = stackpar.score(TOWER, reply), stackpar.review(TOWER, reply)
    assert (score, type(score), review.score, review.verdict) == (0, float, 0, verdict)
    assert json.loads(review.model_dump_json())["solved"] is False


@pytest.mark.any_database
@pytest.mark.parametrize(
    "query",
    [
        {"puzzle": "hanoi", "blocks": 4},
        {"puzzle": "hanoi", "blocks": 4, "pegs": 4},
        {"puzzle": "abacostack", "max_par": 16},
    ],
    ids=str,
)
def test_there_is_one_verdict(guest, query):
    chance, rows = random.Random(1), []
    for task in stackpar.tasks(**query, count=8, seed=1):
        game, detour = stackpar.Game(task.setup), []
        for _ in range(chance.randrange(3)):
            detour += game.play(game.legal_moves[:1]).applied
        moves = detour + stackpar.solve(task.setup | {"start": game.board}).moves
        spoilt = chance.choice([moves[:-1], moves + moves[-1:], [*moves, "?"]])
        rows += [{"setup": task.setup, "moves": each} for each in (" ".join(moves), spoilt)]
    items = guest.post("/scores", json={"rows": rows}).json()["items"]
    assert {"shortest", "solved"} < {item["verdict"] for item in items}
    for row, item in zip(rows, items, strict=True):
        served = guest.post("/reviews", json=row["setup"] | {"moves": row["moves"]}).json()
        assert stackpar.review(*row.values()).model_dump() == served
        assert item == {name: served[name] for name in item}
        assert stackpar.score(*row.values()) == served["score"]


def test_a_large_card_scores_as_in_a_review():
    moves = stackpar.solve(LARGE).moves
    for reply in moves, ["1u", "1d", *moves]:
        assert stackpar.score(LARGE, reply) == stackpar.review(LARGE, reply).score
    assert stackpar.score(LARGE, reply) == len(moves) / len(reply)


def test_an_answer_that_does_not_win_takes_no_search(monkeypatch):
    monkeypatch.delattr(scoring, "_searched_par")
    assert stackpar.score(LARGE, "1u 1l") == 0
    assert stackpar.score(CARD, "1u 1d 1u 1l 2u 2l 1d 0r 1r 2d") == 0.8


def test_options_go_before_those_of_the_setup():
    setup, reply = TOWER | {"peg_names": ["x", "y", "z"]}, "x>y x>z y>z"
    assert stackpar.score(setup, reply) == stackpar.score(setup, reply, peg_names=None) == 1
    assert stackpar.score(setup, reply, peg_names=("x", "z", "y")) == 0
    assert len(stackpar.review(setup, reply, limit=2).steps) == 2


def test_a_start_that_is_the_goal_is_won_by_no_move():
    setup = {"puzzle": "hanoi", "target_peg": 0}
    assert [stackpar.score(setup, reply) for reply in ("", "0>1 1>0", 7)] == [1, 0, 0]
    assert stackpar.score(setup, "", after="Answer:") == 0


def test_an_endless_peg_in_a_template_is_no_peg():
    review = stackpar.review(TOWER, f"{'1' * 5000} to 2", template="{from} to {to}")
    assert review.rejected.reason == "no_such_peg"

"""`POST /scores`. That it agrees with reviews is tested with the library."""

import pytest

import stackpar

pytestmark = pytest.mark.any_database
TOWER = {"puzzle": "hanoi", "blocks": 2}


def post(client, *rows):
    return client.post("/scores", json={"rows": rows})


def test_a_bad_answer_is_only_a_score_of_0(guest):
    answers = ["<answer>0>1 0>2 1>2</answer>", None, 7, {}, ["0>1"] * 100_001, "0>1 0>1"]
    rows = [{"setup": TOWER, "moves": each} for each in answers] + [{"setup": TOWER}]
    first, *others = post(guest, *rows).json()["items"]
    assert first == {
        "verdict": "shortest",
        "score": 1,
        "move_count": 3,
        "rejected": None,
        "advice": [],
        "read_as": {"first_line": 1, "last_line": 1, "first_peg": 0},
    }
    verdicts = ["empty", *["unreadable"] * 3, "illegal", "empty"]
    assert [(each["verdict"], each["score"]) for each in others] == [(e, 0) for e in verdicts]


def test_a_setup_may_say_how_to_read(guest):
    row = {"setup": TOWER | {"peg_names": ["x", "y", "z"], "card": None}, "moves": "x>y x>z y>z"}
    assert post(guest, row).json()["items"][0]["score"] == 1


@pytest.mark.parametrize(
    ("setup", "field"),
    [
        ({"puzzle": "hanoi", "blocks": 0}, "blocks"),
        ({"puzzle": "hanoi", "start": [[2], [], []]}, "start"),
        ({"puzzle": "abacostack", "card": "AA-AB"}, "card"),
        ({"puzzle": "abacostack"}, "card"),
        ({"puzzle": "chess"}, "puzzle"),
    ],
)
def test_a_bad_setup_points_to_its_row(guest, setup, field):
    answer = post(guest, {"setup": TOWER}, {"setup": setup})
    assert answer.status_code == 422
    assert [error["pointer"] for error in answer.json()["errors"]] == [f"/rows/1/setup/{field}"]


def test_rows_and_searches_are_limited(guest):
    large = [{"setup": task.setup} for task in stackpar.tasks("abacostack", stacks=5, count=21)]
    tabled = [{"setup": task.setup} for task in stackpar.tasks("hanoi", pegs=4, count=40)]
    assert len(post(guest, *large[:20] * 48, *tabled).json()["items"]) == 1000
    assert "21 different boards" in post(guest, *large).json()["detail"]
    assert post(guest, *[{"setup": TOWER}] * 1001).json()["errors"][0]["pointer"] == "/rows"


def test_a_large_card_gets_the_number_of_a_review(guest):
    setup = {"puzzle": "abacostack", "card": "BAA-ABB-DCC-CDD-EEE"}
    moves = ["1u", "1d", *stackpar.solve(setup).moves]
    [item] = post(guest, {"setup": setup, "moves": moves}).json()["items"]
    assert (
        0 < item["score"] == guest.post("/reviews", json=setup | {"moves": moves}).json()["score"]
    )

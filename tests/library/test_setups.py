"""Setups as they come from tasks, data frames and people."""

import pickle

import numpy as np
import pytest

import stackpar

NAN = float("nan")


class NAType:
    """As pandas calls its null."""


class FrameRow:
    def __init__(self, **cells):
        self.keys, self._cells = cells.keys, cells

    def __getitem__(self, name):
        return self._cells[name]


@pytest.mark.parametrize(
    "setup",
    [
        {"puzzle": " Hanoi ", "start": ((2,), (1,), ())},
        {"puzzle": "hanoi", "card": None, "blocks": 2.0, "pegs": NAN, "start": [[2.0], [1], []]},
        FrameRow(puzzle="hanoi", card=NAType(), blocks=np.int32(2), start=[[2], [1], []]),
        {
            "puzzle": np.str_("hanoi"),
            "target_peg": np.float32(2),
            "start": np.array([np.array([2]), np.array([1]), np.array([])], object),
        },
    ],
    ids=range(4),
)
def test_a_setup_survives_a_data_frame(setup):
    assert stackpar.solve(setup).moves == ["0>2", "1>2"]


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        (None, "`setup` must be a dict"),
        ({}, "`puzzle`: This is required"),
        ({"puzzle": "hanoi", "blocks": 2.5}, "`blocks`: Must be a valid integer"),
        ({"puzzle": "hanoi", "blocks": float("inf")}, "`blocks`"),
        ({"puzzle": "hanoi", "blocks": "\ud800"}, "`blocks`"),
        ({"puzzle": "hanoi", "blokcs": 2}, "`blokcs`: Unknown field"),
        ({"puzzle": "hanoi", "card": "BA-AB"}, "`card` is not for hanoi"),
        ({"puzzle": "hanoi", "start": [[2, 1], [], []]}, "`start`: Peg 0 has a larger"),
        ({"puzzle": "hanoi", "start": [[1], [], []], "blocks": 2}, "`blocks`: `start` has 1"),
        ({"puzzle": "hanoi", "peg_names": ["a", "b"]}, "`peg_names`: Must name all 3"),
        ({"puzzle": "hanoi", "seconds": 0}, "`seconds`"),
        ({"puzzle": "abacostack", "card": "AA-AB"}, "`card`: A 2x2 card"),
        ({"puzzle": "abacostack", "card": "BBBB-AAAA"}, "`card`: This card cannot be reached"),
        ({"puzzle": "abacostack", "card": "BA-AB", "stacks": 3}, "`stacks`: The card is 2x2"),
        ({"puzzle": "abacostack", "card": "BA-AB", "first_peg": 1}, "`first_peg`: In abaco"),
        ({"puzzle": "abacostack", "difficulty": "easy"}, "`card`: Must not be left to chance"),
    ],
    ids=range(16),
)
def test_a_bad_setup_names_its_field(setup, message):
    with pytest.raises(ValueError, match=message) as raised:
        stackpar.score(setup, None)
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


@pytest.mark.any_database
def test_a_seed_deals_what_the_server_deals(guest):
    body = {"puzzle": "abacostack", "stacks": 4, "difficulty": "easy", "seed": 42}
    served = guest.post("/games", json=body).json()
    assert stackpar.Game(body).goal == served["goal"]
    assert stackpar.solve(body).length == served["par"]["length"]


@pytest.mark.any_database
@pytest.mark.parametrize("query", [{"puzzle": "hanoi", "pegs": 4}, {"puzzle": "abacostack"}])
def test_tasks_are_those_of_the_route(guest, query):
    tasks = stackpar.tasks(**query, count=np.int64(5), seed=7, min_par=None)
    served = guest.get("/tasks", params=query | {"count": 5, "seed": 7}).json()["items"]
    assert [dict(task) for task in pickle.loads(pickle.dumps(tasks))] == served
    assert [stackpar.Game(task.setup).board for task in tasks] == [task.start for task in tasks]


def test_tasks_are_limited_only_by_how_many_there_are():
    assert len({task.id for task in stackpar.tasks("abacostack", count=1679)}) == 1679
    with pytest.raises(ValueError, match="`count`: There are only 1679"):
        stackpar.tasks("abacostack", count=1680)
    with pytest.raises(ValueError, match="`blocks`: This is for hanoi"):
        stackpar.tasks("abacostack", blocks=3)


def test_a_solution_is_whole():
    solution = stackpar.solve({"puzzle": "hanoi", "blocks": 14})
    assert (len(solution.moves), solution.length, solution.lower_bound) == (2**14 - 1,) * 3
    with pytest.raises(ValueError, match="`seconds`"):
        stackpar.solve({"puzzle": "hanoi"}, seconds=NAN)

import pytest

from tests.support.calls import ok, problem
from tests.support.truth import read_table

pytestmark = pytest.mark.any_database


def test_the_puzzles_describe_themselves(api):
    abacostack, hanoi = ok(api.get("/puzzles"))["items"]
    assert ok(api.get("/puzzles/Hanoi")) == hanoi
    assert (len(abacostack["sizes"]), len(hanoi["sizes"])) == (12, 20)
    small, _ = recommended = [size for size in abacostack["sizes"] if size["recommended"]]
    assert [(size["stacks"], size["depth"]) for size in recommended] == [(3, 3), (4, 3)]
    bands = [(band["lowest"], band["highest"]) for band in small["difficulty_bands"]]
    assert bands == [(8, 22), (24, 38), (40, 54)]
    assert "abacostack and hanoi" in problem(api.get("/puzzles/chess"), 404, "not_found")["detail"]


def test_the_pars_of_each_small_size_are_those_of_the_census(guest):
    sizes = ok(guest.get("/puzzles/abacostack"))["sizes"]
    listed = {
        (size["stacks"], size["depth"]): {each["par"]: each["cards"] for each in size["pars"]}
        for size in sizes
        if "pars" in size
    }
    assert listed == {
        tuple(map(int, row["size"].split("x"))): dict(
            map(int, pair.split(":")) for pair in row["cards_by_par"].split()[1:]
        )
        for row in read_table("census")
    }

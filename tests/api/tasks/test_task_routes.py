"""`GET /tasks`, and a screen of levels that is made with it."""

import re

import pytest

from tests.support.calls import Game, ok, problem
from tests.support.together import Challenge

pytestmark = pytest.mark.any_database


def tasks(client, query):
    return ok(client.get(f"/tasks?{query}"))["items"]


@pytest.mark.parametrize(
    "size", ["abacostack&stacks=3&depth=2", "hanoi", "hanoi&blocks=5&pegs=4", "HANOI&pegs=5"]
)
def test_every_route_takes_a_setup_and_agrees_on_its_par(api, size):
    dealt = tasks(api, f"puzzle={size}&count=3&seed=1")
    for task in dealt:
        game = ok(api.post("/games", json=task["setup"]), 201)
        assert (game["start"], game["goal"]) == (task["start"], task["goal"])
        moves = ok(api.post("/solutions", json=task["setup"]))["moves"]
        assert len(moves) == game["par"]["length"] == task["par"]
        review = ok(api.post("/reviews", json=task["setup"] | {"moves": moves}))
        assert review["verdict"] == "shortest"
    items = Challenge(api, [task["setup"] for task in dealt]).created["items"]
    assert [item["par"]["length"] for item in items] == [task["par"] for task in dealt]


def test_a_chosen_seed_is_returned_and_deals_the_same_again(guest):
    first, other = (guest.get("/tasks?puzzle=abacostack") for _ in range(2))
    again = guest.get("/tasks", params={"puzzle": "abacostack", "seed": ok(first)["seed"]})
    assert ok(again) == ok(first) != ok(other)
    assert first.headers["cache-control"] == "no-store" != again.headers.get("cache-control")


def test_an_id_follows_from_the_setup_alone_and_never_changes(guest):
    sets = [tasks(guest, f"puzzle=hanoi&blocks=2&count=8&seed={seed}") for seed in "ab"]
    one, other = ({task["id"]: task["setup"] for task in each} for each in sets)
    assert (one, len(one)) == (other, 8)
    pinned = [tasks(guest, f"puzzle={name}&count=1&seed=42")[0] for name in ("abacostack", "hanoi")]
    assert [task["id"] for task in pinned] == [
        "abacostack-321821e4cc0fae82",
        "hanoi-29af175b259f283f",
    ]
    assert pinned[0]["setup"] == {"puzzle": "abacostack", "card": "BBA-CCB-CAA"}


@pytest.mark.parametrize("size", ["abacostack", "hanoi&blocks=4&pegs=4"])
def test_a_prompt_has_the_catalogues_words_and_nothing_that_tells_the_par(guest, size):
    dealt = tasks(guest, f"puzzle={size}&seed=1")
    info = ok(guest.get(f"/puzzles/{dealt[0]['setup']['puzzle']}"))
    for words in [*info["rules"], info["notation"], "<answer>", "</answer>"]:
        assert words in dealt[0]["prompt"]
    assert "written from its top" in " ".join(info["rules"])
    without_boards = {re.sub(r"(?m)^(stack|peg) \d: .*", "", task["prompt"]) for task in dealt}
    assert (len(without_boards), len({task["prompt"] for task in dealt})) == (1, 10)


def test_a_prompt_shows_its_boards(guest):
    [task] = tasks(guest, "puzzle=abacostack&stacks=2&depth=2&count=1&max_par=8")
    assert "empty:\nstack 1: A, A\nstack 2: B, B\n" in task["prompt"]
    assert "too:\nstack 1: B, A\nstack 2: A, B\n" in task["prompt"]
    task = tasks(guest, "puzzle=hanoi&blocks=2&count=8&seed=1")[-1]
    start = [", ".join(map(str, peg)) or "empty" for peg in task["start"]]
    assert "start:\npeg 0: {}\npeg 1: {}\npeg 2: {}\n".format(*start) in task["prompt"]
    assert "goal:\npeg 0: empty\npeg 1: empty\npeg 2: 1, 2\n" in task["prompt"]


@pytest.mark.parametrize(
    ("query", "pointer", "words"),
    [
        ("", "/puzzle", "required"),
        ("puzzle=hanoi&pegs=4&blocks=21", "/blocks", "12 on 4 pegs"),
        ("puzzle=hanoi&blocks=21", "/blocks", "20 on 3 pegs"),
        ("puzzle=hanoi&blocks=20&min_par=100001", "/min_par", "no review takes more"),
        ("puzzle=chess", "/puzzle", "'abacostack' or 'hanoi'"),
        ("puzzle=hanoi&stacks=3", "/stacks", "for abacostack, and not for hanoi"),
        ("puzzle=abacostack&pegs=4", "/pegs", "for hanoi, and not for abacostack"),
        ("puzzle=hanoi&pegs=4&blocks=13", "/blocks", "12 on 4 pegs"),
        ("puzzle=hanoi&count=27", "/count", "only 26"),
        ("puzzle=hanoi&count=1001", "/count", "1000"),
        ("puzzle=hanoi&min_par=5&max_par=4", "/min_par", "above `max_par`"),
        ("puzzle=abacostack&stacks=4&depth=4&max_par=60", "/max_par", "take a search"),
        ("puzzle=abacostack&difficulty=easy", "/difficulty", "Unknown parameter"),
    ],
)
def test_a_bad_query_is_told_why(guest, query, pointer, words):
    [error] = problem(guest.get(f"/tasks?{query}"), 422, "invalid_request")["errors"]
    assert (error["source"], error["pointer"]) == ("query", pointer)
    assert words in error["detail"]


def test_a_thousand_large_cards_come_without_a_par(guest):
    dealt = tasks(guest, "puzzle=abacostack&stacks=5&depth=4&count=1000")
    assert (len({task["id"] for task in dealt}), {task["par"] for task in dealt}) == (1000, {None})


def test_levels_with_stars_take_two_requests(api):
    levels = tasks(api, "puzzle=abacostack&count=3&max_par=20&seed=levels")
    for level, asks_for_help in zip(levels, (False, True), strict=False):
        game = Game(api, **level["setup"])
        if asks_for_help:
            ok(game.post("hint"))
        game.play(ok(api.post("/solutions", json=level["setup"]))["moves"])
    games = ok(api.get("/games", params={"card": [level["setup"]["card"] for level in levels]}))
    assert [(game["best"], game["best_unaided"]) for game in games["items"]] == [
        (levels[1]["par"], None),
        (levels[0]["par"], levels[0]["par"]),
    ]

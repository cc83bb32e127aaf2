from datetime import UTC, datetime

import pytest

from tests.support.calls import LARGE_CARD, Game, ok, pointers, problem


@pytest.mark.parametrize(
    ("code", "solvable", "par", "difficulty"),
    [("abc-acb-cab", True, 40, "hard"), ("AA-BB", True, 0, None), ("BBBB-AAAA", False, None, None)],
)
@pytest.mark.any_database
def test_a_card_is_rated(api, code, solvable, par, difficulty):
    assert ok(api.get(f"/cards/{code}")) == {
        "code": code.upper(),
        "stacks": [list(stack) for stack in code.upper().split("-")],
        "difficulty": difficulty,
        "solvable": solvable,
        "par": None if par is None else {"length": par, "optimal": True, "lower_bound": par},
    }


def test_a_large_card_has_one_par_for_everyone(api):
    par = ok(api.get(f"/cards/{LARGE_CARD}"))["par"]
    assert par == Game(api, card=LARGE_CARD).created["par"]
    assert (par["optimal"], par["lower_bound"] < par["length"]) == (False, True)


def test_the_start_of_a_large_size_has_par_zero(api):
    card = ok(api.get("/cards/AAAA-BBBB-CCCC-DDDD"))
    assert (card["par"], card["difficulty"]) == (
        {"length": 0, "optimal": True, "lower_bound": 0},
        None,
    )


@pytest.mark.any_database
def test_a_wrong_card_is_explained(api):
    assert "B has 1" in problem(api.get("/cards/AA-AB"), 422, "invalid_card")["detail"]


@pytest.mark.any_database
def test_random_cards_vary(api):
    assert len({ok(api.get("/cards/random?stacks=4"))["code"] for _ in range(5)}) > 1


@pytest.mark.parametrize(
    ("path", "caching"),
    [
        ("random", "no-store"),
        ("random?seed=1", "private, no-cache"),
        ("daily", "private, no-cache"),
    ],
)
@pytest.mark.any_database
def test_no_cache_deals_a_card_twice_or_keeps_yesterdays(api, path, caching):
    assert api.get(f"/cards/{path}").headers["cache-control"] == caching


@pytest.mark.any_database
def test_the_daily_card_is_the_same_for_everyone(api, guest):
    card = ok(api.get("/cards/daily?date=2027-01-02&stacks=5&depth=4&difficulty=hard"))
    assert card["code"] == "ECCC-DDED-BDBA-CEBA-EBAA"
    days = [datetime.now(UTC).date()]
    todays = ok(guest.get("/cards/daily"))
    days.append(datetime.now(UTC).date())
    assert todays in [ok(api.get(f"/cards/daily?date={day}")) for day in days]


@pytest.mark.parametrize(
    "query",
    [
        "daily?date=0",
        "daily?date=2027-02-30",
        "random?stacks=6",
        "random?seed=" + "s" * 201,
        "random?seed=%00",
    ],
)
@pytest.mark.any_database
def test_a_wrong_parameter_is_pointed_at(api, query):
    assert pointers(api.get(f"/cards/{query}")) == ["/" + query.split("?")[1].split("=")[0]]


@pytest.mark.any_database
def test_a_card_is_dealt_by_its_par(api):
    card = ok(api.get("/cards/random", params={"stacks": 4, "par": 20, "seed": "one"}))
    game = Game(api, stacks=4, par=20, seed="one")
    assert (card["code"], card["par"]["length"]) == (game.created["card"]["code"], 20)
    following = ok(game.post("next"), 201)
    assert (following["par"], following["settings"]["par"]) == (card["par"], 20)
    assert following["card"] != game.created["card"]
    assert Game(api, **following["settings"]).created["card"] == following["card"]
    assert "par" not in Game(api).created["settings"]


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"stacks": 2, "depth": 2, "par": 9}, "The pars are 8, 12, 16."),
        ({"par": 0}, "No 3x3 card has par 0."),
        ({"stacks": 5, "par": 20}, "Not every par is known on 5x3."),
        ({"par": 20, "difficulty": "easy"}, "not both"),
    ],
)
@pytest.mark.any_database
def test_a_par_that_cannot_be_dealt_is_refused(api, fields, words):
    body = {"puzzle": "abacostack", **fields}
    for answer in (api.get("/cards/random", params=fields), api.post("/games", json=body)):
        assert (pointers(answer), words in answer.json()["detail"]) == (["/par"], True)
    assert pointers(api.post("/games", json={"puzzle": "abacostack", "card": "BA-AB", "par": 8}))

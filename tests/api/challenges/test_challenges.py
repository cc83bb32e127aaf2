import csv
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.calls import FIRST_CARD, LARGE_CARD, Game, every_item, ok, pointers, problem
from tests.support.together import ONE_BLOCK, Challenge, win_in

PAST, FUTURE = "2001-01-01T00:00:00Z", "2099-01-01T00:00:00Z"


def test_everyone_gets_the_puzzles_that_were_dealt_once(api, guest, new_player):
    puzzles = [{"puzzle": "abacostack", "stacks": 4}, {"puzzle": "abacostack", "card": LARGE_CARD}]
    challenge = Challenge(api, [*puzzles, ONE_BLOCK], closes_at="2099-01-01T01:00+01:00")
    assert (challenge.created["closes_at"], challenge.created["mine"]) == (FUTURE, True)
    assert ok(guest.get(challenge.path)) == challenge.created | {"mine": False}
    pupil = new_player()
    for item in challenge.created["items"]:
        made, again = (challenge.ask_to_join(pupil, item["number"]) for _ in range(2))
        game = ok(made, 201)
        assert ok(again) == game == ok(pupil.get(made.headers["location"]))
        assert game["challenge"] == {"id": challenge.id, "item": item["number"]}
        assert all(item[name] == game[name] for name in item.keys() - {"number", "game"})
        assert ok(pupil.get(challenge.path))["items"][item["number"] - 1]["game"] == game["id"]
    assert ok(Game.of(pupil, game).post("next"), 201)["challenge"] is None


def test_making_one_is_safe_to_repeat(api):
    body, key = {"name": "Once", "puzzles": [{"puzzle": "abacostack"}]}, {"Idempotency-Key": "k"}
    first, again = (api.post("/challenges", json=body, headers=key) for _ in range(2))
    assert (
        [ok(again, 201)]
        == [ok(api.get(first.headers["location"]))]
        == every_item(api, "/challenges")
    )


@pytest.mark.parametrize(
    ("fields", "pointer"),
    [
        ({"puzzles": []}, "/puzzles"),
        ({"puzzles": [ONE_BLOCK] * 21}, "/puzzles"),
        ({"puzzles": [ONE_BLOCK, {"puzzle": "hanoi", "blocks": 0}]}, "/puzzles/1/blocks"),
        (
            {"puzzles": [{"puzzle": "abacostack", "card": FIRST_CARD, "depth": 2}]},
            "/puzzles/0/depth",
        ),
        ({"closes_at": "2099-01-01T12:00"}, "/closes_at"),
        ({"closes_at": "2099-02-30T12:00Z"}, "/closes_at"),
        ({"closes_at": 4_000_000_000}, "/closes_at"),
        ({"name": " "}, "/name"),
    ],
)
def test_a_wrong_challenge_is_refused_with_its_cause(api, fields, pointer):
    body = {"name": "Wrong", "puzzles": [ONE_BLOCK]} | fields
    assert pointers(api.post("/challenges", json=body)) == [pointer]


def test_what_is_not_there_is_named(api):
    body = {"name": "Wrong", "puzzles": [ONE_BLOCK, {"puzzle": "abacostack", "card": "AAB-AB"}]}
    assert "Item 2" in problem(api.post("/challenges", json=body), 422, "invalid_card")["detail"]
    for item in (0, 3, 10**30):
        problem(Challenge(api).ask_to_join(api, item), 404, "item_not_found")
    for unknown in ("0" * 32, "daily-2999-01-01", "daily-2020-02-30", "daily-20200101", "%00"):
        problem(api.get(f"/challenges/{unknown}/results"), 404, "challenge_not_found")


def test_the_list_holds_those_made_or_joined(api, guest, new_player):
    other = new_player()
    made, joined, _, both = Challenge(api), Challenge(other), Challenge(other), Challenge(api)
    for challenge in (joined, both):
        challenge.join(api)
    listed = every_item(api, "/challenges", limit=2)
    assert [each["id"] for each in listed] == [both.id, joined.id, made.id]
    assert [each["mine"] for each in listed] == [True, False, True]
    assert every_item(guest, "/challenges") == []


def test_results_are_ranked_and_paged_and_equals_share_a_rank(api, guest, new_player):
    challenge = Challenge(api)
    plans = {
        "idle": [],
        "helped twice": [("hint", 1), ("hint", 1)],
        "slow": [(None, 3)],
        "early": [(None, 1)],
        "late": [(None, 1)],
        "also idle": [],
        "mixed": [(None, 9), ("hint", 9)],
    }
    players = {name: new_player(name) for name in plans}
    for name, plan in plans.items():
        challenge.join(players[name])
        for item, (help_, moves) in enumerate(plan, start=1):
            game = challenge.join(players[name], item)
            if help_:
                ok(game.post(help_))
            game.play(win_in(moves))
    results = challenge.results()
    names = ["mixed", "early", "late", "slow", "helped twice", "idle", "also idle"]
    assert [each["player"]["name"] for each in results] == names
    assert [each["rank"] for each in results] == [1, 2, 3, 4, 5, 6, 6]
    assert challenge.results(limit=1) == challenge.results(limit=5) == results
    for result in results:
        page = ok(players[result["player"]["name"]].get(f"{challenge.path}/results?limit=1"))
        assert page["me"] == result
    assert ok(guest.get(f"{challenge.path}/results"))["me"] is None


def test_the_csv_keeps_accents_and_holds_no_formula(api, new_player):
    challenge = Challenge(api)
    for moves, name in enumerate(['Zoë; "Z", 李', "=1+1", " @x;=2;y"], start=1):
        challenge.join(new_player(name)).play(win_in(moves))
    answer = api.get(f"{challenge.path}/results.csv")
    assert answer.headers["content-type"] == "text/csv; charset=utf-8"
    assert answer.content.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(answer.content.decode("utf-8-sig").splitlines()))
    assert [(row["rank"], row["name"], row["item"], row["best"]) for row in rows] == [
        ("1", 'Zoë; "Z", 李', "1", "1"),
        ("1", 'Zoë; "Z", 李', "2", ""),
        ("2", "'=1+1", "1", "2"),
        ("2", "'=1+1", "2", ""),
        ("3", "' @x;'=2;y", "1", "3"),
        ("3", "' @x;'=2;y", "2", ""),
    ]
    assert challenge.results()[0]["items"][0]["solved_at"].startswith(rows[0]["solved_at"][:-1])


def test_the_csv_has_semicolons_on_request_and_no_full_width_formula(api, new_player):
    challenge = Challenge(api, [ONE_BLOCK])
    for moves, name in enumerate(["\uff1d1+1", "x,\uff20y"], start=1):
        challenge.join(new_player(name)).play(win_in(moves))
    path = f"{challenge.path}/results.csv"
    text = api.get(path, params={"separator": "semicolon"}).content.decode("utf-8-sig")
    rows = csv.DictReader(text.splitlines(), delimiter=";")
    assert [row["name"] for row in rows] == ["'\uff1d1+1", "x,'\uff20y"]
    assert "separator" in problem(api.get(f"{path}?separator=|"), 422, "invalid_request")["detail"]


def test_a_closed_challenge_takes_no_new_game_until_it_is_opened_again(api, new_player):
    challenge, late = Challenge(api, closes_at=FUTURE), new_player()
    game = challenge.join(api)
    assert ok(challenge.change(name="Renamed"))["closes_at"] == FUTURE
    assert ok(challenge.change(closes_at=PAST))["closed"]
    problem(challenge.ask_to_join(late), 409, "challenge_closed")
    assert ok(challenge.ask_to_join(api)) == game.now()
    assert game.play(win_in(1))["status"] == "solved"
    assert [each["solved"] for each in challenge.results()] == [0]
    opened = ok(challenge.change(closes_at=None))
    assert (opened["name"], opened["closes_at"], opened["closed"]) == ("Renamed", None, False)
    ok(challenge.ask_to_join(late), 201)
    assert [each["solved"] for each in challenge.results()] == [0, 0]


@pytest.mark.parametrize("deleted", ["{challenge}", "/players/me"])
def test_the_games_of_a_deleted_challenge_stay_as_ordinary_ones(api, new_player, deleted):
    challenge, pupil = Challenge(api), new_player()
    game = challenge.join(pupil)
    before = game.play(["0>1"])
    assert api.delete(deleted.format(challenge=challenge.path)).status_code == 204
    problem(pupil.get(challenge.path), 404, "challenge_not_found")
    assert every_item(pupil, "/challenges") == []
    after = game.now()
    assert (after["challenge"], after["version"]) == (None, before["version"] + 1)
    assert game.play(["1>2"])["best"] == 2


def test_the_daily_challenge_is_the_daily_card_and_makes_a_streak(api):
    daily = ok(api.get("/challenges/daily"))
    day = datetime.fromisoformat(daily["created_at"])
    assert datetime.now(UTC) - day < timedelta(days=1, minutes=10)
    assert (daily["id"], daily["mine"]) == (f"daily-{day.date()}", False)
    assert datetime.fromisoformat(daily["closes_at"]) == day + timedelta(days=1)
    card = ok(api.get("/cards/daily", params={"date": str(day.date())}))
    assert [(each["card"]["code"], each["par"]) for each in daily["items"]] == [
        (card["code"], card["par"])
    ]
    game = Game.of(api, ok(api.post("/challenges/daily/items/1/game"), 201))
    assert ok(api.get("/players/me"))["streak"] == {"current": 0, "longest": 0}
    game.play(ok(game.post("solution"))["moves"])
    assert ok(api.get("/players/me"))["streak"] == {"current": 1, "longest": 1}
    assert ok(api.get("/challenges/daily/results"))["me"]["moves"] == card["par"]["length"]
    assert [each["id"] for each in every_item(api, "/challenges")] == [daily["id"]]
    problem(api.delete("/challenges/daily"), 403, "not_the_maker")
    assert ok(api.get("/challenges/daily-2020-02-29"))["closed"]
    problem(api.post("/challenges/daily-2020-02-29/items/1/game"), 409, "challenge_closed")


def test_all_games_are_freed_from_a_challenge_that_takes_many_steps_to_erase(api, monkeypatch):
    monkeypatch.setattr("stackpar_api.database.sweeper.GAMES_PER_STEP", 2)
    challenge = Challenge(api, [ONE_BLOCK] * 5)
    games = [challenge.join(api, item) for item in range(1, 6)]
    assert api.delete(challenge.path).status_code == 204
    assert [game.now()["challenge"] for game in games] == [None] * 5

"""A mark changes only by play while the challenge is open, or by its maker's hand."""

from datetime import UTC, datetime

import pytest

from tests.support.calls import ok
from tests.support.together import Challenge, win_in

PAST, FUTURE = "2001-01-01T00:00:00Z", "2099-01-01T00:00:00Z"


def record(challenge):
    return challenge.results(), challenge.maker.get(f"{challenge.path}/results.csv").text


def rename(client, name):
    ok(client.patch("/players/me", json={"name": name}))


def test_nothing_that_a_student_does_changes_a_closed_challenge(api, new_player):
    challenge, pupil = Challenge(api), new_player("Pupil")
    won, begun = challenge.join(pupil, 1), challenge.join(pupil, 2)
    won.play(win_in(3))
    ok(challenge.change(closed=True))
    before = record(challenge)
    ok(won.post("reset"))
    for game in (won, begun):
        game.play(win_in(1))
        assert pupil.delete(game.path).status_code == 204
    for name in ("Next student", "The one after"):
        rename(pupil, name)
    assert record(challenge) == before
    assert ok(pupil.get(f"{challenge.path}/results"))["me"] == before[0][0]
    assert [item["best"] for item in before[0][0]["items"]] == [3, None]


def test_no_closing_time_counts_anything_again(api, new_player):
    challenge = Challenge(api, closes_at=FUTURE)
    challenge.join(new_player()).play(win_in(1))
    late = challenge.join(new_player())
    before, began = record(challenge), datetime.now(UTC)
    closed = ok(challenge.change(closes_at=PAST))
    assert closed["closed"]
    assert began <= datetime.fromisoformat(closed["closes_at"])
    late.play(win_in(1))
    for closes_at in (PAST, FUTURE, PAST, None):
        ok(challenge.change(closes_at=closes_at))
        assert record(challenge) == before
    ok(late.post("reset"))
    late.play(win_in(2))
    assert [each["moves"] for each in challenge.results()] == [1, 2]


@pytest.mark.parametrize("help_", ["hint", "solution", "review"])
def test_help_outlasts_the_games_of_its_item(api, new_player, help_):
    challenge, pupil = Challenge(api), new_player()
    game = challenge.join(pupil)
    game.play(["0>1"])
    ok(game.post(help_))
    for _ in range(2):
        pupil.delete(game.path)
        game = challenge.join(pupil)
    assert game.play(win_in(1))["best_unaided"] is None
    pupil.delete(challenge.join(pupil, 2).path)
    challenge.join(pupil, 2).play(win_in(1))
    [result] = challenge.results()
    marks = [(item["assisted"], item["attempts"]) for item in result["items"]]
    assert marks == [(True, 3), (False, 2)]


def test_a_new_name_shows_in_open_challenges_only(api, guest, new_player):
    (still_open, closed), pupil = (Challenge(api), Challenge(api)), new_player("First")

    def names():
        return [each.results()[0]["player"]["name"] for each in (still_open, closed)]

    for challenge in (still_open, closed):
        challenge.join(pupil)
    ok(closed.change(closed=True))
    ok(pupil.patch("/players/me", json={"name": "Second", "public": True}))
    ok(closed.change(name="Marked"))
    assert names() == ["Second", "First"]
    assert "First" not in guest.get(f"{closed.path}/results.csv").text
    ok(closed.change(closes_at=None))
    assert names() == ["Second", "Second"]
    ok(closed.change(closed=True))
    rename(pupil, "Third")
    assert names() == ["Third", "Second"]


def test_a_daily_streak_outlasts_its_game(api):
    game = ok(api.post("/challenges/daily/items/1/game"), 201)
    path = f"/games/{game['id']}"
    moves = ok(api.post(f"{path}/solution"))["moves"]
    ok(api.post(f"{path}/sequence", json={"moves": moves, "max_moves": 1000}))
    api.delete(path)
    assert ok(api.get("/players/me"))["streak"]["current"] == 1

from datetime import date

import pytest

from stackpar_api.challenges.daily import streak_of
from stackpar_api.players.tokens import MAX_TOKENS
from tests.support.calls import Game, at_once, every_item, ok, pointers, problem

TOKENS = "/players/me/tokens"


def test_a_player_can_change_their_name(api):
    renamed = ok(api.patch("/players/me", json={"name": "Zoë"}))
    assert (renamed, renamed["name"]) == (ok(api.get("/players/me")), "Zoë")
    for name in (" ", "a\nb", None):
        assert pointers(api.patch("/players/me", json={"name": name})) == ["/name"]


def test_a_second_token_opens_the_same_games_until_it_is_deleted(server, api):
    game = Game(api)
    answer = api.post(TOKENS, json={"label": "Phone"}, headers={"Idempotency-Key": "unused"})
    made = ok(answer, 201)
    assert answer.headers["cache-control"] == "no-store"
    with server.client(made.pop("token")) as phone:
        assert ok(phone.get(game.path)) == game.now()
        first, second = ok(api.get(TOKENS))["items"]
        assert (first["label"], first["current"], second) == (None, True, made)
        assert [each["current"] for each in ok(phone.get(TOKENS))["items"]] == [False, True]
        assert phone.delete(f"{TOKENS}/{first['id']}").status_code == 204
        problem(api.get(game.path), 401, "unauthorized")
        problem(phone.delete(f"{TOKENS}/{first['id']}"), 404, "token_not_found")
        problem(phone.delete(f"{TOKENS}/{made['id']}"), 409, "last_token")
        ok(phone.get(game.path))


def test_the_limit_on_tokens_holds_in_a_race_and_they_are_paged(api):
    answers = at_once([lambda: api.post(TOKENS)] * (MAX_TOKENS + 2))
    refused = [each for each in answers if each.is_error]
    assert [problem(each, 409, "too_many_tokens")["status"] for each in refused] == [409] * 3
    listed = every_item(api, TOKENS, limit=3)
    assert (listed, len(listed)) == (ok(api.get(TOKENS))["items"], MAX_TOKENS)


def test_two_devices_that_sign_each_other_out_leave_one_token(server, api):
    with server.client(ok(api.post(TOKENS), 201)["token"]) as phone:
        first, second = (f"{TOKENS}/{each['id']}" for each in ok(api.get(TOKENS))["items"])
        at_once([lambda: api.delete(second), lambda: phone.delete(first)])
        assert sorted(each.get(TOKENS).status_code for each in (api, phone)) == [200, 401]


@pytest.mark.parametrize(
    ("days", "current", "longest"),
    [([], 0, 0), ([10], 1, 1), ([8, 9], 2, 2), ([7, 8], 0, 2), ([9, 1, 3, 2, 10], 2, 3)],
)
def test_a_streak_is_current_until_a_whole_day_is_missed(days, current, longest):
    streak = streak_of([date(2027, 3, day) for day in days], today=date(2027, 3, 10))
    assert (streak.current, streak.longest) == (current, longest)

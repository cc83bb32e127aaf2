import pytest

from tests.support.calls import FIRST_SOLUTION, Game, ok, problem
from tests.support.together import Challenge, until_version, watching


def share(game):
    return ok(game.post("share"))["key"]


def test_a_key_stays_the_same_until_it_is_revoked(server, api, guest):
    game = Game(api)
    problem(game.get("share"), 404, "share_not_found")
    first = ok(game.post("share"))
    assert first["url"] == f"{server.url}/#shared/{first['key']}"
    assert ok(game.post("share")) == ok(game.get("share")) == first
    assert [api.delete(f"{game.path}/share").status_code for _ in range(2)] == [204, 204]
    assert share(game) != first["key"]
    problem(guest.get(f"/shared/{first['key']}"), 404, "share_not_found")
    assert game.now() == game.created


def test_one_idempotency_key_serves_to_share_and_to_revoke(api):
    game, once = Game(api), {"Idempotency-Key": "once"}
    ok(game.post("share", once))
    assert api.delete(f"{game.path}/share", headers=once).status_code == 204
    problem(game.get("share"), 404, "share_not_found")


def test_a_spectator_reads_what_the_player_does(new_player, guest):
    game = Game(new_player("Zoë"))
    path = f"/shared/{share(game)}"
    game.play("1u 1l")
    game.post("reset")
    shown = guest.get(path)
    assert ok(shown) == {"player": "Zoë", "game": game.now()}
    for part in ("moves?attempt=1&boards=true&limit=1", "attempts", "board.txt", "board.svg"):
        theirs, own = guest.get(f"{path}/{part}"), game.client.get(f"{game.path}/{part}")
        assert (theirs.status_code, theirs.text) == (200, own.text)
    unchanged = {"If-None-Match": shown.headers["etag"]}
    assert guest.get(path, headers=unchanged).status_code == 304
    game.play("1u")
    assert guest.get(path, headers=unchanged).status_code == 200


def test_a_shared_game_does_not_give_its_challenge_away(api, guest):
    private = Challenge(api).join(api)
    daily = Game.of(api, ok(api.post("/challenges/daily/items/1/game"), 201))
    for game, expected in (private, None), (daily, daily.created["challenge"]):
        assert ok(guest.get(f"/shared/{share(game)}"))["game"]["challenge"] == expected


def test_a_stream_begins_at_once_and_ends_on_the_last_state(api, guest):
    game = Game(api)
    key = share(game)
    with watching(guest, key) as events:
        assert next(events) == {"event": "game", "id": "1", "data": ok(guest.get(f"/shared/{key}"))}
        for move in FIRST_SOLUTION:
            ok(game.post("moves", move=move))
        seen = until_version(events, 9)
        versions = [event["data"]["game"]["version"] for event in seen]
        assert (versions, seen[-1]["data"]["game"]) == (sorted(set(versions)), game.now())
        ok(api.patch("/players/me", json={"name": "Renamed"}))
        assert until_version(events, 9)[-1]["data"]["player"] == "Renamed"
    assert guest.head(f"/shared/{key}/events").status_code == 200


@pytest.mark.parametrize("deleted", ["{game}/share", "{game}", "/players/me"])
def test_a_stream_ends_with_its_key(api, guest, deleted):
    game = Game(api)
    key = share(game)
    with watching(guest, key) as events:
        next(events)
        assert api.delete(deleted.format(game=game.path)).status_code == 204
        assert [event for event in events if "data" in event] == []
    for part in ("", "/events", "/moves"):
        problem(guest.get(f"/shared/{key}{part}"), 404, "share_not_found")

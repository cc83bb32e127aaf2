from stackpar_api.sharing.streams import Channel, State
from tests.support.calls import Game, ok, problem
from tests.support.together import Challenge, share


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


def test_a_stream_never_goes_back_to_a_state_that_was_read_earlier():
    earlier, later = State(1, "Player", b"earlier", b""), State(2, "Player", b"later", b"")
    channel = Channel(later)
    channel.publish(earlier)
    assert channel.state == later

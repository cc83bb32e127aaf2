"""For every route in the document: nobody reads or changes what is not theirs."""

import re

import pytest

from tests.support.calls import Game, every_item, ok, sign_up
from tests.support.server import Server
from tests.support.together import Challenge
from tests.support.tour import example_body, operations_of

BODIES = {"play_move": {"move": "0>1"}, "play_sequence": {"moves": "0>1"}}
OPEN_TO_ALL_WITH_THE_ID = {
    "get_challenge",
    "list_results",
    "results_csv",
    "join_challenge",
    "challenge_qr",
}


@pytest.fixture
def owned(server, api, new_player):
    """A player with a shared game in another's challenge, a challenge, and a spare token."""
    maker = new_player("Maker")
    game = Challenge(maker).join(api)
    key = ok(game.post("share"))["key"]
    spare = ok(api.post("/players/me/tokens"), 201)
    (own := Challenge(api)).join(api)
    ids = {"games": game.created["id"], "challenges": own.id, "players": spare["id"]}
    return maker, key, ids


def everything_of(client, game_id):
    paths = ["/games", "/challenges", "/players/me/tokens", f"/games/{game_id}/moves"]
    single = ["/players/me", f"/games/{game_id}/share"]
    return [every_item(client, each) for each in paths], [ok(client.get(each)) for each in single]


@pytest.mark.parametrize("stranger", ["player", "guest", "maker", "key as token"])
def test_no_route_gives_or_changes_what_is_anothers(server, api, new_player, owned, stranger):
    maker, key, ids = owned
    before = everything_of(api, ids["games"])
    places = {
        "number": 1,
        "name": "hanoi",
        "code": "BA-AB",
        "player_id": ok(api.get("/players/me"))["id"],
    }
    operations = operations_of(ok(api.get("/openapi.json")))
    # Leaving comes last, and the maker's would rightly take their challenge from the game.
    del operations["delete_me"]
    with server.client(key if stranger == "key as token" else None) as other:
        client = {"player": new_player(), "maker": maker}.get(stranger, other)
        for name, (method, path, operation) in operations.items():
            kind = path.split("/")[1]
            if kind == "shared":
                assert method == "get"
                continue
            url = path.format(id=ids.get(kind), **places)
            answer = client.request(method, url, json=BODIES.get(name, example_body(operation)))
            if "{id}" in path and name not in OPEN_TO_ALL_WITH_THE_ID:
                assert answer.status_code in (401, 403, 404), name
            if answer.is_success:
                secrets = [key, ids["games"], ids["players"]]
                secrets += [] if "{id}" in path else [ids["challenges"]]
                assert [each for each in secrets if each in answer.text] == [], name
        for wrong_key in ids.values():
            assert client.get(f"/shared/{wrong_key}").status_code == 404
    assert everything_of(api, ids["games"]) == before


@pytest.mark.slow
def test_no_token_or_key_is_logged_or_counted(sqlite_url):
    with Server(sqlite_url, guests=False) as server, server.client() as spectator:
        token = sign_up(server)
        with server.client(token) as player:
            key = ok(Game(player).post("share"))["key"]
            spare = ok(player.post("/players/me/tokens"), 201)["token"]
            player.delete(f"/players/me/tokens/{spare}")
            game_for_challenge = Challenge(player).join(player).created
        ok(spectator.get(f"/shared/{key}"))
        for path in (
            f"/shared/{key}/moves/",
            f"/shared/{key[1:]}",
            f"/games/{key}",
            f"/?key={key}",
        ):
            spectator.get(path)
        assert spectator.get("/").headers["referrer-policy"] == "no-referrer"
        told = server.log + spectator.get("/metrics").text
    assert "/shared/.../moves" in told
    assert re.findall("|".join(each[3:] for each in (token, spare, key)), told) == []
    assert game_for_challenge["challenge"]["id"] not in told

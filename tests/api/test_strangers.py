"""What someone with no token, or with only a challenge's id, can learn of others."""

import pytest

from tests.support.calls import Game, ok, problem
from tests.support.service import Service
from tests.support.together import Challenge, share, watching

HERE, AWAY, GATEWAY = "127.0.0.1", "192.0.2.7", "172.18.0.1"
UNDER_COMPOSE = {"allowed_hosts": "localhost,127.0.0.1,"}
ANY_HOST = {"allowed_hosts": "*"}


@pytest.mark.parametrize(
    ("settings", "address", "headers", "may_list"),
    [
        (ANY_HOST, HERE, {}, True),
        (ANY_HOST, "::1", {"Host": "[::1]:8000"}, True),
        (ANY_HOST, "::ffff:127.0.0.1", {"Host": "LocalHost"}, True),
        (ANY_HOST, HERE, {"X-Forwarded-For": "::1", "Forwarded": 'for="[::1]:5"'}, True),
        (ANY_HOST, AWAY, {}, False),
        (ANY_HOST, AWAY, {"X-Forwarded-For": HERE}, False),
        (ANY_HOST, HERE, {"Host": "games.example"}, False),
        (ANY_HOST, HERE, {"Host": "localhost.games.example"}, False),
        ({}, HERE, {"X-Forwarded-For": AWAY}, False),
        ({}, HERE, {"X-Real-IP": AWAY}, False),
        ({}, HERE, {"Forwarded": f"proto=https;for={AWAY}"}, False),
        ({"trusted_proxies": "10.0.0.1"}, HERE, {"X-Forwarded-For": AWAY}, False),
        (UNDER_COMPOSE, GATEWAY, {}, True),
        (UNDER_COMPOSE, GATEWAY, {"X-Forwarded-Proto": "https"}, False),
        (UNDER_COMPOSE | {"public_url": "https://games.example"}, GATEWAY, {}, False),
        ({"allowed_hosts": "127.0.0.1,games.example"}, GATEWAY, {}, False),
        ({"guests": True}, AWAY, {}, True),
    ],
)
def test_who_may_list_the_guests_games(sqlite_url, settings, address, headers, may_list):
    with Service(sqlite_url, **settings) as server, server.client() as client:
        server.peer = address
        client.headers.update(headers)
        game = Game(client)
        assert game.play("1u")["move_count"] == 1
        if may_list:
            assert ok(client.get("/games"))["items"] == [game.now()]
        else:
            detail = problem(client.get("/games"), 401, "unauthorized")["detail"]
            assert ("sign up" in detail, "STACKPAR_GUESTS" in detail) == (True, True)
        token = ok(client.post("/players", json={"name": "Ada"}), 201)["token"]
        assert ok(client.get("/games", headers={"X-API-Key": token}))["items"] == []


def test_a_key_makes_a_game_for_each_guest_but_a_move_only_once(guest, api):
    def post(client, path, address, **body):
        headers = {"Idempotency-Key": "strangers", "X-Forwarded-For": address}
        return client.post(path, json=body, headers=headers).json()

    def games_of(client):
        return [post(client, "/games", each, puzzle="hanoi")["id"] for each in (HERE, AWAY, HERE)]

    first, other, again = games_of(guest)
    assert first == again != other
    assert len(set(games_of(api))) == 1
    moved = [post(guest, f"/games/{first}/moves", each, move="0>1") for each in (HERE, AWAY)]
    assert moved[0] == moved[1]


def name_seen(client, path, player):
    """In the results and in their CSV alike."""
    results = ok(client.get(f"{path}/results?limit=1000"))["items"]
    [name] = [each["player"]["name"] for each in results if each["player"]["id"] == player]
    for rows in "items", "players":
        assert f'"{name}","{player}"' in client.get(f"{path}/results.csv?rows={rows}").text
    return name


def test_a_name_shows_to_others_only_while_its_player_wants(guest, new_player):
    teacher, ada, classmate = new_player(), new_player("Ada"), new_player()
    challenge, me = Challenge(teacher), ok(ada.get("/players/me"))
    for student in ada, classmate:
        challenge.join(student)
    ok(ada.post("/challenges/daily/items/1/game"), 201)
    neutral = f"Player {me['id'][:4]}"

    def seen(path=challenge.path):
        return [name_seen(each, path, me["id"]) for each in (ada, teacher, classmate, guest)]

    assert (me["public"], seen()) == (False, ["Ada", "Ada", neutral, neutral])
    assert seen("/challenges/daily") == ["Ada", neutral, neutral, neutral]
    assert ok(ada.patch("/players/me", json={"public": True}))["name"] == "Ada"
    assert ok(ada.patch("/players/me", json={"name": "Countess"}))["public"] is True
    assert seen() == seen("/challenges/daily") == ["Countess"] * 4
    ok(challenge.rename(ada, "Ada King"))
    assert seen() == ["Ada King", "Ada King", neutral, neutral]
    ok(ada.patch("/players/me", json={"public": False}))
    assert seen("/challenges/daily") == ["Countess", neutral, neutral, neutral]


@pytest.mark.any_database
def test_a_line_break_does_not_lead_to_the_metrics(guest):
    problem(guest.get("/metrics%0A"), 404, "not_found")


def test_no_host_breaks_a_link(sqlite_url):
    with Service(sqlite_url, **ANY_HOST) as server, server.client() as client:
        path = "/challenges/daily/qr.svg"
        problem(client.get(path, headers={"Host": "a" * 3000}), 400, "host_not_allowed")
        for host in ("a." * 126 + "b:65535", "[", "a:b", "a:99999", "", "a b/c", b"\xff" * 250):
            assert client.get(path, headers={"Host": host}).status_code == 200, host


def test_a_stranger_who_watches_a_guests_game_cannot_play_it(any_server):
    with any_server.client() as guest, any_server.client() as stranger:
        stranger.headers["X-Forwarded-For"] = AWAY
        key = share(game := Game(guest))
        seen = ok(stranger.get(f"/shared/{key}"))
        problem(stranger.get(f"/games/{seen['game']['id']}"), 404, "game_not_found")
        assert seen["game"] | {"id": game.created["id"]} == game.created
        for client, expected in (stranger, seen), (guest, seen | {"game": game.created}):
            with watching(client, key) as events:
                assert next(events)["data"] == expected == ok(client.get(f"/shared/{key}"))

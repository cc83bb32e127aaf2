import pytest
from sqlalchemy import select

from tests.support.calls import FIRST_SOLUTION, Game, every_item, ok, pointers, problem
from tests.support.database import connected
from tests.support.service import Service
from tests.support.tables import GAMES, PLAYERS, TOKENS


def test_a_token_is_shown_once_stored_hashed_and_never_logged(server, guest):
    player = ok(guest.post("/players", json={"name": "<b>Zoë</b>"}), 201)
    with server.client(player["token"]) as client:
        me = ok(client.get("/players/me"))
    assert (me["id"], me["name"], "token" in me) == (player["id"], "<b>Zoë</b>", False)
    with connected(server.database_url) as connection:
        stored = connection.execute(
            select(PLAYERS, TOKENS).join(TOKENS).where(PLAYERS.c.id == me["id"])
        ).one()
    assert player["token"][3:] not in str(stored) + server.log


@pytest.mark.parametrize("name", ["", "  ", "n" * 65, "two\nlines", 5])
def test_a_wrong_name_is_refused(guest, name):
    assert pointers(guest.post("/players", json={"name": name})) == ["/name"]


def test_totals_are_kept_for_each_puzzle(api):
    at_par, helped, slow, _ = (Game(api) for _ in range(4))
    helped.post("hint")
    slow.play("3u 3d")
    for game in (at_par, helped, slow):
        game.play(FIRST_SOLUTION)
    assert ok(api.get("/players/me"))["totals"] == {
        "abacostack": {"games": 4, "playing": 1, "solved": 3, "at_par": 1},
        "hanoi": {"games": 0, "playing": 0, "solved": 0, "at_par": 0},
    }


def test_every_route_of_a_game_is_not_found_for_anyone_else(server, api, guest):
    game, guests_game = Game(api), Game(guest)
    paths = ok(guest.get("/openapi.json"))["paths"]
    routes = [(method, path) for path in paths if "/games/{id}" in path for method in paths[path]]
    assert len(routes) >= 14
    bodies = {"moves": {"move": "1u"}, "sequence": {"moves": "1u"}}
    with server.client(ok(guest.post("/players", json={"name": "Other"}), 201)["token"]) as other:
        for stranger, target in [(other, game), (guest, game), (api, guests_game)]:
            for method, path in routes:
                url, body = path.format(id=target.created["id"]), bodies.get(path.split("/")[-1])
                problem(stranger.request(method, url, json=body), 404, "game_not_found")
            assert target.created not in every_item(stranger, "/games", limit=1000)
            assert target.now() == target.created


@pytest.mark.parametrize(
    "header", ["Bearer sp_" + "0" * 64, "Bearer wrong", "Bearer", "Token dTpw", b"Bearer \xff"]
)
def test_a_wrong_token_is_never_the_guest(guest, header):
    for method, path in [
        ("GET", "/games"),
        ("GET", "/puzzles"),
        ("GET", "/cards/daily"),
        ("POST", "/players"),
    ]:
        response = guest.request(method, path, headers={"Authorization": header})
        problem(response, 401, "unauthorized")
        assert response.headers["www-authenticate"] == "Bearer"


def test_basic_credentials_are_a_proxys_and_leave_room_for_a_token(guest):
    proxys = {"Authorization": "Basic dTpw"}
    player = ok(guest.post("/players", json={"name": "Pupil"}, headers=proxys), 201)
    ok(guest.get(Game(guest).path, headers=proxys))
    me = ok(guest.get("/players/me", headers={**proxys, "X-API-Key": player["token"]}))
    assert me["id"] == player["id"]
    problem(guest.get("/games", headers={**proxys, "X-API-Key": "wrong"}), 401, "unauthorized")
    through_a_gateway = {"Authorization": f"Bearer {player['token']}", "X-API-Key": "its own"}
    assert ok(guest.get("/players/me", headers=through_a_gateway)) == me


def test_the_guest_is_no_player(guest):
    for method in ("GET", "DELETE"):
        problem(guest.request(method, "/players/me"), 401, "unauthorized")


def test_a_player_leaves_with_their_games(server, api):
    game = Game(api)
    game.post("moves", {"Idempotency-Key": "kept"}, move="1u")
    assert api.delete("/players/me").status_code == 204
    problem(game.get(), 401, "unauthorized")
    with connected(server.database_url) as connection:
        assert not connection.execute(select(GAMES).where(GAMES.c.id == game.created["id"])).all()


def test_a_closed_server_needs_the_key_and_then_a_token(sqlite_url):
    with (
        Service(sqlite_url, guests="false", signup_key="open sesame") as server,
        server.client() as guest,
    ):
        for method, path in [
            ("GET", "/games"),
            ("GET", "/cards/random"),
            ("POST", "/solutions"),
            ("POST", "/players"),
        ]:
            problem(guest.request(method, path), 401, "unauthorized")
        assert [guest.get(path).status_code for path in ("/puzzles", "/health", "/docs")] == [
            200
        ] * 3
        with server.client("open sesame") as key_holder:
            token = ok(key_holder.post("/players", json={"name": "Member"}), 201)["token"]
            problem(key_holder.get("/games"), 401, "unauthorized")
        with server.client(token) as member:
            assert Game(member).created["status"] == "playing"
            problem(member.post("/players", json={"name": "Friend"}), 401, "unauthorized")

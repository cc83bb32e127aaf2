"""What is too large to delete in one short transaction is gone at once, and erased afterwards."""

import pytest

from tests.support.calls import Game, every_item, ok, problem
from tests.support.database import count_rows
from tests.support.processes import eventually
from tests.support.server import Server, with_patches
from tests.support.service import Service

pytestmark = pytest.mark.slow

SMALL_STEPS = """
from stackpar_api.database import sweeper
sweeper.GAMES_PER_STEP, sweeper.ROWS_PER_STEP = 2, 40
"""
NO_SWEEPING = "from stackpar_api import app; app._SWEEPS = ()"


def fill(client):
    games = [Game(client) for _ in range(5)]
    for game in games:
        game.play(["1u", "1d"] * 100)
        game.post("reset", {"Idempotency-Key": "kept"})
        ok(game.post("hint"))
    return games


@pytest.mark.parametrize("crash", [False, True], ids=["undisturbed", "crash midway"])
def test_players_and_games_are_gone_at_once_and_leave_nothing_behind(
    new_database, crash, monkeypatch
):
    url = new_database()
    monkeypatch.setattr("stackpar_api.database.sweeper.GAMES_PER_STEP", 2)
    monkeypatch.setattr("stackpar_api.database.sweeper.ROWS_PER_STEP", 40)
    first = Server(url, command=with_patches(SMALL_STEPS, NO_SWEEPING)) if crash else Service(url)
    with first as server, server.client() as guest:
        kept = Game(guest)
        kept.play("1u")
        before = count_rows(url)
        token = ok(guest.post("/players", json={"name": "Leaver"}), 201)["token"]
        with server.client(token) as player:
            fill(player)
            assert player.delete("/players/me").status_code == 204
        deleted = fill(guest)
        assert {guest.delete(game.path).status_code for game in deleted} == {204}
        if crash:
            check_gone(server, token, deleted, kept)
            assert count_rows(url)["moves"] > before["moves"]
            server.kill()
        else:
            assert eventually(lambda: count_rows(url) == before, seconds=50)
    monkeypatch.undo()
    with Service(url) as server:
        check_gone(server, token, deleted, kept)
        assert eventually(lambda: count_rows(url) == before)


def check_gone(server, token, deleted, kept):
    with server.client() as guest, server.client(token) as player:
        problem(player.get("/games"), 401, "unauthorized")
        for game in deleted:
            problem(guest.get(game.path), 404, "game_not_found")
            problem(guest.post(f"{game.path}/moves", json={"move": "1u"}), 404, "game_not_found")
        assert [game["id"] for game in every_item(guest, "/games")] == [kept.created["id"]]

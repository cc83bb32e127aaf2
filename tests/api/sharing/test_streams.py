"""Live streams, also against a server's limits, its database and its end."""

from contextlib import ExitStack

import pytest
from sqlalchemy import text

from tests.support.calls import FIRST_SOLUTION, Game, ok, problem
from tests.support.database import connected
from tests.support.marks import posix_only
from tests.support.processes import eventually
from tests.support.server import Server, with_patches
from tests.support.together import Challenge, share, until_version, watching

pytestmark = pytest.mark.slow


@pytest.fixture
def server(new_database, real_servers):
    return real_servers(new_database)


def shared_game(client):
    game = Game(client)
    return game, share(game)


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


def test_streams_are_limited_and_kept_alive_and_a_closed_one_frees_its_place(sqlite_url):
    command = with_patches(
        "from stackpar_api.sharing import streams; streams._KEEP_ALIVE_SECONDS = 0.1"
    )
    with ExitStack() as stack:
        server = stack.enter_context(
            Server(sqlite_url, command=command, streams=3, streams_per_client=2)
        )
        first, second = (stack.enter_context(server.client()) for _ in range(2))
        second.headers["X-Forwarded-For"] = "192.0.2.1"
        _, key = shared_game(first)
        path = f"/shared/{key}/events"
        events = stack.enter_context(watching(first, key))
        with watching(first, key):
            assert "Your address" in problem(first.get(path), 429, "too_many_streams")["detail"]
            stack.enter_context(watching(second, key))
            assert "This server" in problem(second.get(path), 429, "too_many_streams")["detail"]
        eventually(lambda: first.head(path).status_code == 200)
        assert [next(events).get("event"), next(events)] == ["game", {"": "ping"}]


def test_streams_hold_no_database_connection(postgres):
    with Server(postgres.new_database()) as server, server.client() as client, ExitStack() as stack:
        game, key = shared_game(client)
        streams = [stack.enter_context(watching(client, key)) for _ in range(30)]
        game.play("1u")
        assert all(until_version(events, 2) for events in streams)
        with connected(server.database_url, writing=False) as connection:
            ours = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
            assert connection.scalar(text(ours)) < 8


@posix_only
@pytest.mark.parametrize("workers", [1, 2])
def test_streams_end_cleanly_when_the_server_stops(sqlite_url, workers):
    with Server(sqlite_url, workers=workers) as server, server.client() as client:
        with watching(client, shared_game(client)[1]) as events:
            next(events)
            server.process.terminate()
            assert [event for event in events if "data" in event] == []
        assert server.process.wait() == 0
        assert "ERROR" not in server.log


def test_no_event_gives_a_private_challenge_away(api, guest):
    game = Challenge(api).join(api)
    with watching(guest, share(game)) as events:
        first = next(events)
        game.play(["0>1"])
        seen = [first, *until_version(events, 2)]
    assert [event["data"]["game"]["challenge"] for event in seen] == [None, None]

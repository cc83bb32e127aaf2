"""Hosts, origins, rates and request ids."""

from contextlib import suppress
from itertools import islice, repeat
from types import SimpleNamespace

import pytest
from sqlalchemy import update

from stackpar_api.http.rate_limits import RateLimits
from stackpar_models.problems import Refusal
from tests.support.calls import Game, ok, problem
from tests.support.database import connected
from tests.support.server import Server
from tests.support.service import Service
from tests.support.tables import GAMES

pytestmark = pytest.mark.any_database

LOCAL_PAGE = {"Origin": "http://localhost:5173"}
ASKING = {
    "Access-Control-Request-Method": "DELETE",
    "Access-Control-Request-Headers": "authorization,content-type,idempotency-key,if-match",
}


def test_on_loopback_only_its_own_names_are_served(guest):
    for host in ("localhost", "LOCALHOST:8000", "127.0.0.1:1", "[::1]:8000"):
        ok(guest.get("/health", headers={"Host": host}))
    for host in ("rebound.example", "localhost.example", "127a0b0c1"):
        problem(guest.get("/health", headers={"Host": host}), 400, "host_not_allowed")


def test_a_local_page_may_send_and_read_the_headers_also_of_errors(api):
    asked = api.options("/games/any", headers=LOCAL_PAGE | ASKING)
    assert asked.headers["access-control-allow-headers"] == ASKING["Access-Control-Request-Headers"]
    refused_early = api.get("/games", headers={**LOCAL_PAGE, "Host": "other.example"})
    for response in (api.get("/games/none", headers=LOCAL_PAGE), refused_early):
        assert response.headers["access-control-allow-origin"] == LOCAL_PAGE["Origin"]
        exposed = response.headers["access-control-expose-headers"].split(", ")
        assert {"ETag", "Location", "Retry-After", "X-Request-ID"} <= set(exposed)


@pytest.mark.parametrize(
    "origin", ["https://other.example", "http://localhost.other.example", "null"]
)
def test_other_pages_may_not(api, origin):
    for response in (
        api.options("/games", headers={"Origin": origin} | ASKING),
        api.get("/games", headers={"Origin": origin}),
    ):
        assert "access-control-allow-origin" not in response.headers


def test_hosts_and_origins_can_be_set(sqlite_url):
    settings = {
        "allowed_hosts": "games.example, *.play.example",
        "cors_origins": "https://App.example/, https://tls.example:443, http://odd.example:443",
    }
    with Service(sqlite_url, **settings) as server, server.client() as client:
        problem(client.get("/puzzles"), 400, "host_not_allowed")
        for address in ("10.244.1.7:8000", "[fd00::7]:8000"):
            ok(client.get("/health", headers={"Host": address}))
            problem(client.get("/games", headers={"Host": address}), 400, "host_not_allowed")
        for origin, allowed in [
            ("https://app.example", True),
            ("https://tls.example", True),
            ("http://odd.example:443", True),
            (LOCAL_PAGE["Origin"], False),
        ]:
            response = client.get(
                "/health", headers={"Host": "eu.play.example:443", "Origin": origin}
            )
            assert (response.status_code, "access-control-allow-origin" in response.headers) == (
                200,
                allowed,
            )


def test_a_fault_is_a_problem_with_cors_headers_that_the_log_explains(sqlite_url):
    with Service(sqlite_url) as server, server.client() as client:
        broken, sound = Game(client), Game(client)
        with connected(sqlite_url) as connection:
            connection.execute(
                update(GAMES).where(GAMES.c.id == broken.created["id"]).values(board="?")
            )
        response = client.get(broken.path, headers=LOCAL_PAGE)
        request_id = response.headers["x-request-id"]
        assert request_id in problem(response, 500, "internal_error")["detail"]
        assert response.headers["access-control-allow-origin"] == LOCAL_PAGE["Origin"]
        assert f"{request_id} failed\nTraceback" in server.log
        assert sound.play("1u")["move_count"] == 1


def test_a_request_id_is_in_the_answer_and_the_log_and_a_path_stays_text(server, guest):
    assert (
        guest.get("/health", headers={"X-Request-ID": "mine-1"}).headers["x-request-id"] == "mine-1"
    )
    request_id = guest.get("/a%0Aforged%1B", headers={"X-Request-ID": "no spaces"}).headers[
        "x-request-id"
    ]
    assert "mine-1 GET '/health' 200" in server.log
    assert rf"{request_id} GET '/a\nforged\x1b' 404" in server.log
    assert request_id != "no spaces"


def first_refusal(client, headers):
    answers = (client.get("/puzzles/hanoi", headers=each) for each in islice(headers, 500))
    return next((answer for answer in answers if answer.status_code == 429), None)


def from_many_addresses():
    return ({"X-Forwarded-For": f"192.0.2.{number % 250}"} for number in range(500))


def test_each_player_and_each_address_has_its_own_rate(sqlite_url):
    with Service(sqlite_url, rate_limit=5) as server, server.client() as guest:
        token = ok(guest.post("/players", json={"name": "Quick"}), 201)["token"]
        refusal = first_refusal(guest, repeat({"Authorization": "Bearer wrong"}))
        assert "5 requests a second" in problem(refusal, 429, "rate_limited")["detail"]
        assert refusal.headers["retry-after"] == "1"
        assert first_refusal(guest, from_many_addresses()) is None
        with server.client(token) as player:
            ok(player.get("/players/me"))
            assert first_refusal(player, from_many_addresses())


def test_no_token_is_looked_up_beyond_the_rate_or_for_a_route_that_takes_none(sqlite_url):
    token = {"Authorization": f"Bearer sp_{'0' * 64}"}
    with Service(sqlite_url, rate_limit=5) as server, server.client() as guest:
        with connected(sqlite_url) as connection:
            connection.exec_driver_sql("DROP TABLE tokens")  # So that a look-up shows as a 500.
        for path in ("/", "/problems/game_over", "/metrics", "/docs"):
            assert guest.get(path, headers=token).status_code == 200
        refusal = first_refusal(guest, repeat(token))
        assert f"{refusal.headers['x-request-id']} failed" not in server.log
        assert "no such table: tokens" in server.log


@pytest.mark.slow
def test_an_address_is_believed_only_from_a_trusted_proxy(sqlite_url):
    with (
        Server(sqlite_url, rate_limit=5, trusted_proxies="192.0.2.0/24") as server,
        server.client() as guest,
    ):
        assert first_refusal(guest, from_many_addresses())


def test_sign_ups_are_limited_unless_all_limits_are_off():
    limits, no_limits = RateLimits(1000), RateLimits(0)
    for _ in range(600):
        limits.count_sign_up("one address")
    with pytest.raises(Refusal, match="600 sign-ups a minute"):
        limits.count_sign_up("one address")
    limits.count_sign_up("another")
    for _ in range(2000):
        no_limits.count_sign_up("one address")
        no_limits.count_request("one address")


def test_a_token_that_was_deleted_no_longer_spends_its_players_rate():
    limits = RateLimits(1)
    limits.note_holder("own", "a player")
    for holder in ("a player", None):
        limits.note_holder("leaked", holder)
    limits.count_request("an address", "leaked")
    limits.count_request("an address", "own")
    with pytest.raises(Refusal):
        limits.count_request("an address", "own")


def test_a_limit_tells_how_long_to_wait_and_then_begins_anew(monkeypatch):
    limits, clock = RateLimits(0), SimpleNamespace(monotonic=lambda: 100)
    monkeypatch.setattr("stackpar_api.http.rate_limits.time", clock)
    for is_wrong in [False] * 100 + [True] * 10:
        limits.count_code("an address", "a player", is_wrong=is_wrong)
    clock.monotonic = lambda: 159.5
    with pytest.raises(Refusal, match="Try again in 1 s"):
        limits.count_code("an address", "a player", is_wrong=False)
    clock.monotonic = lambda: 160
    limits.count_code("an address", "a player", is_wrong=True)


def test_signing_up_again_and_again_buys_an_address_only_so_many_guesses(monkeypatch):
    limits, clock = RateLimits(0), SimpleNamespace()
    monkeypatch.setattr("stackpar_api.http.rate_limits.time", clock)
    answered = 0
    for second in range(3600):
        clock.monotonic = lambda now=second: now
        for player in (None, f"{second} a", f"{second} b"):
            with suppress(Refusal):
                limits.count_code("an address", player, is_wrong=True)
                answered += 1
    assert answered == 3600
    limits.count_code("another address", None, is_wrong=False)

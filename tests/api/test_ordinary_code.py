"""Routes that are written as the manuals of FastAPI and SQLModel say work in this service."""

import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import httpx
import pytest
from fastapi import FastAPI

from stackpar_api.app import create_app
from stackpar_api.settings import Settings
from stackpar_cli.in_process import transport_to
from tests.support.calls import THREE_BLOCKS, Game, ok, problem
from tests.support.manual import manuals_code
from tests.support.processes import eventually
from tests.support.server import Server

pytestmark = [pytest.mark.slow, pytest.mark.any_database]

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def server(new_database):
    command = [sys.executable, "-m", "uvicorn", "--app-dir", str(ROOT), "--factory"]
    with Server(
        new_database(), command=[*command, "tests.support.extended:extended_app"]
    ) as running:
        yield running


def test_a_header_is_a_parameter(guest):
    assert ok(guest.get("/extra/header", headers={"X-Colour": "red"})) == "red"


def test_a_body_that_is_not_json_is_not_taken_for_the_defaults(guest):
    assert ok(guest.post("/extra/options", content='{"count": 3}')) == 3
    refused = guest.post("/extra/options", content='{"count": 3')
    assert "Not JSON" in problem(refused, 422, "invalid_request")["detail"]


def test_http_exceptions_keep_their_status_detail_and_headers(guest):
    refused = guest.get("/extra/forbidden")
    assert refused.headers["content-type"] == "application/problem+json"
    expected = {"type": "about:blank", "code": "forbidden", "detail": "Not you."}
    assert ok(refused, 403).items() >= expected.items()
    no_bearer = guest.get("/extra/bearer")
    problem(no_bearer, 401, "unauthorized")
    assert no_bearer.headers["www-authenticate"] == "Bearer"
    assert ok(guest.get("/extra/bearer", headers={"Authorization": "Bearer mine"})) == "mine"


def test_a_dependency_can_be_overridden(guest):
    assert ok(guest.get("/extra/overridden")) == "the override"


def test_a_route_may_have_two_success_statuses(guest):
    answers = ok(guest.get("/openapi.json"))["paths"]["/extra/either"]["put"]["responses"]
    assert [status for status in answers if status < "300"] == ["200", "201"]


def test_a_route_may_have_a_body_limit_of_its_own(guest):
    assert ok(guest.post("/extra/large", json=["x" * 300_000])) == 300_000
    too_large = problem(guest.post("/extra/large", json=["x" * 600_000]), 413, "body_too_large")
    assert "512 KiB" in too_large["detail"]


def test_a_stream_that_fails_is_cut_short(server, guest):
    with pytest.raises(httpx.RemoteProtocolError, match="incomplete"):
        guest.get("/extra/broken-stream")
    assert "in mid-stream" in server.log
    assert "http.response.start" not in server.log


def test_head_does_not_run_an_endless_stream(server, guest):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=120)) as connection:
        for _ in range(2):
            connection.request("HEAD", "/extra/endless")
            response = connection.getresponse()
            assert (response.status, response.read()) == (200, b"")
        assert eventually(lambda: ok(guest.get("/extra/streams")) == 0)


def test_queries_and_row_models_are_sqlmodels_own(guest):
    ids = [Game(guest).created["id"] for _ in range(3)]
    assert sorted(ok(guest.post("/extra/among", json=ids[:2]))) == sorted(ids[:2])
    assert ok(guest.post("/extra/defaults")) is False


def test_a_write_that_fails_leaves_nothing_and_wrong_sql_is_no_outage(guest):
    game = Game(guest)
    problem(guest.post(f"/extra/half-done/{game.created['id']}"), 500, "internal_error")
    assert game.now() == game.created
    problem(guest.get("/extra/wrong-sql"), 500, "internal_error")


def test_one_request_may_need_many_distances(guest):
    assert ok(guest.get("/extra/distances")) == [8, 7, 6, 5, 4, 3, 2, 1, 0]


def test_the_routes_in_the_manual_work_as_they_are_written(api, guest):
    won, _ = Game(api, "hanoi"), Game(api)
    won.play(THREE_BLOCKS)
    assert ok(api.get("/wins?puzzle=hanoi")) == {"count": 1}
    assert ok(guest.get("/wins?puzzle=hanoi")) == {"count": 0}
    problem(api.get("/wins?puzzle=chess"), 422, "invalid_request")
    assert ok(api.get("/openapi.json"))["paths"]["/wins"]["get"]["operationId"] == "count_wins"
    excess = won.get("excess")
    assert (ok(excess), excess.headers["etag"]) == ({"moves": 0}, '"2"')
    assert api.get(f"{won.path}/excess", headers={"If-None-Match": '"2"'}).status_code == 304


def test_the_test_in_the_manual_passes(api, guest):
    documented = {}
    exec(manuals_code("### Writing tests"), documented)
    documented["test_only_its_player_reads_a_game"](api, guest)


def test_a_mounted_service_gives_locations_under_its_mount(sqlite_url):
    service = create_app(Settings(database_url=sqlite_url, warm_solver=False))
    outer = FastAPI(lifespan=lambda _: service.router.lifespan_context(service))
    outer.mount("/puzzles", service)
    with (
        transport_to(outer, "mounted") as transport,
        httpx.Client(base_url="http://localhost/puzzles", transport=transport) as client,
    ):
        player = client.post("/players", json={"name": "Mounted"})
        game = client.post("/games", json={"puzzle": "hanoi"})
    assert player.headers["location"] == "/puzzles/players/me"
    assert game.headers["location"] == f"/puzzles/games/{game.json()['id']}"

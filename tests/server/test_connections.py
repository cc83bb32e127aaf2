"""Clients that offer another protocol, and clients that stall."""

import json
import socket
import time
from contextlib import closing
from http.client import HTTPConnection, HTTPResponse

import pytest

from tests.support.calls import LARGE_CARD, Game, ok
from tests.support.processes import eventually
from tests.support.server import Server, with_patches

OFFERS = {
    "h2c": {
        "Connection": "Upgrade, HTTP2-Settings",
        "Upgrade": "h2c",
        "HTTP2-Settings": "AAMAAABk",
    },
    "websocket": {"Connection": "upgrade", "Upgrade": "websocket"},
}


@pytest.mark.parametrize("offer", OFFERS)
@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_is_read_whatever_upgrade_is_offered(any_server, offer, chunked):
    with closing(HTTPConnection("127.0.0.1", any_server.port, timeout=120)) as connection:

        def post(path, **fields):
            body = json.dumps(fields).encode()
            connection.request(
                "POST", path, [body[:5], body[5:]] if chunked else body, OFFERS[offer]
            )
            return json.load(connection.getresponse())

        path = f"/games/{post('/games', puzzle='hanoi')['id']}"
        post(f"{path}/sequence", moves="0>2 0>1 2>1")
        assert post(f"{path}/undo", count=3)["undone"] == ["0>2", "0>1", "2>1"]


def test_a_body_that_arrives_with_the_offer_is_read_and_one_cut_short_plays_nothing(any_server):
    with any_server.client() as client:
        game = Game(client)
        game.play("1u 1l 2u")
        request = (
            f"POST {game.path}/undo HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\n"
            'Upgrade: h2c\r\nContent-Length: 12\r\n\r\n{"count": 2}'
        ).encode()
        with socket.create_connection(("127.0.0.1", any_server.port)) as cut_short:
            cut_short.sendall(request[:-12])
        with socket.create_connection(("127.0.0.1", any_server.port)) as whole:
            whole.sendall(request)
            with HTTPResponse(whole) as response:
                response.begin()
                assert json.load(response)["undone"] == ["1l", "2u"]
        assert game.check_history_replays() == ["1u"]


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    command = with_patches("from stackpar_cli import connections; connections.STALL_SECONDS = 1")
    with Server(f"sqlite:///{tmp_path_factory.mktemp('stalls')}/games", command=command) as server:
        yield server


@pytest.mark.parametrize(
    "sent",
    [
        b"",
        b"GET /health HTTP/1.1\r\nHost: local",
        b"POST /games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 20\r\n\r\n{",
        b"GET /health HTTP/1.1\r\nHost: localhost\r\n\r\nPOST /games HTTP/1.1\r\n",
        b"not HTTP at all\r\n\r\n",
    ],
    ids=["nothing", "head", "body", "second request", "nonsense"],
)
def test_a_connection_that_stalls_is_closed(impatient, sent):
    with socket.create_connection(("127.0.0.1", impatient.port), timeout=40) as connection:
        connection.sendall(sent)
        try:
            while connection.recv(4096):
                pass
        except ConnectionError:
            pass
    assert "Traceback" not in impatient.log


def test_a_slow_answer_is_no_stall(impatient):
    with impatient.client() as client:
        body = {"puzzle": "abacostack", "card": LARGE_CARD, "seconds": 2.5}
        assert ok(client.post("/solutions", json=body))["length"] > 0


@pytest.mark.parametrize("offer", ["", "Connection: Upgrade\r\nUpgrade: h2c\r\n"])
def test_what_follows_a_last_request_does_not_cost_it_its_answer(any_server, offer):
    request = "GET /health HTTP/1.1\r\nHost: localhost\r\n"
    with socket.create_connection(("127.0.0.1", any_server.port)) as connection:
        connection.sendall(f"{request}{offer}Connection: close\r\n\r\n{request}\r\n".encode())
        with HTTPResponse(connection) as response:
            response.begin()
            assert response.status == 200


def test_a_client_that_reads_no_answer_is_cut_off(impatient):
    with socket.create_connection(("127.0.0.1", impatient.port), timeout=40) as connection:
        connection.sendall(b"GET /openapi.json HTTP/1.1\r\nHost: localhost\r\n\r\n" * 200)
        with pytest.raises(ConnectionError):
            eventually(lambda: connection.sendall(b"\n"), seconds=20)


def test_a_second_head_may_take_longer_than_an_idle_connection_is_kept(any_server):
    request = b"GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n"
    with socket.create_connection(("127.0.0.1", any_server.port)) as connection:
        for pause in (0, 5.5):
            connection.sendall(request[:10])
            time.sleep(pause)
            connection.sendall(request[10:])
            with HTTPResponse(connection) as response:
                response.begin()
                assert json.load(response)["status"] == "ok"

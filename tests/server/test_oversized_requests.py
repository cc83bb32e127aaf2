"""Heads, trailers and pipelines that are too large are refused before they fill the memory."""

import json
import socket
from http.client import HTTPResponse

import psutil
import pytest

from stackpar_cli.connections import MAX_HEAD_BYTES, MAX_HEADERS
from tests.support.calls import Game, ok, sign_up

HEAD = b"GET /health HTTP/1.1\r\nHost: localhost\r\n"
FLOOD = 40 * 2**20


@pytest.fixture
def connection(any_server):
    with socket.create_connection(("127.0.0.1", any_server.port), timeout=30) as opened:
        yield opened
    assert "Traceback" not in any_server.log


def answer_to(connection, sent):
    connection.sendall(sent)
    with HTTPResponse(connection) as response:
        response.begin()
        return response.status, json.load(response).get("code")


def head_of(size):
    return (HEAD + b"X-Filler: ").ljust(size - 4, b"x") + b"\r\n\r\n"


def chunked(path, body):
    """All of a POST but for its trailers and last line."""
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n"
    return head.encode() + b"".join(b"1\r\n%c\r\n" % byte for byte in body) + b"0\r\n"


def test_a_head_may_hold_64_kib_on_each_request_of_a_connection(connection):
    for _ in range(3):
        assert answer_to(connection, head_of(MAX_HEAD_BYTES)) == (200, None)
    assert answer_to(connection, head_of(MAX_HEAD_BYTES + 1)) == (431, "headers_too_large")
    assert connection.recv(1) == b""


@pytest.mark.parametrize(
    ("start", "filler", "refusal"),
    [
        (HEAD + b"X-One: ", b"x", (431, "headers_too_large")),
        (HEAD, b"a:\r\n", (431, "headers_too_large")),
        (b"", b"\r\n", (431, "headers_too_large")),
        (b"GET /health?", b"x", (414, "uri_too_long")),
        (chunked("/games", b"{}") + b"X-One: ", b"x", (431, "headers_too_large")),
        (chunked("/games", b"{}"), b"a:\r\n", (431, "headers_too_large")),
    ],
    ids=["one header", "many headers", "empty lines", "target", "one trailer", "many trailers"],
)
def test_a_flood_is_refused_before_it_ends_and_is_not_kept(
    any_server, connection, start, filler, refusal
):
    memory = psutil.Process(any_server.process.pid).memory_info
    before = memory().rss
    assert answer_to(connection, start + filler * (FLOOD // len(filler))) == refusal
    assert memory().rss - before < FLOOD / 2


def test_the_number_of_headers_is_limited_too(connection):
    def with_headers(count):
        return answer_to(connection, HEAD + b"a: b\r\n" * (count - 1) + b"\r\n")[0]

    assert [with_headers(MAX_HEADERS), with_headers(MAX_HEADERS + 200)] == [200, 431]


def test_a_move_with_too_large_trailers_is_not_played(any_server, connection):
    with any_server.client() as client:
        game = Game(client)
        trailers = b"X-One: " + b"x" * (MAX_HEAD_BYTES + 1024) + b"\r\n\r\n"
        move = chunked(f"{game.path}/moves", b'{"move": "1u"}')
        assert answer_to(connection, move + trailers)[0] == 431
        assert game.now() == game.created


def test_many_small_chunks_are_no_head_and_a_trailer_is_no_header(any_server, connection):
    token, body = sign_up(any_server), b'{"puzzle": "hanoi"}'.ljust(MAX_HEAD_BYTES)
    for sent in (body, body.strip()):
        trailer = f"Authorization: Bearer {token}\r\n\r\n".encode()
        assert answer_to(connection, chunked("/games", sent) + trailer) == (201, None)
    with any_server.client(token) as player:
        assert ok(player.get("/games"))["items"] == []


def statuses_until_closed(connection, sent):
    connection.sendall(sent)
    with connection.makefile("rb") as answers:
        return [part[:3] for part in answers.read().split(b"HTTP/1.1 ")[1:]]


def test_a_pipeline_is_answered_in_order(connection):
    two = HEAD + b"\r\n" + HEAD.replace(b"health", b"none") + b"\r\n"
    statuses = statuses_until_closed(connection, two * 150 + HEAD + b"Connection: close\r\n\r\n")
    assert statuses == [b"200", b"404"] * 150 + [b"200"]


@pytest.mark.parametrize(
    ("rest", "status"),
    [(b"a:\r\n" * 2 * MAX_HEADERS, b"431"), (b"\0", b"400")],
    ids=["long", "bad"],
)
def test_an_answer_that_is_owed_is_not_cut_by_a_refusal(connection, rest, status):
    assert statuses_until_closed(connection, HEAD + b"\r\n" + HEAD + rest) == [b"200", status]


def test_a_pipeline_is_not_read_faster_than_it_is_answered(connection):
    connection.settimeout(0.5)
    with pytest.raises(TimeoutError):
        connection.sendall(head_of(1000) * (FLOOD // 1000))


def test_a_chunked_body_that_is_spoilt_is_refused(connection):
    assert statuses_until_closed(connection, chunked("/games", b"{}")[:-3] + b"no size") == [b"400"]

"""A server that may open few files refuses streams in time, and goes on playing."""

import socket
import sys
from contextlib import ExitStack
from http.client import HTTPResponse

import pytest

from stackpar_cli import open_files
from tests.support.calls import Game
from tests.support.processes import eventually
from tests.support.server import Server, with_patches
from tests.support.together import share

FEW_FILES = "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))"
# Windows has no such limit to lower, but one of its own for several workers.
WORKERS, COMMAND, LIMIT, CONNECTIONS, STREAMS = (
    (2, with_patches(), 512, 384, 288)
    if sys.platform == "win32"
    else (1, with_patches(FEW_FILES), 256, 128, 96)
)


@pytest.fixture(scope="module")
def cramped(new_sqlite):
    open_files.raise_the_limit()  # The tests need more than their server gets.
    with Server(new_sqlite(), workers=WORKERS, command=COMMAND, streams_per_client=9999) as server:
        yield server
    assert "Traceback" not in server.last_log


def connect(server, stack):
    return stack.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=60))


def test_start_up_says_what_the_limit_allows(cramped):
    assert (
        f"WARNING This system's limit of {LIMIT} open files allows each worker {CONNECTIONS} "
        f"connections, of which {STREAMS} may be live streams."
    ) in cramped.log


def test_streams_are_refused_in_time_and_moves_go_on(cramped):
    with cramped.client() as client, ExitStack() as stack:
        game, statuses = Game(client), []
        key = share(game)
        for _ in range(WORKERS * LIMIT + 50):
            connection = connect(cramped, stack)
            connection.sendall(f"GET /shared/{key}/events HTTP/1.1\r\nHost: [::1]\r\n\r\n".encode())
            response = stack.enter_context(HTTPResponse(connection))
            response.begin()
            statuses.append(response.status)
        assert set(statuses) == {200, 429}
        assert STREAMS <= statuses.count(200) <= WORKERS * STREAMS
        assert game.play("1u")["move_count"] == 1
        with cramped.client() as newcomer:
            assert Game(newcomer).play("1u")["move_count"] == 1


def test_idle_connections_give_way_to_a_player_and_that_is_logged(cramped):
    with ExitStack() as stack:
        for _ in range(WORKERS * LIMIT + 50):
            connect(cramped, stack)
        eventually(lambda: "The longest idle are being closed" in cramped.log)
        with cramped.client() as client:
            assert Game(client).play("1u")["move_count"] == 1
    assert cramped.log.count("The longest idle") <= WORKERS


def test_on_windows_only_several_workers_are_limited(monkeypatch):
    monkeypatch.setattr(
        "stackpar_cli.open_files.sys", type("Windows", (), {**vars(sys), "platform": "win32"})
    )
    assert (open_files.file_limit(workers=1), open_files.file_limit(workers=2)) == (
        sys.maxsize,
        512,
    )

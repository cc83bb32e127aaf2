"""Two processes that write to one SQLite file, as two workers do."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from datetime import UTC, datetime

import pytest
from sqlalchemy import event
from sqlalchemy.orm import Session

from stackpar_api.database import sqlite_files
from stackpar_api.database.migrate import connect
from stackpar_api.players import removal
from stackpar_api.settings import read_database_url
from tests.support.calls import Game, ok, problem
from tests.support.service import Service

HOLD_THE_TURN = """
import sys
from stackpar_api.database.sqlite_files import turn_to_write
from stackpar_api.settings import read_database_url
with turn_to_write(read_database_url(sys.argv[1])):
    print(flush=True)
    sys.stdin.read()
"""


@pytest.fixture
def game(sqlite_url):
    with Service(sqlite_url) as server, server.client() as client:
        yield Game(client)


def test_a_write_waits_for_its_turn_which_a_crash_ends(sqlite_url, game, monkeypatch):
    command, pipe = [sys.executable, "-c", HOLD_THE_TURN, sqlite_url], subprocess.PIPE
    with ThreadPoolExecutor() as pool, subprocess.Popen(command, stdin=pipe, stdout=pipe) as rival:
        rival.stdout.readline()
        monkeypatch.setattr(sqlite_files, "LOCK_SECONDS", 0)
        problem(game.post("moves", move="1u"), 503, "database_unavailable")
        assert ok(game.get())["move_count"] == 0
        monkeypatch.undo()
        move = pool.submit(game.play, "1u")
        assert not wait([move], timeout=0.2).done
        rival.kill()
        assert move.result()["move_count"] == 1


def test_a_turn_lasts_through_the_commit_and_so_its_checkpoint(sqlite_url, game, monkeypatch):
    url, commits = read_database_url(sqlite_url), []
    monkeypatch.setattr(sqlite_files, "LOCK_SECONDS", 0)

    def note_whether_free(session):
        commits.append("in turn")
        with suppress(TimeoutError), sqlite_files.turn_to_write(url):
            commits[-1] = "out of turn"

    event.listen(Session, "after_commit", note_whether_free)
    try:
        ok(game.post("moves", move="1u"))
        with connect(url) as connection:
            assert removal.prune(connection, datetime.now(UTC), dry_run=False) == 1
    finally:
        event.remove(Session, "after_commit", note_whether_free)
    assert set(commits) == {"in turn"}

"""What a command does to a database of an earlier release, and to the files that it makes."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import make_url

from stackpar import __version__
from tests.support.calls import Game
from tests.support.command import environment, run
from tests.support.database import connected
from tests.support.marks import posix_only
from tests.support.server import Server

RELEASED = Path(__file__).parents[1] / "data" / "released" / "0007"
PLAY, PRUNE, SERVE = ["play"], ["prune", "--days=99999"], ["serve", "--host=not a host"]


@pytest.fixture
def old_file(sqlite_url):
    return Path(shutil.copy(RELEASED / "sqlite.db", make_url(sqlite_url).database))


@pytest.fixture
def old_postgresql(postgres):
    url = postgres.new_database()
    postgres.execute((RELEASED / "postgresql.sql").read_text(encoding="utf-8"), url)
    return url


def contents(file):
    with closing(sqlite3.connect(file)) as connection:
        return list(connection.iterdump())


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_a_dry_run_changes_nothing_and_makes_nothing(sqlite_url, old_file, tmp_path):
    before = files_in(tmp_path)
    for url, count in {sqlite_url: 2, f"sqlite:///{tmp_path}/new/games": 0}.items():
        ended = run("prune", "--days=0", "--dry-run", database_url=url)
        assert ended.stdout == f"Would remove {count} idle guest games.\n"
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("command", [PLAY, PRUNE, SERVE], ids=lambda command: command[0])
def test_an_upgrade_waits_for_others_to_stop_and_keeps_a_copy(sqlite_url, old_file, command):
    before = contents(old_file)
    with closing(sqlite3.connect(old_file)) as idle_server:
        idle_server.execute("SELECT * FROM games").fetchall()
        at_once = ["from stackpar_api.database import dialects; dialects.LOCK_SECONDS = 0"]
        ended = run(*command, patches=at_once, database_url=sqlite_url)
    [line] = ended.stderr.splitlines()
    assert (ended.returncode, "Stop that program" in line) == (1, True)
    assert (contents(old_file), list(old_file.parent.glob("*copy*"))) == (before, [])

    (taken := old_file.with_name("games-format-0007-copy-1.sqlite3")).write_text("An earlier one")
    line = run(*command, database_url=sqlite_url).stderr.splitlines()[0]
    copy = old_file.resolve().with_name("games-format-0007-copy-2.sqlite3")
    assert f"Stackpar {__version__} upgraded the database {old_file} from format 0007 to" in line
    assert line.endswith(str(copy))
    assert contents(copy) == before != contents(old_file)
    assert taken.read_text() == "An earlier one"
    assert "upgraded" not in run(*command, database_url=sqlite_url).stderr


def test_without_room_for_a_copy_nothing_is_upgraded(sqlite_url, old_file):
    before = contents(old_file)
    full = "import os\ndef fsync(_): raise OSError('The disk is full')\nos.fsync = fsync"
    ended = run(*PRUNE, patches=[full], database_url=sqlite_url)
    assert "no copy of it could be kept: The disk is full" in ended.stderr
    assert contents(old_file) == before


def test_the_alembic_command_keeps_a_copy_only_when_it_upgrades(sqlite_url, old_file):
    for arguments, copies in (["current"], 0), (["upgrade", "head"], 1), (["upgrade", "head"], 1):
        command = [sys.executable, "-m", "alembic", *arguments]
        subprocess.run(command, env=environment(database_url=sqlite_url), check=True)
        assert len(list(old_file.parent.glob("*copy*"))) == copies


def test_on_postgresql_only_a_server_upgrades_beside_another(old_postgresql):
    with connected(old_postgresql, writing=False):
        assert run("prune", "--days=0", "--dry-run", database_url=old_postgresql).returncode == 0
        for command in PLAY, PRUNE:
            assert "Stop that program" in run(*command, database_url=old_postgresql).stderr
        said = run(*SERVE, database_url=old_postgresql).stderr.splitlines()[0]
    assert f"upgraded the database {old_postgresql} from format 0007 to" in said


@posix_only
def test_all_that_is_made_is_private(tmp_path):
    url, shared = f"sqlite:///{tmp_path}/new/folder/games", tmp_path / "shared"
    shared.mkdir()
    shared.chmod(0o755)
    usual = os.umask(0o022)
    try:
        with Server(url) as server, server.client() as client:
            Game(client)
            run("backup", str(shared / "backup"), database_url=url)
            modes = {each.name: each.stat().st_mode & 0o777 for each in tmp_path.rglob("*")}
    finally:
        os.umask(usual)
    files = dict.fromkeys(["backup", "games", "games-wal", "games-shm", "games-lock"], 0o600)
    assert modes == files | {"new": 0o700, "folder": 0o700, "shared": 0o755}


@pytest.mark.skipif(sys.platform != "linux", reason="others find the folder by no variable")
def test_the_data_folder_is_made_private_though_it_was_there(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    (folder := tmp_path / "stackpar").mkdir()
    folder.chmod(0o755)
    assert run(*PRUNE).returncode == 0
    assert folder.stat().st_mode & 0o777 == 0o700

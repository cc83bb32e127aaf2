"""The manual's commands for PostgreSQL bring a backup back, also after an upgrade."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from tests.support.calls import Game
from tests.support.command import STACKPAR, environment, run
from tests.support.database import connected
from tests.support.service import Service

MANUAL = (Path(__file__).parents[2] / "docs/operations.md").read_text(encoding="utf-8")
NEWER_RELEASE = """
    CREATE TABLE newer (game bigint REFERENCES games (number));
    UPDATE alembic_version SET version_num = '9999'
"""
# The container's programs are this machine's, and its /tmp is a folder.
COMPOSE = """
docker() {
  case $2 in
    exec) shift 3; "$@" ;;
    cp) cp "${3#database:}" "${4#database:}" ;;
  esac
}
mkdir -p container
"""


def commands_under(heading):
    section = MANUAL.split(f"### {heading}\n")[1].split("\n#")[0]
    return re.findall(r"```sh\n(.*?)```", section, re.DOTALL)


@pytest.fixture
def url(postgres):
    """As hosts and Compose make it: named for its owner."""
    postgres.execute("CREATE ROLE stackpar LOGIN")
    postgres.execute("CREATE DATABASE stackpar OWNER stackpar")
    yield f"postgresql://stackpar@127.0.0.1:{postgres.port}/stackpar"
    postgres.execute("DROP DATABASE stackpar WITH (FORCE)")
    postgres.execute("DROP ROLE stackpar")


@pytest.mark.parametrize("heading", ["PostgreSQL", "Under Compose"])
def test_a_backup_is_restored_over_what_a_newer_release_migrated(postgres, url, tmp_path, heading):
    variables = environment(database_url=f"{url}?pgbouncer=true&sslmode=prefer") | {
        "PATH": f"{postgres.programs}:{Path(STACKPAR[0]).parent}:{os.environ['PATH']}",
        "PGHOST": "127.0.0.1",
        "PGPORT": str(postgres.port),
    }

    def status_of(script):
        command = ["sh", "-ec", COMPOSE + script.replace("/tmp/", "container/")]
        return subprocess.run(command, env=variables, cwd=tmp_path).returncode

    back_up, restore = commands_under(heading)
    with Service(url) as server, server.client() as client:
        game = Game(client)
        game.play("1u")
        assert status_of(back_up) == 0
        game.play("1l")
    postgres.execute(NEWER_RELEASE, url)

    backup = tmp_path / "backup.dump"
    whole = backup.read_bytes()
    backup.write_bytes(whole[:-200])
    assert status_of(restore) != 0
    with connected(url) as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM moves").scalar() == 2

    backup.write_bytes(whole)
    assert [status_of(script) for script in (restore, back_up, restore)] == [0, 0, 0]
    with Service(url) as server, server.client() as game.client:
        game.play("2u")
        assert game.check_history_replays() == ["1u", "2u"]


def test_the_url_for_postgresqls_programs_keeps_all_that_they_know(sqlite_url):
    from psycopg.conninfo import conninfo_to_dict  # Not every platform has its library.

    given = "postgres://me:p@ss w+d@db.example/games?pgbouncer=true&options=-c%20jit%3Doff"
    assert conninfo_to_dict(run("database-url", database_url=given).stdout.strip()) == {
        "user": "me",
        "password": "p@ss w+d",
        "host": "db.example",
        "dbname": "games",
        "options": "-c jit=off",
    }
    assert "stackpar backup" in run("database-url", database_url=sqlite_url).stderr

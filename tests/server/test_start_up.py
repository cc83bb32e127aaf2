import json
import os
import re
import signal
import sqlite3
import subprocess
import sys
from contextlib import ExitStack
from importlib.metadata import version
from pathlib import Path

import pytest
from sqlalchemy import Engine, event

from stackpar import __version__
from stackpar_api.database import dialects
from stackpar_api.database.migrate import connect, describe, migrate
from stackpar_api.settings import Settings
from tests.support.calls import Game, ok, page_files
from tests.support.command import STACKPAR, run
from tests.support.database import connected
from tests.support.marks import posix_only
from tests.support.processes import eventually, free_port
from tests.support.server import Server, refusal, with_patches


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("database_url", "mysql://root:secret@127.0.0.1/games"),
        ("database_url", "games.sqlite3"),
        ("database_url", "sqlite://"),
        ("database_url", "sqlite://folder/games.sqlite3"),
        ("root_path", "C:/Program Files/Git/puzzles-app"),
        ("guests", "perhaps"),
        ("rate_limit", "-1"),
        ("allowed_hosts", "https://games.example"),
        ("cors_origins", "games.example"),
        ("trusted_proxies", "the proxy"),
    ],
)
def test_a_bad_setting_is_one_line(sqlite_url, name, value):
    line = refusal(**{"database_url": sqlite_url, name: value})
    assert line.startswith(f"stackpar: STACKPAR_{name.upper()}: ")
    assert "secret" not in line


def test_a_database_that_cannot_be_used_is_one_line(tmp_path):
    line = refusal(database_url=f"postgres://me:secret@127.0.0.1:{free_port()}/games")
    assert "Cannot use the database postgresql://me:***@127.0.0.1" in line
    assert "secret" not in refusal(database_url=f"postgres://me:a@secret@127.0.0.1:{free_port()}/g")
    (tmp_path / "notes").write_text("These are not games. " * 20)
    assert "not a database" in refusal(database_url=f"sqlite:///{tmp_path}/notes")
    in_a_file = refusal(database_url=f"sqlite:///{tmp_path}/notes/games.sqlite3")
    assert ("already exists" if sys.platform == "win32" else "File exists") in in_a_file


def test_a_database_from_a_newer_release_is_refused_untouched(new_database):
    database_url = new_database()
    url = Settings(database_url=database_url).database
    migrate(url)
    with connected(database_url) as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")

    def contents():
        if url.drivername == "sqlite":
            return Path(describe(url)).read_bytes()
        with connected(database_url) as connection:
            return connection.exec_driver_sql("SELECT xmin, * FROM alembic_version").all()

    before = contents()
    assert "newer release" in refusal(database_url=database_url)
    assert contents() == before


def test_several_servers_can_start_on_an_empty_database_at_once(new_database):
    url = new_database()
    with ExitStack() as stack:
        servers = [stack.push(Server(url).launch()) for _ in range(4)]
        clients = [stack.enter_context(server.until_up().client()) for server in servers]
        game = Game(clients[0])
        assert [ok(client.get(game.path)) for client in clients] == [game.created] * 4


@pytest.mark.skipif(sys.platform == "win32", reason="Windows finds the folder by no variable")
def test_the_default_database_is_in_the_users_data_folder_and_is_named(tmp_path):
    server = Server("")
    server.environment |= {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    with server:
        [database] = tmp_path.rglob("stackpar.sqlite3")
        assert server.log.splitlines()[0].endswith(f"{__version__} stores its games in {database}")
        assert "WARNING" not in server.log


@pytest.mark.parametrize(
    ("host", "any_host"), [("localhost", False), ("::1", False), ("0.0.0.0", True)]
)
def test_beyond_loopback_any_host_name_is_served(host, any_host):
    settings = Settings(database_url="sqlite:///unused", host=host)
    assert (settings.on_loopback, settings.host_patterns == ["*"]) == (not any_host, any_host)


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({}, "INFO Anyone .* only this machine can list"),
        ({"guests": True}, "WARNING Anyone .* list, play and delete"),
        ({"guests": False, "signup_key": "k"}, "with the sign-up key.* Nobody can play without"),
    ],
)
def test_beyond_loopback_the_log_says_who_can_do_what(sqlite_url, settings, said):
    # The name does not resolve, so the server gets as far as this line and listens nowhere.
    ended = run("serve", "--host", "not a host", database_url=sqlite_url, **settings)
    assert re.search(said, ended.stderr)


def test_a_misspelt_setting_stops_the_start(sqlite_url):
    line = refusal(database_url=sqlite_url, signupkey="secret")
    assert (
        line == "stackpar: 'STACKPAR_SIGNUPKEY' is not a setting. Rename it to STACKPAR_SIGNUP_KEY."
    )


def test_the_release_has_one_number(any_server):
    number = version("stackpar")
    assert run("--version").stdout == f"stackpar {number}\n"
    assert f"Stackpar {number} " in any_server.log.splitlines()[0]
    with any_server.client() as client:
        assert ok(client.get("/openapi.json"))["info"]["version"] == number


def test_the_port_comes_from_the_environment_unless_it_is_given(sqlite_url):
    unused = str(free_port())
    server = Server(sqlite_url)
    server.environment["PORT"] = unused
    with server, server.client() as client:
        ok(client.get("/health"))
    server = Server(sqlite_url)
    server.command, server.environment["PORT"] = [*STACKPAR, "serve"], str(server.port)
    with server:
        assert f"running on {server.url}" in server.log


@pytest.mark.parametrize("file", ["Dockerfile", "docker-compose.yml"])
def test_a_health_check_works_as_it_is_written_whatever_proxy_is_set(any_server, file):
    text = (Path(__file__).parents[2] / file).read_text()
    *_, code = json.loads(re.search(r'\[("CMD", )?"python".*', text)[0])
    nowhere = f"http://127.0.0.1:{free_port()}"
    proxies = {"HTTP_PROXY": nowhere, "http_proxy": nowhere, "NO_PROXY": "", "no_proxy": ""}

    def check(port):
        command = [sys.executable, "-c", code.replace(":8000", f":{port}")]
        variables = os.environ | proxies | {"PORT": str(port)}
        return subprocess.run(command, env=variables, capture_output=True).returncode

    assert (check(any_server.port), check(free_port())) == (0, 1)


def test_a_sqlite_that_takes_few_values_is_warned_of(sqlite_url, caplog):
    def as_before_3_32(connection, _record):
        connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 999)

    event.listen(Engine, "connect", as_before_3_32)
    try:
        migrate(Settings(database_url=sqlite_url).database)
    finally:
        event.remove(Engine, "connect", as_before_3_32)
    assert "takes only 999 values" in caplog.text


def test_a_sqlite_that_is_too_old_is_named(sqlite_url):
    old = (
        "import sqlite3; sqlite3.sqlite_version_info, sqlite3.sqlite_version = (3, 29, 0), '3.29.0'"
    )
    assert "has SQLite 3.29.0, and Stackpar needs 3.30" in refusal(old, database_url=sqlite_url)


def test_a_held_write_lock_does_not_delay_a_start_with_nothing_to_migrate(sqlite_url):
    migrate(Settings(database_url=sqlite_url).database)
    with connected(sqlite_url), Server(sqlite_url) as server, server.client() as client:
        assert ok(client.get("/games"))["items"] == []


@posix_only
def test_a_migration_that_waits_for_a_lock_says_so_and_hears_ctrl_c(new_database):
    url = new_database()
    with connect(Settings(database_url=url).database) as rival, ExitStack() as stack:
        dialects.begin_migration(rival)
        interrupted, patient = (stack.push(Server(url).launch()) for _ in range(2))
        eventually(lambda: "waiting for another program to unlock" in interrupted.log)
        os.kill(interrupted.process.pid, signal.SIGINT)
        assert eventually(interrupted.process.poll) == 130
        assert "Traceback" not in interrupted.log
        rival.rollback()
        with patient.until_up().client() as client:
            Game(client)


def test_several_workers_on_sqlite_are_warned_of(sqlite_url):
    with Server(sqlite_url, workers=2) as server:
        assert "WARNING One worker is best on SQLite" in server.log


def test_a_wrong_type_for_scripts_on_this_system_does_not_reach_the_browser(sqlite_url):
    registry = (
        "import mimetypes; [mimetypes.add_type('text/plain', each) for each in ('.js', '.css')]"
    )
    afresh = [sys.executable, "-P", *with_patches(registry)[1:]]  # A fork has done its imports.
    with Server(sqlite_url, command=afresh) as server, server.client() as client:
        ours = f"{page_files(client)}/main.js"
        paths = (ours, "/swagger/swagger-ui-bundle.js", "/swagger/swagger-ui.css")
        types = [client.head(path).headers["content-type"].split(";")[0] for path in paths]
        assert types == ["text/javascript", "text/javascript", "text/css"]

import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from api.database.migrate import describe, migrate
from api.settings import Settings
from tests.support.calls import Game, ok
from tests.support.database import connected
from tests.support.processes import free_port
from tests.support.server import STACKPAR, Server, environment


def refusal(**settings):
    """The one line with which the server declines to start."""
    command = [*STACKPAR, "serve", "--port", str(free_port())]
    ended = subprocess.run(
        command, env=environment(**settings), capture_output=True, text=True, timeout=120
    )
    assert (ended.returncode, ended.stdout) == (1, "")
    [line] = ended.stderr.splitlines()
    return line


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("database_url", "mysql://root:secret@127.0.0.1/games"),
        ("database_url", "games.sqlite3"),
        ("database_url", "sqlite://"),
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
    (tmp_path / "notes").write_text("These are not games. " * 20)
    assert "not a database" in refusal(database_url=f"sqlite:///{tmp_path}/notes")
    assert "File exists" in refusal(database_url=f"sqlite:///{tmp_path}/notes/games.sqlite3")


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


def test_the_default_database_is_in_the_users_data_folder_and_is_named(tmp_path):
    server = Server("")
    server.environment |= {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    with server:
        [database] = tmp_path.rglob("stackpar.sqlite3")
        assert f"Games are stored in {database}" in server.log
        assert "WARNING" not in server.log


@pytest.mark.parametrize(
    ("host", "any_host"), [("localhost", False), ("::1", False), ("0.0.0.0", True)]
)
def test_beyond_loopback_any_host_name_is_served(host, any_host):
    settings = Settings(database_url="sqlite:///unused", host=host)
    assert (settings.on_loopback, settings.host_patterns == ["*"]) == (not any_host, any_host)


def test_guests_beyond_loopback_are_warned_of(sqlite_url):
    # The name does not resolve, so the server gets as far as its warning and listens nowhere.
    command = [*STACKPAR, "serve", "--host", "not a host"]
    ended = subprocess.run(
        command, env=environment(database_url=sqlite_url), capture_output=True, text=True
    )
    assert "WARNING Serving beyond loopback with guests on" in ended.stderr

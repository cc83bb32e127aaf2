"""PostgreSQL as hosts offer it: behind a pooler, and with settings of their own."""

import shutil
import subprocess
import tempfile
from functools import partial
from pathlib import Path

import pytest
from sqlalchemy import make_url

from tests.support.calls import FIRST_SOLUTION, Game, at_once, ok, problem
from tests.support.postgres import UNPRIVILEGED
from tests.support.processes import eventually, find_daemon, free_port, is_listening
from tests.support.server import Server, refusal
from tests.support.service import Service

PGBOUNCER = """
[databases]
* = host=127.0.0.1 port={postgres} user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
"""


@pytest.fixture
def pooler_port(postgres):
    program = find_daemon("pgbouncer") or pytest.skip("PgBouncer is not installed")
    port = free_port()
    with tempfile.TemporaryDirectory(prefix="stackpar-pgbouncer-") as folder:
        config = Path(folder, "pgbouncer.ini")
        config.write_text(PGBOUNCER.format(postgres=postgres.port, port=port))
        if UNPRIVILEGED:
            shutil.chown(folder, UNPRIVILEGED)
        with subprocess.Popen([program, "--quiet", config], user=UNPRIVILEGED) as pooler:
            eventually(lambda: is_listening(port))
            yield port
            pooler.kill()


def sign_up_and_win(server, name="Zoë 王"):
    with server.client() as guest:
        token = ok(guest.post("/players", json={"name": name}), 201)["token"]
    with server.client(token) as player:
        game = Game(player)
        for number, move in enumerate(["3u", "3d"] * 6 + FIRST_SOLUTION):
            ok(game.post("moves", {"Idempotency-Key": str(number)}, move=move))
        assert game.check_history_replays()[-8:] == FIRST_SOLUTION
        assert game.now()["created_at"] == game.created["created_at"]
        assert ok(player.get("/players/me"))["name"] == name


def with_foreign_dates(postgres, url):
    alter = f"ALTER DATABASE {make_url(url).database} SET"
    postgres.execute(f"{alter} DateStyle = 'SQL, DMY'; {alter} TimeZone = 'Asia/Kolkata'")
    return url


def test_a_pooler_in_transaction_mode(postgres, pooler_port):
    url = with_foreign_dates(postgres, postgres.new_database())
    pooled = url.replace(f":{postgres.port}/", f":{pooler_port}/") + "?pgbouncer=true"
    with Server(pooled) as server:
        at_once([partial(sign_up_and_win, server)] * 12)
        assert "ERROR" not in server.log


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "UTF8"])
def test_other_encodings_and_date_styles(postgres, encoding):
    url = postgres.new_database(f"ENCODING '{encoding}' TEMPLATE template0")
    with Service(with_foreign_dates(postgres, url)) as server:
        sign_up_and_win(server)


def test_an_encoding_that_lacks_letters_is_refused_unless_it_already_holds_games(postgres):
    url = postgres.new_database("ENCODING 'LATIN1' TEMPLATE template0")
    assert "its encoding is LATIN1" in refusal(database_url=url)
    released = Path(__file__).parents[1] / "data/released/0001/postgresql.sql"
    postgres.execute(released.read_text(encoding="utf-8"), f"{url}?client_encoding=utf8")
    with Server(url) as server, server.client() as guest:
        assert "WARNING The database should be in UTF8" in server.log
        sign_up_and_win(server, "Zoë")
        refused = problem(guest.post("/players", json={"name": "王"}), 422, "invalid_request")
        assert "not in UTF-8" in refused["detail"]

import os
from contextlib import ExitStack
from itertools import count

import pytest
from hypothesis import HealthCheck, settings

from tests.support.postgres import Postgres, find_programs
from tests.support.server import WITHOUT_TABLES, Server

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")
os.environ |= {f"STACKPAR_{name.upper()}": str(value) for name, value in WITHOUT_TABLES.items()}
pytest.register_assert_rewrite("tests.support.calls", "tests.support.together")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail any test that would be skipped")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"No skips are allowed: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def postgres_programs():
    return find_programs() or pytest.skip("needs PostgreSQL's programs (initdb), on POSIX")


@pytest.fixture(scope="session")
def postgres(postgres_programs):
    with Postgres(postgres_programs) as running:
        yield running


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    """A function that gives the URL of an empty database, for each kind of database."""
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database
    folder, numbers = tmp_path_factory.mktemp("databases"), count()
    return lambda: f"sqlite:///{folder}/{next(numbers)}.sqlite3"


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/games.sqlite3"


@pytest.fixture(scope="session")
def server(new_database):
    """A server that many tests share, on each kind of database."""
    with Server(new_database()) as running:
        yield running
    assert "Traceback" not in running.last_log


@pytest.fixture(scope="session")
def any_server(tmp_path_factory):
    """A shared server for the tests to which the database makes no difference."""
    with Server(f"sqlite:///{tmp_path_factory.mktemp('any')}/games.sqlite3") as running:
        yield running


@pytest.fixture
def guest(server):
    with server.client() as client:
        yield client


@pytest.fixture
def new_player(server, guest):
    """A function that gives a new player's client, which sees no other test's games."""
    with ExitStack() as clients:

        def sign_up(name="Tester"):
            token = guest.post("/players", json={"name": name}).json()["token"]
            return clients.enter_context(server.client(token))

        yield sign_up


@pytest.fixture
def api(new_player):
    return new_player()

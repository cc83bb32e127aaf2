import gc
import os
import signal
from contextlib import ExitStack
from functools import cache
from itertools import count

import pytest
from hypothesis import HealthCheck, settings

from stackpar_puzzles.registry import PUZZLES
from tests.support.command import NO_TABLES, WITHOUT_TABLES
from tests.support.postgres import Postgres, find_programs
from tests.support.server import Server
from tests.support.service import Service

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")
# A developer's own settings must reach neither a service in this process nor a real one.
for variable in [name for name in os.environ if name.startswith("STACKPAR_")]:
    del os.environ[variable]
os.environ |= {f"STACKPAR_{name.upper()}": str(value) for name, value in WITHOUT_TABLES.items()}
for puzzle in PUZZLES.values():
    puzzle.solver.configure(NO_TABLES)
# A background job ignores Ctrl-C, and so would every process that the tests start.
signal.signal(signal.SIGINT, signal.default_int_handler)

pytest.register_assert_rewrite("tests.support.calls", "tests.support.together")

# The fixtures that bring a program beside the tests' own process.
_COSTLY = {"browser", "postgres_programs", "real_servers", "clusters"}
# These groups go first, so that no process is left alone with one at the end.
_LONGEST = {"cluster", "test_schemathesis", "test_pool", "test_outages", "test_crashes"}


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail any test that would be skipped")
    parser.addoption("--quick", action="store_true", help="run only the everyday selection")


def pytest_testnodeready():
    """Compile once, while the workers collect. All at once would outlast a request's patience."""
    for puzzle in PUZZLES.values():
        puzzle.solver.warm_up()


@pytest.hookimpl(tryfirst=True)  # Before xdist reads the groups.
def pytest_collection_modifyitems(config, items):
    def is_wanted(item):
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        on_postgresql = parameters.get("new_database") == "postgresql"
        if on_postgresql and item.get_closest_marker("any_database"):
            return False
        is_slow = on_postgresql or item.get_closest_marker("slow") or _COSTLY & {*item.fixturenames}
        return not (config.getoption("--quick") and (is_slow or item.path.parent.name == "server"))

    items[:] = sorted(filter(is_wanted, items), key=lambda item: _group_of(item) not in _LONGEST)
    for item in items:
        item.add_marker(pytest.mark.xdist_group(_group_of(item)))


def _group_of(item):
    """One process runs a whole group, so that what its tests share is started only once."""
    return "cluster" if "clusters" in item.fixturenames else item.path.stem


def pytest_collection_finish():
    gc.freeze()  # Or the service in this process pays for looking over every test, again and again.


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


@pytest.fixture(scope="session")
def new_sqlite(tmp_path_factory):
    folder, numbers = tmp_path_factory.mktemp("databases"), count()
    return lambda: f"sqlite:///{folder}/{next(numbers)}.sqlite3"


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, new_sqlite):
    """A function that gives the URL of an empty database, for each kind of database."""
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database
    return new_sqlite


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/games.sqlite3"


def _one_for_each_kind_of_database(start):
    """A fixture with a parameter would be made anew each time that the tests change kind."""
    started = []
    with ExitStack() as stack:

        @cache
        def shared(new_database):
            started.append(stack.enter_context(start(new_database())))
            return started[-1]

        yield shared
        assert [each.log for each in started if "Traceback" in each.log] == []


@pytest.fixture(scope="session")
def services():
    yield from _one_for_each_kind_of_database(Service)


@pytest.fixture(scope="session")
def real_servers():
    yield from _one_for_each_kind_of_database(Server)


@pytest.fixture
def server(new_database, services):
    """The service in this process, which many tests share, on each kind of database."""
    return services(new_database)


@pytest.fixture(scope="session")
def any_server(new_sqlite, real_servers):
    """A real server that is shared by the tests to which the database makes no difference."""
    return real_servers(new_sqlite)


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

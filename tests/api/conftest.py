from contextlib import ExitStack
from functools import cache

import pytest

from tests.support.calls import sign_up
from tests.support.server import Server


@pytest.fixture(scope="session")
def clusters():
    with ExitStack() as stack:

        @cache
        def start(new_database):
            url = new_database()
            servers = [Server(url, workers=workers, warm_solver=True) for workers in (2, 1)]
            launched = [stack.push(server.launch()) for server in servers]
            return [server.until_up() for server in launched]

        yield start


@pytest.fixture
def cluster(new_database, clusters):
    """Two workers behind one port, and a second server, so that no race stays in one process."""
    return clusters(new_database)


@pytest.fixture
def clients(cluster):
    """Twenty of one player's."""
    token = sign_up(cluster[0])
    with ExitStack() as stack:
        yield [stack.enter_context(cluster[number % 3 // 2].client(token)) for number in range(20)]

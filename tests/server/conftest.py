from contextlib import ExitStack

import pytest

from tests.support.calls import sign_up
from tests.support.server import Server


@pytest.fixture(scope="module")
def cluster(new_database):
    """Two workers behind one port, and a second server, so that no race stays in one process."""
    url = new_database()
    with Server(url, workers=2) as first, Server(url) as second:
        yield first, second


@pytest.fixture
def clients(cluster):
    """Twenty of one player's."""
    token = sign_up(cluster[0])
    with ExitStack() as stack:
        yield [stack.enter_context(cluster[number % 3 // 2].client(token)) for number in range(20)]

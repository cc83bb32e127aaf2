"""A lecture hall behind one address is served, even when all ask in the same moment."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.calls import Game, ok
from tests.support.processes import eventually
from tests.support.service import Service

pytestmark = pytest.mark.slow
STUDENTS = 300


def test_a_hall_waits_for_its_reviews_and_nobody_is_refused(sqlite_url):
    with Service(sqlite_url, warm_solver=True) as server, server.until_warm().client() as hall:
        games = [Game(hall, seed=str(number)) for number in range(STUDENTS)]
        [solver] = server.solvers()
        solver.suspend()
        with ThreadPoolExecutor(STUDENTS) as threads:
            try:
                asked = [threads.submit(game.post, "review") for game in games]
                eventually(lambda: server.searches_under_way() == STUDENTS)
            finally:
                solver.resume()
            assert all(ok(each.result())["par"]["optimal"] for each in asked)

"""The page loads whole, or says that it has not."""

import pytest
from playwright.sync_api import expect

from tests.support.server import Server
from tests.web.network_failures import bad_gateway, drop
from tests.web.playing import ELSEWHERE, FIRST, button, ready, token_of

pytestmark = pytest.mark.usefixtures("failing_requests")


def test_the_lowest_rate_limit_lets_it_start_and_a_second_visit_loads_no_file(new_page, sqlite_url):
    with Server(sqlite_url, rate_limit=1) as server:
        page = ready(new_page(server=server))
        first_visit = server.log
        page.goto(ELSEWHERE)
        page.goto("/")
        ready(page)
        assert server.log.count("'/web/") == first_visit.count("'/web/") > 0


@pytest.mark.parametrize(
    ("file", "failure"), [("play/state.js", drop), ("boards.css", drop), ("page.css", bad_gateway)]
)
def test_a_missing_file_is_told_of_and_can_be_tried_again(new_page, file, failure):
    page = new_page(ELSEWHERE)
    page.route(f"**/{file}", failure)
    page.goto(FIRST)
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    expect(page.locator("main")).to_be_hidden()
    assert token_of(page) is None
    page.unroute_all()
    button(page, "Try again").click()
    ready(page)

"""Ways for the network to fail, and to get past the page's waiting without waiting."""

import re

from tests.support.processes import eventually

ONE_GAME = re.compile(r"/games/\w+$")


def drop(route):
    route.abort()


def lose_the_answer(route):
    route.fetch()
    route.abort()


def bad_gateway(route):
    route.fulfill(status=502, content_type="text/html", body="<h1>502 Bad Gateway</h1>")


def refuse_the_token(route):
    route.continue_(headers={**route.request.headers, "x-api-key": "unknown"})


def hold(page, pattern):
    """Requests wait in the returned list until the test lets them go."""
    held = []
    page.route(pattern, lambda route: held.append(route))
    return held


def until(page, condition):
    """Playwright hears of the browser's events only while it is being called."""
    eventually(lambda: page.evaluate("true") and condition())


# The page pauses for these times between tries. Its time limits are longer, and stay as they are.
_NO_RETRY_PAUSES = """{
  const later = setTimeout;
  window.setTimeout = (task, delay) => later(task, delay <= 2500 ? 0 : delay);
}"""


def hurry_retries(page):
    page.add_init_script(_NO_RETRY_PAUSES)
    page.evaluate(f"() => {_NO_RETRY_PAUSES}")
    return page


def slow_down(page, milliseconds=250):
    """Every request takes this much longer."""
    conditions = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", {**conditions, "latency": milliseconds})
    return page

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

# A solver that is still compiling can make the first hint slow.
expect.set_options(timeout=60_000)
pytest.register_assert_rewrite("tests.web.playing")
# The first is the same browser without its windows, and opens a page in half the time.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
# One name leads to loopback. Under it the page is no secure context, as on a classroom's network.
NAMES = "MAP classroom.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
OPTIONS = ["--disable-quic", "--no-proxy-server", f"--host-resolver-rules={NAMES}"]


@pytest.fixture(scope="package")
def browser():
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, PROGRAMS)), None)
    if not path:
        pytest.skip("Chromium is not on the PATH, and CHROMIUM does not name it")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=path, args=OPTIONS)
        yield launched
        launched.close()


@pytest.fixture
def errors():
    """What the browser's console complained of. A test that provokes some takes them out."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def failing_requests(errors):
    """For tests in which requests fail. The console may complain of that, and of nothing else."""
    yield
    errors[:] = [line for line in errors if not line.startswith("Failed to load resource")]


@pytest.fixture
def new_page(browser, any_server, errors, request):
    """Opens a page in a fresh browser profile, which may load nothing from beyond loopback.

    Nothing glides, since that takes a second for each turn, unless a test is marked `motion`.
    """
    contexts = []
    motion = "no-preference" if request.node.get_closest_marker("motion") else "reduce"

    def open_page(path="/", server=any_server, **options):
        context = browser.new_context(base_url=server.url, **{"reduced_motion": motion} | options)
        contexts.append(context)
        context.on("console", lambda line: line.type == "error" and errors.append(line.text))
        context.on("weberror", lambda error: errors.append(str(error.error)))

        def note_if_foreign(failed):
            if not failed.url.startswith(("http://127.0.0.1:", "http://classroom.test:")):
                errors.append(f"tried to load {failed.url}")

        context.on("requestfailed", note_if_foreign)
        page = context.new_page()
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

# A solver that is still compiling can make the first hint slow.
expect.set_options(timeout=60_000)
pytest.register_assert_rewrite("tests.web.playing")


@pytest.fixture(scope="module")
def browser():
    path = (
        os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    )
    if not path:
        pytest.skip("Chromium is not on the PATH, and CHROMIUM does not name it")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=path, args=["--disable-quic"])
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
def new_page(browser, any_server, errors):
    """Opens a page in a fresh browser profile, which may load nothing from beyond loopback."""
    contexts = []

    def open_page(path="/", server=any_server, **options):
        context = browser.new_context(base_url=server.url, **options)
        contexts.append(context)
        context.on("console", lambda line: line.type == "error" and errors.append(line.text))
        context.on("weberror", lambda error: errors.append(str(error.error)))

        def refuse(route):
            errors.append(f"tried to load {route.request.url}")
            route.abort()

        context.route(lambda url: not url.startswith("http://127.0.0.1:"), refuse)
        page = context.new_page()
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()

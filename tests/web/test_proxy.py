"""Behind the manual's nginx at its most awkward: under a sub-path, with a password and gzip."""

import re
import subprocess
from base64 import b64encode
from hashlib import sha1
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.calls import FIRST_CARD, Game, ok
from tests.support.processes import eventually, find_daemon, free_port, is_listening
from tests.support.server import Server
from tests.web.playing import (
    answer,
    button,
    expect_message,
    other_action,
)

ROOT_PATH = "/puzzles-app"
LOGIN = {"username": "pupil", "password": "chalk"}
CONFIG = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {{}}
http {{
    access_log access.log;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .;
    scgi_temp_path .;
    server {{
        listen 127.0.0.1:{port};
        auth_basic "Class"; auth_basic_user_file passwords;
        gzip on; gzip_types application/json; gzip_min_length 1;
        {locations}
    }}
}}
"""


@pytest.fixture(scope="module")
def proxy():
    program = find_daemon("nginx") or pytest.skip("nginx is not installed")
    manual = (Path(__file__).parents[2] / "docs" / "operations.md").read_text(encoding="utf-8")
    [locations] = re.findall(r"```nginx\n(.*?)```", manual, re.DOTALL)
    port, digest = free_port(), b64encode(sha1(LOGIN["password"].encode()).digest()).decode()
    with (
        TemporaryDirectory(prefix="stackpar-nginx-") as folder,
        Server(f"sqlite:///{folder}/games.sqlite3", root_path=ROOT_PATH) as server,
    ):
        locations = locations.replace(":8000", f":{server.port}")
        Path(folder, "nginx.conf").write_text(CONFIG.format(port=port, locations=locations))
        Path(folder, "passwords").write_text(f"{LOGIN['username']}:{{SHA}}{digest}\n")
        with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
            eventually(lambda: is_listening(port))
            yield SimpleNamespace(url=f"http://127.0.0.1:{port}", logs=Path(folder).glob)
            nginx.kill()


@pytest.fixture
def client(proxy):
    with httpx.Client(
        base_url=proxy.url + ROOT_PATH, auth=tuple(LOGIN.values()), timeout=120
    ) as opened:
        yield opened


def test_every_path_in_an_answer_leads_somewhere(proxy, client):
    key = {"Idempotency-Key": "once"}
    for _ in range(2):
        made = client.post("/games", json={"puzzle": "hanoi"}, headers=key)
        assert ok(client.get(proxy.url + made.headers["location"])) == made.json()
    signed_up = client.post("/players", json={"name": "Pupil"})
    token = {"X-API-Key": ok(signed_up, 201)["token"]}
    assert (
        ok(client.get(proxy.url + signed_up.headers["location"], headers=token))["name"] == "Pupil"
    )
    refused = ok(client.get("/games/none"), 404)
    assert ok(client.get(proxy.url + refused["type"]))["code"] == "game_not_found"
    assert ok(client.get("/openapi.json"))["servers"] == [{"url": ROOT_PATH}]
    assert ok(client.get("/games/", follow_redirects=True))["items"]
    assert client.put("/games").headers["allow"] == "GET, HEAD, POST"
    assert client.get("/metrics").status_code == 403


def test_share_keys_and_challenge_ids_stay_out_of_the_proxys_logs(proxy, client):
    client.headers["X-API-Key"] = ok(client.post("/players", json={"name": "Maker"}), 201)["token"]
    key = ok(Game(client).post("share"))["key"]
    lesson = {"name": "Lesson", "puzzles": [{"puzzle": "hanoi"}]}
    challenge = ok(client.post("/challenges", json=lesson), 201)["id"]
    for path in (f"/shared/{key}", f"/challenges/{challenge}/results", "/puzzles?_=last"):
        ok(client.get(path))
        assert client.get(path, auth=("pupil", "wrong")).status_code == 401  # An error to nginx.
    logs = list(proxy.logs("*.log"))
    eventually(lambda: all("_=last" in log.read_text() for log in logs))
    assert [re.findall(f"{key}|{challenge}", log.read_text()) for log in logs] == [[], []]


def test_a_tag_that_gzip_made_weak_still_names_its_version(client):
    game = Game(client)
    tag = game.get().headers["etag"]
    assert tag == 'W/"1"'
    statuses = [game.post("reset", {"If-Match": tag}).status_code for _ in range(2)]
    assert statuses == [200, 412]


@pytest.mark.usefixtures("failing_requests")
def test_the_page_wins_and_is_watched(new_page, proxy):
    page = new_page(f"{ROOT_PATH}/?card={FIRST_CARD}", server=proxy, http_credentials=LOGIN)
    expect(page.locator("#par")).to_have_text("8")
    for moves, count in [("1u 1l 2u 2l 1d", "5"), ("0r 1r 2d", "8")]:
        page.locator("#typed-moves").fill(moves)
        page.locator("#typed-moves").press("Enter")
        expect(page.locator("#moves")).to_have_text(count)
    page.reload()
    expect(page.locator("#win")).to_be_visible()
    assert page.url.startswith(f"{proxy.url}{ROOT_PATH}/")

    other_action(page, "Share")
    button(page, "Make a link to watch").click()
    link = page.get_by_label("Link to watch this game").input_value()
    spectator = new_page(link, server=proxy, http_credentials=LOGIN)
    expect_message(spectator, "Solved in 8 moves!")
    button(page, "Done").click()
    button(page, "Reset").click()
    answer(page, "Reset")
    expect_message(spectator, "Watching live: 0 moves")


def test_swagger_ui_calls_as_a_player(new_page, proxy, client):
    player = ok(client.post("/players", json={"name": "Explorer"}), 201)
    page = new_page(f"{ROOT_PATH}/docs", server=proxy, http_credentials=LOGIN)
    link = page.get_by_role("link", name="play on a page")
    assert link.evaluate("link => link.href") == f"{proxy.url}{ROOT_PATH}/"
    page.get_by_role("button", name="Authorize", exact=True).click()
    form = page.locator(".auth-container", has_text="X-API-Key")
    form.get_by_role("textbox").fill(player["token"])
    form.locator("button.authorize").click()
    form.get_by_role("button", name="Close").click()
    page.locator("#operations-tag-players").click()
    block = page.locator("#operations-players-get_me")
    block.locator(".opblock-summary-control").click()
    with page.expect_response(f"{proxy.url}{ROOT_PATH}/players/me") as answered:
        block.get_by_role("button", name="Execute").click()
    assert answered.value.json()["id"] == player["id"]

"""`stackpar challenges`, beside a running server."""

import re

import pytest

from stackpar_api.players.tokens import MAX_TOKENS
from tests.support.calls import ok, sign_up
from tests.support.command import run
from tests.support.service import Service
from tests.support.together import Challenge

pytestmark = pytest.mark.slow


def test_it_lists_the_challenges_and_signs_their_maker_in(new_database):
    url = new_database()
    with Service(url) as server, server.client(sign_up(server, "Ms [b]Zoë")) as maker:
        assert "no challenges" in run("challenges", database_url=url).stderr
        closed, still_open, deleted = (Challenge(maker, name=f"\u202eWeek {n}") for n in "123")
        closed.join(maker)
        ok(closed.change(closed=True))
        maker.delete(deleted.path)
        ok(maker.post("/challenges/daily/items/1/game"), 201)
        listed = run("challenges", database_url=url).stdout
        assert re.sub(r" \d{4}-\d\d-\d\d ", "", listed).splitlines() == [
            f"{closed.id}  Week 1, by Ms [b]Zoë: closed, 1 player",
            f"{still_open.id}  Week 2, by Ms [b]Zoë: open, 0 players",
        ]

        for _ in range(MAX_TOKENS - 1):
            ok(maker.post("/players/me/tokens"), 201)
        for typed in (closed.id.upper(), closed.created["url"], closed.created["code"].lower()):
            link = run("challenges", "--sign-in", typed, "--port=81", database_url=url).stdout
            page, token = link.strip().split("#device/")
            with server.client(token) as browser:
                assert ok(browser.get(closed.path))["mine"]
            assert page == "http://localhost:81/"
        public = run(
            "challenges", "--sign-in", closed.id, database_url=url, public_url="http://a.b"
        )
        assert public.stdout.startswith("http://a.b/#device/sp_")
        for wrong in (deleted.id, "daily", "Week 1"):
            ended = run("challenges", "--sign-in", wrong, database_url=url)
            assert (ended.returncode, ended.stdout) == (1, "")
            assert "No player has made" in ended.stderr


def test_it_makes_no_database(tmp_path):
    ended = run("challenges", database_url=f"sqlite:///{tmp_path}/none.sqlite3")
    assert (ended.returncode, list(tmp_path.iterdir())) == (1, [])
    assert "There is no database at" in ended.stderr

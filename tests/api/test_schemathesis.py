"""Requests generated from the OpenAPI document, with every check that Schemathesis has."""

import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from tests.support.calls import Game, ok, sign_up
from tests.support.postgres import find_programs
from tests.support.server import Server, with_patches
from tests.support.together import Challenge, share

SCHEMATHESIS = Path(sys.executable).with_name("schemathesis")
CONFIG = Path(__file__).with_name("schemathesis.toml")
HOOKS = Path(__file__).with_name("schemathesis_hooks.py")
STREAMS_THAT_END = """
from stackpar_api.sharing import streams
streams._changes = lambda _, seen: dict.fromkeys(seen)
"""


def successes(client):
    counted = r'requests_total{method="(\w+)",route="([^"]+)",status="2.."} (\d+)'
    series = re.findall(counted, client.get("/metrics").text)
    return Counter({(method, route): int(count) for method, route, count in series})


def things_to_name(server, guest):
    """What is spare is for the routes that delete, so that the others keep theirs."""
    token = sign_up(server)
    with server.client(token) as client:
        game, challenges = Game(client), [Challenge(client) for _ in range(3)]
        share(game)
        (played := Game(client)).play("1u 1l 2u 2l 1d")
        for challenge in challenges:
            challenge.join(client)
        return {
            "TOKEN": token,
            "GAME_ID": game.created["id"],
            "PLAYED_GAME": played.created["id"],
            "SHARE_KEY": share(Game(guest)),
            "CHALLENGE_ID": challenges[0].id,
            "PLAYER_ID": ok(client.get("/players/me"))["id"],
            "SPARE_ENTRY": challenges[1].id,
            "SPARE_CHALLENGE": challenges[2].id,
            "SPARE_GAME": Game(client).created["id"],
            "SPARE_TOKEN": ok(client.post("/players/me/tokens"), 201)["id"],
            "SPARE_PLAYER": sign_up(server),
        }


@pytest.mark.slow
def test_schemathesis_finds_nothing(request, sqlite_url, tmp_path):
    """On PostgreSQL where there is one, since it refuses more input than SQLite does."""
    url = request.getfixturevalue("postgres").new_database() if find_programs() else sqlite_url
    with (
        Server(url, command=with_patches(STREAMS_THAT_END), rate_limit=0) as server,
        server.client() as guest,
    ):
        things, before = things_to_name(server, guest), successes(guest)
        run = subprocess.run(
            [SCHEMATHESIS, "--config-file", CONFIG, "run", f"{server.url}/openapi.json", "-call"],
            env={**os.environ, **things, "SCHEMATHESIS_HOOKS": str(HOOKS), "PYTHONUTF8": "1"},
            cwd=tmp_path,
            capture_output=True,
            encoding="utf-8",
        )
        assert run.returncode == 0, run.stdout + run.stderr
        assert "Traceback" not in server.log
        print(run.stdout)

        # Many routes may refuse what the schema allows, so refusing everything must not pass.
        succeeded, paths = successes(guest) - before, ok(guest.get("/openapi.json"))["paths"]
        operations = [(method.upper(), path) for path in paths for method in paths[path]]
        assert [each for each in operations if not succeeded[each]] == []

"""Requests generated from the OpenAPI document, with every check that Schemathesis has."""

import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from tests.support.calls import Game, ok
from tests.support.postgres import find_programs
from tests.support.server import Server, with_patches
from tests.support.together import Challenge

SCHEMATHESIS = Path(sys.executable).with_name("schemathesis")
CONFIG = Path(__file__).with_name("schemathesis.toml")
HOOKS = Path(__file__).with_name("schemathesis_hooks.py")


def only(names):
    return [f"--include-operation-id={name}" for name in names]


# These take away what the others need, so they have runs of their own.
REMOVALS = [["remove_entrant"], ["delete_game", "delete_challenge", "delete_token"], ["delete_me"]]
SELECTIONS = [
    [f"--exclude-operation-id={name}" for names in REMOVALS for name in names],
    *map(only, REMOVALS),
]
# Of all input, only a number past 64 bits troubles SQLite and not PostgreSQL. These hand one on.
WITH_NUMBERS = ["list_games", "list_moves", "list_attempts", "list_challenges", "list_results"]
WITH_NUMBERS += ["join_challenge"]
STREAMS_THAT_END = (
    "from api.sharing import streams; streams._changes = lambda _, seen: dict.fromkeys(seen)"
)


def successes(client):
    counted = r'requests_total{method="(\w+)",route="([^"]+)",status="2.."} (\d+)'
    series = re.findall(counted, client.get("/metrics").text)
    return Counter({(method, route): int(count) for method, route, count in series})


@pytest.mark.slow
def test_schemathesis_finds_nothing(new_database, tmp_path):
    server = Server(new_database(), command=with_patches(STREAMS_THAT_END), rate_limit=0)
    does_all = server.database_url.startswith("postgresql") or not find_programs()
    with server, server.client() as guest:
        token = ok(guest.post("/players", json={"name": "Fuzzer"}), 201)["token"]
        with server.client(token) as client:
            game, challenge = Game(client), Challenge(client)
            ok(game.post("share"))
            challenge.join(client)
            things = {
                "GAME_ID": game.created["id"],
                "SHARE_KEY": ok(Game(guest).post("share"))["key"],
                "CHALLENGE_ID": challenge.id,
                "PLAYER_ID": ok(client.get("/players/me"))["id"],
                "TOKEN_ID": ok(client.post("/players/me/tokens"), 201)["id"],
            }
        command = [SCHEMATHESIS, "--config-file", CONFIG, "run", f"{server.url}/openapi.json"]
        command += ["--checks", "all", "--header", f"Authorization: Bearer {token}"]
        before = successes(guest)
        for selection in SELECTIONS if does_all else [only(WITH_NUMBERS)]:
            run = subprocess.run(
                [*command, *selection],
                env={**os.environ, **things, "SCHEMATHESIS_HOOKS": str(HOOKS), "PYTHONUTF8": "1"},
                cwd=tmp_path,
                capture_output=True,
                encoding="utf-8",
            )
            assert run.returncode == 0, run.stdout + run.stderr
        assert "Traceback" not in server.log
        # Many routes may refuse what the schema allows, so refusing everything must not pass.
        succeeded = successes(guest) - before
        paths = ok(guest.get("/openapi.json"))["paths"]
        operations = [
            (method.upper(), path)
            for path in paths
            for method, operation in paths[path].items()
            if does_all or operation["operationId"] in WITH_NUMBERS
        ]
        assert [each for each in operations if not succeeded[each]] == []

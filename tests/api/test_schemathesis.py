"""Requests generated from the OpenAPI document, with every check that Schemathesis has."""

import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

from tests.support.calls import Game, ok
from tests.support.server import Server

SCHEMATHESIS = Path(sys.executable).with_name("schemathesis")
CONFIG = Path(__file__).with_name("schemathesis.toml")
# These two take away what the others need, so each has a run of its own.
SELECTIONS = [
    ["--exclude-operation-id", "delete_game", "--exclude-operation-id", "delete_me"],
    ["--include-operation-id", "delete_game"],
    ["--include-operation-id", "delete_me"],
]


def successes(client):
    counted = r'requests_total{method="(\w+)",route="([^"]+)",status="2.."} (\d+)'
    series = re.findall(counted, client.get("/metrics").text)
    return Counter({(method, route): int(count) for method, route, count in series})


def test_schemathesis_finds_nothing(new_database, tmp_path):
    with Server(new_database(), rate_limit=0) as server, server.client() as guest:
        token = ok(guest.post("/players", json={"name": "Fuzzer"}), 201)["token"]
        with server.client(token) as client:
            game_id = Game(client).created["id"]
        command = [SCHEMATHESIS, "--config-file", CONFIG, "run", f"{server.url}/openapi.json"]
        command += ["--checks", "all", "--header", f"Authorization: Bearer {token}"]
        before = successes(guest)
        for selection in SELECTIONS:
            run = subprocess.run(
                [*command, *selection],
                env={**os.environ, "GAME_ID": game_id, "PYTHONUTF8": "1"},
                cwd=tmp_path,
                capture_output=True,
                encoding="utf-8",
            )
            assert run.returncode == 0, run.stdout + run.stderr
        assert "Traceback" not in server.log
        # Many routes may refuse what the schema allows, so refusing everything must not pass.
        succeeded = successes(guest) - before
        paths = ok(guest.get("/openapi.json"))["paths"]
        operations = [(method.upper(), path) for path in paths for method in paths[path]]
        assert [each for each in operations if not succeeded[each]] == []

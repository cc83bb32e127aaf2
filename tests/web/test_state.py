"""The page's state and words, which `node --test` checks against a real server with no browser."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    "file", sorted(Path(__file__).with_name("state").glob("*.test.mjs")), ids=lambda file: file.name
)
def test_state(any_server, file):
    node = shutil.which("node") or pytest.skip("needs Node.js")
    variables = os.environ | {"SERVER_URL": any_server.url}
    ended = subprocess.run([node, "--test", file], env=variables, capture_output=True, text=True)
    assert ended.returncode == 0, ended.stdout + ended.stderr

"""The installed package works away from the checkout."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.calls import Game, ok
from tests.support.server import Server

ROOT = Path(__file__).parents[2]


def wheel(folder):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder],
        cwd=ROOT,
        check=True,
    )
    return next(folder.glob("*.whl"))


def repository(_folder):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    return f"git+{ROOT.as_uri()}" if (ROOT / ".git").exists() else pytest.skip("not a git checkout")


@pytest.mark.parametrize("source", [wheel, repository])
def test_an_install_serves_with_its_own_migrations_tables_and_page(tmp_path, sqlite_url, source):
    site = tmp_path / "site"
    offline = ["--no-deps", "--no-index", "--no-build-isolation"]
    subprocess.run(
        [sys.executable, "-m", "pip", "install", *offline, "--target", site, source(tmp_path)],
        check=True,
    )
    assert (site / "api/database/migrations/env.py").exists()
    assert not (site / "alembic").exists()
    server = Server(sqlite_url, command=[str(site / "bin/stackpar"), "serve"])
    server.environment["PYTHONPATH"] = str(site)
    server.environment.pop("COVERAGE_PROCESS_CONFIG", None)  # These are copies of the source.
    (site / "api/web/only-here.txt").write_text("installed")
    with server, server.client() as client:
        assert client.get("/web/only-here.txt").text == "installed"
        assert ok(Game(client).post("hint"))["moves_left"] == 8
        assert [client.get(path).status_code for path in ("/", "/docs", "/openapi.json")] == [
            200
        ] * 3

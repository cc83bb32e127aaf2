"""The installed package works away from the checkout, and beside a user's own code."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.calls import Game, page_files
from tests.support.server import Server

ROOT = Path(__file__).parents[2]
USERS_FOLDERS = ("api", "cli", "models", "puzzles")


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


@pytest.fixture
def project(tmp_path):
    """A user's, with folders that have no `__init__.py`, and so give way to any package."""
    for name in USERS_FOLDERS:
        (tmp_path / "project" / name).mkdir(parents=True)
        (tmp_path / "project" / name / "planner.py").touch()
    return tmp_path / "project"


@pytest.mark.parametrize("source", [wheel, repository])
def test_an_install_takes_only_its_own_names_and_serves(tmp_path, sqlite_url, source, project):
    site = tmp_path / "site"
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--no-compile"]
    subprocess.run(
        [sys.executable, "-m", "pip", "install", *offline, "--target", site, source(tmp_path)],
        check=True,
    )
    installed = [*site.iterdir(), *(site / "bin").iterdir()]
    assert [each.name for each in installed if not each.name.startswith("stackpar")] == ["bin"]
    assert (site / "stackpar_api/database/migrations/env.py").exists()
    server = Server(sqlite_url, command=[str(site / "bin/stackpar"), "serve"])
    server.environment["PYTHONPATH"] = os.pathsep.join(map(str, (project, site)))
    server.environment.pop("COVERAGE_PROCESS_CONFIG", None)  # These are copies of the source.
    (site / "stackpar_api/web/only-here.txt").write_text("installed")
    with server, server.client() as client:
        assert client.get(f"{page_files(client)}/only-here.txt").text == "installed"
        assert Game(client).created["par"]["length"] == 8
        assert {client.get(path).status_code for path in ("/", "/docs", "/openapi.json")} == {200}


def test_an_editable_install_hides_none_of_a_users_folders(project):
    modules = ["stackpar_cli.main", "stackpar_api.app", *(f"{x}.planner" for x in USERS_FOLDERS)]
    subprocess.run([sys.executable, "-c", f"import {', '.join(modules)}"], cwd=project, check=True)

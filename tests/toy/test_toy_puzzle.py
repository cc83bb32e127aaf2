"""A third puzzle that is added by the manual's steps alone passes the conformance test."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.manual import manuals_code

pytestmark = pytest.mark.slow

TOY, ROOT = Path(__file__).parent, Path(__file__).parents[2]


def add_the_toy(folder):
    """Packages that hold the new and the edited files, and find all others in the checkout."""
    for root in ("models", "puzzles"):
        package = f"stackpar_{root}"
        shutil.copytree(TOY / package, folder / package)
        rest = f"__path__.append({str(ROOT / root / package)!r})\n"
        (folder / package / "__init__.py").write_text(rest, encoding="utf-8")
    edits = manuals_code("## Adding a puzzle", "diff")
    for name, lines in re.findall(r"^--- (.*)\n((?:[ +].*\n)+)", edits, re.MULTILINE):
        source = (ROOT / name).read_text(encoding="utf-8")
        for after, added in re.findall(r"^ (.*\n)\+(.*\n)", lines, re.MULTILINE):
            assert source.count(after) == 1, f"{name} has no one line {after!r}"
            source = source.replace(after, after + added)
        (folder / name.partition("/")[2]).write_text(source, encoding="utf-8")


def test_every_feature_works_for_a_third_puzzle(tmp_path):
    add_the_toy(tmp_path)
    variables = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (tmp_path, ROOT)))}
    variables.pop("PYTEST_ADDOPTS", None)
    variables.pop("COVERAGE_PROCESS_CONFIG", None)  # Some of the source is a copy.
    command = [sys.executable, "-P", "-m", "pytest", "--override-ini=pythonpath="]
    ended = subprocess.run(
        [*command, "tests/puzzles/test_conformance.py", "-k", "swaps and not page"],
        cwd=ROOT,
        env=variables,
        capture_output=True,
        errors="replace",
    )
    assert ended.returncode == 0, ended.stdout + ended.stderr

"""`stackpar tasks`, and the loop that the page on tasks shows."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from typer.testing import CliRunner

from stackpar_cli.main import app
from tests.support.calls import ok
from tests.support.command import STACKPAR, environment

PAGE = (Path(__file__).parents[2] / "docs/tasks.md").read_text(encoding="utf-8")


def tasks(*arguments, status=0):
    ended = CliRunner().invoke(app, ["tasks", *arguments], catch_exceptions=False)
    assert ended.exit_code == status, ended.output
    return [json.loads(line) for line in ended.stdout.splitlines()], ended.stderr


@pytest.mark.any_database
def test_it_deals_what_the_server_deals(guest):
    query = "puzzle=hanoi&blocks=5&pegs=4&count=7&min_par=3&max_par=9&seed=Zoë"
    flags = [f"--{each.replace('_', '-')}" for each in query.split("&")]
    assert tasks(*flags) == tasks(*flags[1:]) == (ok(guest.get(f"/tasks?{query}"))["items"], "")


def test_a_chosen_seed_is_printed_apart_and_deals_the_same_again(tmp_path):
    rows, note = tasks()
    seed, file = re.search(r"The seed is (\w+)\.", note)[1], tmp_path / "tasks.jsonl"
    assert tasks("--seed", seed, "-o", str(file)) == ([], "")
    assert [json.loads(line) for line in file.read_bytes().splitlines()] == rows
    assert [row["setup"]["puzzle"] for row in rows] == ["abacostack"] * 10


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--blocks 13 --pegs 4", "--blocks: Must be less than or equal to 12 on 4 pegs."),
        ("--blocks 3 --stacks 3", "--stacks: This is for abacostack, and not for hanoi."),
        ("--count 0", "--count: Must be greater than or equal to 1."),
        ("--blocks 1 --count 3", "--count: There are only 2 such tasks."),
        ("--min-par 30 --max-par 20", "--min-par: Must not be above --max-par, which is 20."),
        ("--seed 1 -o nowhere/tasks.jsonl", "Cannot write nowhere"),
    ],
)
def test_a_bad_option_is_named(arguments, message):
    rows, errors = tasks(*arguments.split(), status=2)
    assert rows == []
    assert errors.startswith(f"stackpar: {message}")


@pytest.mark.slow
def test_the_pages_loop_prints_what_is_shown(tmp_path):
    if not shutil.which("sh"):
        pytest.skip("needs sh")
    loop = PAGE.partition("## Score a planner")[2].partition("\n## ")[0]
    blocks = re.findall(r"```(\w+)\n(.*?)```", loop, re.DOTALL)
    [planner], [shown] = (
        [code for kind, code in blocks if kind == each] for each in ("python", "text")
    )
    (tmp_path / "planner.py").write_text(planner, encoding="utf-8")
    script = "".join(code for kind, code in blocks if kind == "sh")
    path = f"{Path(STACKPAR[0]).parent}{os.pathsep}{os.environ['PATH']}"
    ended = subprocess.run(
        ["sh", "-ec", script],
        env=environment() | {"PATH": path},
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert (ended.stdout.strip(), ended.stderr) == (shown.strip(), "")

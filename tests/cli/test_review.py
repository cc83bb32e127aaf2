"""`stackpar review`, and its page in the docs."""

import csv
import json
import os
import re
import shutil
import subprocess
from io import StringIO
from pathlib import Path

import pytest
from typer.testing import CliRunner

from cli.main import app
from puzzles.registry import PUZZLES
from tests.support.calls import FIRST_CARD, ok
from tests.support.command import STACKPAR, environment
from tests.support.marks import posix_only
from tests.support.shortcut import BEATABLE_CARD, SHORTCUT

PAGE = (Path(__file__).parents[2] / "docs/reviews.md").read_text(encoding="utf-8")
TWO_BLOCKS = "Türme von Hanoi\r\nA → B\r\nA → C\r\nB → C\r\n"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def review(*arguments, status, typed=None):
    ended = CliRunner().invoke(app, ["review", *arguments], input=typed, catch_exceptions=False)
    assert ended.exit_code == status, ended.output
    return ended.stderr if status == 2 else ended.stdout_bytes.decode("utf-8")


def write(files):
    for name, content in files.items():
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return list(files)


def rows_of(text):
    return list(csv.DictReader(StringIO(text.removeprefix("\ufeff"))))


def test_files_in_each_encoding_are_solved():
    encodings = ("utf-8", "utf-8-sig", "utf-16", "utf-16-be")
    files = {name: TWO_BLOCKS.encode(name) for name in encodings}
    files["cp1252"] = TWO_BLOCKS.replace("→", "->").encode("cp1252")
    assert "Solved: 5 of 5." in review("--blocks=2", *write(files), status=0)


def test_a_bad_file_does_not_stop_the_rest():
    files = {"binary": b"PK\3\4\0\0\xff", "huge": b" " * (8 * 2**20 + 1), "long": "01 " * 100_001}
    files |= {"empty": "", "short": "Title\n0>1\nDone", "from one": "1>3", "good": TWO_BLOCKS}
    lines = review("--blocks=2", "missing", *write(files), status=1).splitlines()
    causes = ["Cannot read", "not plain text", "larger than 8 MiB", "100,000 moves", "no moves"]
    causes += [
        "2 moves from the goal. Passed over line 3, 'Done', and 1 more.",
        "--first-peg",
        "yes",
    ]
    assert [
        cause for cause, line in zip(causes, lines[1:9], strict=True) if cause not in line
    ] == []
    assert lines[-1] == "Solved: 1 of 8."


def test_a_refusal_mentions_what_was_passed_over_before_it():
    text = review("--blocks=2", typed="zero to one\n1>2\nDone", status=1)
    assert "Line 2: 1>2: peg 1 is empty. Passed over line 1, 'zero to one'.\n" in text


def test_standard_input_and_the_options_of_a_tower():
    options = ["--start", "[[2],[1],[]]", "--target-peg=0", "--first-peg=1"]
    assert "Solved: 1 of 1." in review(*options, typed="2 1", status=0)


def test_the_json_is_the_services_review(any_server):
    moves = "Solution\n1u 1d 1u 1l\n2u 2x"
    [item] = json.loads(review("--card", FIRST_CARD, "--json", typed=moves, status=1))
    with any_server.client() as guest:
        body = {"puzzle": "abacostack", "card": FIRST_CARD, "moves": moves}
        assert item == {"file": "-", "error": None} | ok(guest.post("/reviews", json=body))


def test_text_stays_text_in_the_csv():
    files = write({"=1+1 é.txt": "0>2\n2>1\n@SUM(1)\n0>2"})
    text = review("--blocks=2", "--csv", *files, "missing", status=1)
    assert (text[0], text.count("\r\n"), text.count("\r")) == ("\ufeff", 3, 3)
    row, missing = rows_of(text)
    assert list(row.values())[:-1] == [
        *("'=1+1 é.txt", "false", "2", "3", "1", "1", "0>1", "2", "true"),
        *("0", "3", "'@SUM(1)", "malformed_move"),
    ]
    assert (missing["solved"], missing["reason"]) == ("false", "bad_file")
    assert review("--blocks=2", "--csv", *files, "missing", "-o", "marks.csv", status=1) == ""
    assert Path("marks.csv").read_bytes() == text.encode()


@posix_only
def test_text_stays_text_in_the_table():
    text = review("--blocks=2", *write({"[red]\x1b[2J\n": "0>1\n[bold]\a\n0>2"}), status=1)
    assert r"[red]\x1b[2J\n  no" in text
    assert r"Line 2: '[bold]\x07' is not a move" in text


def test_all_files_are_scored_against_one_par():
    files = write({"nothing": "", "shortcut": " ".join(SHORTCUT)})
    options = ["--card", BEATABLE_CARD, "--seconds=0.1", *files]
    first, second = rows_of(review(*options, "--csv", status=1))
    assert int(first["par"]) == int(second["par"]) <= len(SHORTCUT)
    assert int(first["lost"]) == int(first["moves_left"]) - int(first["par"])


def test_what_is_not_proven_is_marked():
    text = review("--card=EEEE-DDDD-CCCC-BBBB-AAAA", "--seconds=0.1", typed="1u", status=1)
    assert re.search(r"-  +no +1 +\d+\? +\d+\? .*\? marks the best known", text, re.DOTALL), text


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "Say what"),
        ("--puzzle abacostack", "needs --card"),
        ("--card AB-BA --blocks 3", "--blocks is not for"),
        ("--card AA-AB", "A 2x2 card"),
        ("--blocks 0", "--blocks: Must"),
        ("--start tower", "in JSON"),
        ("--card AB-BA --start {}", "--start lacks"),
        ("--blocks 3 --csv --json", "not both"),
        ("--blocks 3 a.txt -o a.txt", "one of the files"),
        ("--blocks 3 -o nowhere/marks.csv", "Cannot write"),
    ],
)
def test_a_wrong_option_is_named(options, cause):
    assert cause in review(*options.split(), status=2)


def test_the_examples_in_the_docs_print_what_is_shown(any_server):
    if not (shutil.which("curl") and shutil.which("sh")):
        pytest.skip("needs curl and sh")
    path = f"{Path(STACKPAR[0]).parent}{os.pathsep}{os.environ['PATH']}"
    examples = re.findall(r"```sh\n(.*?)```\n\n```text\n(.*?)```", PAGE, re.DOTALL)
    assert len(examples) == PAGE.count("```sh")
    for script, shown in examples:
        command = ["sh", "-ec", script.replace("localhost:8000", f"localhost:{any_server.port}")]
        printed = subprocess.check_output(command, env=environment() | {"PATH": path}, text=True)
        assert printed.strip() == shown.strip()


@pytest.mark.parametrize(("name", "move"), [("AbacoStack", "1u"), ("Hanoi", "0>2")])
def test_the_forms_in_the_docs_are_read(name, move):
    rows = "".join(re.findall(rf"^\| {name}\b.*", PAGE, re.MULTILINE))
    read_move = PUZZLES[name.lower()].read_move
    assert {str(read_move(form)) for form in re.findall("`(.*?)`", rows)} == {move}

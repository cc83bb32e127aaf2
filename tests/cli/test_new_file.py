"""`--output` destroys nothing, and leaves no half file."""

import os
from pathlib import Path

import pytest
from typer.testing import CliRunner

from stackpar_cli.main import app
from tests.support.marks import posix_only

WIN = "0>1 0>2 1>2"
TASKS, REVIEW = "tasks --blocks 2 --count 1", "review --blocks 2 --csv"
ROWS = "review --blocks 2 --jsonl --rows rows"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("class").mkdir()
    texts = {"class/ada.txt": WIN, "rows": f'{{"moves": "{WIN}"}}', "notes": "Mine"}
    for name, text in texts.items():
        Path(name).write_text(text)
    return everything()


def everything():
    return {str(each): each.is_file() and each.read_bytes() for each in Path().rglob("*")}


def status_of(command):
    return CliRunner().invoke(app, command.split()).exit_code


@pytest.mark.parametrize("command", [TASKS, f"{REVIEW} class", ROWS])
def test_a_file_is_replaced_only_by_force(files, command):
    assert (status_of(f"{command} -o notes"), everything()) == (2, files)
    assert status_of(f"{command} -o notes --force") == 0
    assert everything().keys() == files.keys()
    assert b"par" in Path("notes").read_bytes()


@pytest.mark.parametrize(
    "command",
    [
        f"{REVIEW} class/ada.txt -o class/../class/ada.txt",
        f"{REVIEW} class -o class/ada.txt",
        f"{ROWS} -o rows",
        f"{ROWS} --field wrong -o notes",
        f"{ROWS} --field wrong -o new",
        "tasks --blocks 99 -o notes",
        TASKS,
    ],
)
def test_force_replaces_no_input_and_a_failed_run_nothing(files, command):
    assert (status_of(f"{command} --force"), everything()) == (2, files)


@posix_only
def test_a_device_a_link_and_a_files_rights_stay():
    Path("link").symlink_to("notes")
    Path("notes").chmod(0o640)
    assert [status_of(f"{TASKS} -o {each}") for each in (os.devnull, "link --force")] == [0, 0]
    assert (Path("link").is_symlink(), Path("notes").stat().st_mode & 0o777) == (True, 0o640)
    assert "hanoi" in Path("notes").read_text()

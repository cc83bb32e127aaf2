"""The page on reviews: its recipes print what it shows, and its forms are read."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from select import select

import pytest

from stackpar_puzzles.abacostack import notation as abacostack
from stackpar_puzzles.hanoi import notation as hanoi
from tests.support.calls import FIRST_CARD
from tests.support.command import STACKPAR, environment, rest_of_screen
from tests.support.marks import posix_only
from tests.support.review_command import review

PAGE = (Path(__file__).parents[3] / "docs/reviews.md").read_text(encoding="utf-8")
CARD, TOWER = ["abacostack", f"--card={FIRST_CARD}"], ["hanoi", "--blocks=2"]


def test_the_recipes_print_what_is_shown(any_server):
    if not (shutil.which("curl") and shutil.which("sh")):
        pytest.skip("needs curl and sh")
    path = f"{Path(STACKPAR[0]).parent}{os.pathsep}{os.environ['PATH']}"
    examples = re.findall(r"```sh\n(.*?)```\n\n```text\n(.*?)```", PAGE, re.DOTALL)
    assert len(examples) == PAGE.count("```sh")
    for script, shown in examples:
        command = ["sh", "-ec", script.replace("localhost:8000", f"localhost:{any_server.port}")]
        ended = subprocess.run(
            command, env=environment() | {"PATH": path}, capture_output=True, text=True, check=True
        )
        assert (ended.stdout.strip(), ended.stderr) == (shown.strip(), "")


@pytest.mark.parametrize(("name", "move"), [("AbacoStack", "1u"), ("Hanoi", "0>2")])
def test_the_forms_are_read(name, move):
    rows = "".join(re.findall(rf"^\| {name}\b.*", PAGE, re.MULTILINE))
    read_move = {"AbacoStack": abacostack, "Hanoi": hanoi}[name].read_move
    assert {str(read_move(form)) for form in re.findall("`(.*?)`", rows)} == {move}


def screen_of(arguments, lines, database_url):
    """Of a game on a terminal, which shows each line after the prompt that asked for it."""
    ours, theirs = os.openpty()
    command, screen = [*STACKPAR, "play", *arguments], b""
    variables = environment(database_url=database_url, warm_solver=False) | {"TERM": "xterm"}
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=variables):
        os.close(theirs)
        for line in lines:
            typed_at = len(screen)
            while not screen[typed_at:].endswith((b"]: ", b"peg? ")):
                assert select([ours], [], [], 60)[0], screen
                screen += os.read(ours, 4096)
            os.write(ours, f"{line}\n".encode())
        screen += rest_of_screen(ours)
    os.close(ours)
    return screen


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize(
    ("game", "lines"),
    [
        (CARD, ["1u 1l", "u", "2u 2l 1d 0r 1r", "r", "1u 1l 2u 2l 1d", "0r 1r 2d", "n"]),
        (CARD, ["1u 1l 2u 2l 1d 0r", "0r 1r 2d", "n"]),
        (CARD, ["1u 1u", "1l 2u 2l 1d 0r", "1r 2d", "n"]),
        (TOWER, ["1>2", "0>1", "0>2", "B to C", "n"]),
    ],
)
def test_a_game_that_was_copied_from_the_screen_is_not_solved(game, lines, sqlite_url):
    screen = screen_of(game, lines, sqlite_url)
    assert b"Congratulations" in screen
    report = review(game[1], typed=screen, status=1)
    assert (" unreadable " in report, "refused or taken back" in report) == (True, True)

"""The terminal game on a real terminal, and under Ctrl-C."""

import os
import signal
import subprocess

import psutil
import pytest

from tests.support.calls import FIRST_CARD
from tests.support.command import STACKPAR, environment, rest_of_screen
from tests.support.processes import eventually

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(os.name != "posix", reason="needs POSIX terminals and signals"),
]

PROMPT = "Enter your move(s) [Q for quit and R to reset]: "


@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_colour_and_a_spinner_and_ctrl_c_leaves_cleanly(sqlite_url, no_color):
    ours, theirs = os.openpty()
    variables = environment(database_url=sqlite_url) | {"TERM": "xterm", "NO_COLOR": no_color}
    command = [*STACKPAR, "play", "--card", FIRST_CARD]
    with subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, env=variables
    ) as game:
        os.close(theirs)
        os.write(ours, b"h\n")
        screen = b""
        while screen.count(PROMPT.encode()) < 2:
            screen += os.read(ours, 4096)
        game.send_signal(signal.SIGINT)
        screen += rest_of_screen(ours)
    os.close(ours)
    assert (game.returncode, b"--resume" in screen, b"Traceback" in screen) == (130, True, False)
    assert (b"\x1b[1;31mA" in screen, b"Thinking" in screen) == (not no_color, not no_color)


def test_ctrl_c_does_not_wait_for_a_search(sqlite_url):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [*STACKPAR, "play", "--card", FIRST_CARD]
    with subprocess.Popen(command, env=environment(database_url=sqlite_url), **pipes) as game:
        while b"0 moves" not in game.stdout.readline():
            pass
        [solver] = eventually(psutil.Process(game.pid).children)
        solver.suspend()
        game.stdin.write(b"h\n")
        game.stdin.flush()
        while PROMPT.encode() not in game.stdout.readline():
            pass
        with pytest.raises(subprocess.TimeoutExpired):
            game.wait(1)
        game.send_signal(signal.SIGINT)
        try:
            screen, errors = game.communicate(timeout=60)
        finally:
            game.kill()
    assert (game.returncode, b"--resume" in screen, errors) == (130, True, b"")

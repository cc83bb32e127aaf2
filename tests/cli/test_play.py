"""The terminal game, driven as a real process."""

import os
import pty
import re
import signal
import subprocess
from contextlib import suppress
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from threading import Thread

import psutil
import pytest

from tests.support.calls import FIRST_CARD, THREE_BLOCKS, Game, ok
from tests.support.processes import eventually, free_port
from tests.support.server import STACKPAR, environment

PROMPT = "Enter your move(s) [Q for quit and R to reset]: "


@pytest.fixture
def play(sqlite_url):
    def run(*arguments, lines=(), status=0):
        typed = "".join(f"{line}\n" for line in lines).encode(errors="surrogateescape")
        ended = subprocess.run(
            [*STACKPAR, "play", *arguments],
            input=typed,
            env=environment(database_url=sqlite_url),
            capture_output=True,
            timeout=300,
        )
        assert ended.returncode == status, ended.stderr
        assert b"\x1b" not in ended.stdout
        assert status or not ended.stderr
        return (ended.stderr if status else ended.stdout).decode()

    return run


def in_order(text, *parts):
    return re.search(".*".join(map(re.escape, parts)), text, re.DOTALL)


def test_a_whole_game_of_abacostack_with_bad_input_on_the_way(play):
    lines = ["u", "", "[bold]\udcff", ",", "1u 1u 2u", "R", "3U", "U", "1u 1l 2u 2l 1d 0r 1r", "h"]
    text = play("--card", FIRST_CARD, lines=[*lines, "0r 1r 2d", "maybe", "y", "q"])
    assert in_order(
        text,
        "Par is 8.",
        "0 1 2 3 4\n. . . . .      card\n| A B C |    |B A C|",
        PROMPT,
        "Cannot undo",
        "You can play: 1u 2u 3u",
        "'[bold]\ufffd' is not a move",
        "1u: position 1 already holds a bead.\nNot played after it: 2u",
        "1 move\n",
        "0 moves\n",
        "Took back 3u",
        "Only 5 moves at a time; ignored: 0r 1r",
        "Hint: 0r (3 moves to go)",
        "Congratulations!",
        "| B A C |    |B A C|",
        "You solved it in 8 moves. Par is 8.",
        "another card? [Y/N]",
        "Please answer Y or N",
        "0 moves\n",
        "Goodbye",
    ), text
    assert "Number of stacks" not in text


def test_the_size_is_asked_until_it_is_one_on_offer(play):
    text = play("--seed", "1", lines=["6", "two", "", "2", "1", "2.5", "4", "Q"])
    assert "3x3 or 4x3" in text
    assert (
        text.count("Number of stacks (2 to 5)"),
        text.count("Depth of the stacks (2 to 4)"),
    ) == (4, 3)
    assert text.count("| A B |") == 4
    assert "Goodbye" in play(lines=["q"])


def test_a_whole_game_of_hanoi_with_bad_input_on_the_way(play):
    bad = ["x", "1.5", "-1", "left", "2", "0", "3", "0", "1", "u", "0", "1", "0", "r", "H"]
    winning = [peg for move in THREE_BLOCKS for peg in move.split(">")]
    text = play("HANOI", lines=["0", "21", "3", *bad, *winning, "N"])
    assert in_order(
        text,
        "Number of blocks (1 to 20)",
        "   0       1       2\n",
        "From which peg? \nPlease enter",
        "To which peg? \nPlease enter",
        "Invalid move. -1>2: the pegs are 0, 1 and 2.",
        "Invalid move. 0>3",
        "Took back 0>1",
        "Hint: 0>2 (7 moves to go)",
        "Congratulations!",
        "You solved it in 7 moves. Par is 7.",
        "Goodbye",
    ), text


def test_the_end_of_input_says_how_to_resume(play):
    text = play("--card", FIRST_CARD, lines=["1u 1l 2u 2l 1d"])
    resume = re.search(r"To go on: stackpar play (--resume \w+)\n", text)[1].split()
    assert in_order(play(*resume, lines=["q"]), "5 moves", "Goodbye")
    assert in_order(play(*resume, lines=["1u 1l 2u 2l 1d", "0r 1r 2d", "n"]), "was quit", "8 moves")
    assert "--resume" not in play()


def test_playing_on_a_server_as_a_player(play, any_server):
    with any_server.client() as guest:
        token = ok(guest.post("/players", json={"name": "Remote"}), 201)["token"]
    with any_server.client(token) as client:
        game = Game(client)
        resume = ["--url", any_server.url, "--resume", game.created["id"]]
        text = play(*resume, "--token", token, lines=["2u"])
        assert (token in text, f"--url {any_server.url}" in text) == (False, True)
        assert game.check_history_replays() == ["2u"]
    assert "You have no game" in play(*resume, status=1)


def test_what_goes_wrong_is_one_line(play, tmp_path):
    with HTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as other:
        Thread(target=other.serve_forever, daemon=True).start()
        (tmp_path / "puzzles").mkdir()
        (tmp_path / "puzzles/hanoi").write_text("<html>")
        elsewhere = ["--url", f"127.0.0.1:{other.server_port}"]
        failures = {
            "Connection refused": play("--url", f"http://127.0.0.1:{free_port()}", status=1),
            "the answer was 404": play(*elsewhere, status=1),
            "not Stackpar": play("hanoi", *elsewhere, status=1),
            "Invalid port": play("--url", "http://127.0.0.1:port", status=1),
            "You have no game": play("--resume", ".", status=1),
            "A has 3": play("--card", "AA-AB", status=1),
        }
        other.shutdown()
    for cause, line in failures.items():
        assert (cause in line, line.count("\n")) == (True, 1), line


def test_options_that_contradict_each_other_are_refused(play):
    assert "AbacoStack" in play("hanoi", "--seed", "1", status=2)
    assert "both" in play("--card", FIRST_CARD, "--seed", "1", status=2)


@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_colour_and_a_spinner_and_ctrl_c_leaves_cleanly(sqlite_url, no_color):
    ours, theirs = pty.openpty()
    variables = environment(database_url=sqlite_url) | {"TERM": "xterm", "NO_COLOR": no_color}
    command = [*STACKPAR, "play", "--card", FIRST_CARD]
    # Started in the background, the tests ignore Ctrl-C, and the game would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, env=variables
    ) as game:
        os.close(theirs)
        os.write(ours, b"h\n")
        screen = b""
        while screen.count(PROMPT.encode()) < 2:
            screen += os.read(ours, 4096)
        game.send_signal(signal.SIGINT)
        with suppress(OSError):  # Linux reports the end of a terminal as an error.
            while more := os.read(ours, 4096):
                screen += more
    os.close(ours)
    assert (game.returncode, b"--resume" in screen, b"Traceback" in screen) == (130, True, False)
    assert (b"\x1b[1;31mA" in screen, b"Thinking" in screen) == (not no_color, not no_color)


def test_ctrl_c_does_not_wait_for_a_search(sqlite_url):
    signal.signal(signal.SIGINT, signal.default_int_handler)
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

"""The terminal game, driven as a real process."""

import re
import shlex
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from threading import Thread

import pytest

from stackpar_cli.play.request import Request
from tests.support.calls import FIRST_CARD, THREE_BLOCKS, Game, ok
from tests.support.processes import free_port
from tests.support.shortcut import BEATABLE_CARD, SHORTCUT
from tests.support.words import in_order

PROMPT = "Enter your move(s) [Q for quit and R to reset]: "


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
        (tmp_path / "puzzles/hanoi").write_text("<html>", encoding="utf-8")
        elsewhere = ["--url", f"127.0.0.1:{other.server_port}"]
        failures = {
            "refused": play("--url", f"http://127.0.0.1:{free_port()}", status=1),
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
    assert "both" in play("--card", FIRST_CARD, "--difficulty", "easy", status=2)
    assert "Hanoi" in play("--blocks", "4", status=2)
    assert "new game" in play("hanoi", "--blocks", "4", "--resume", "1", status=2)


@pytest.fixture
def remote(play, any_server):
    """Plays on the shared server, which is quicker than starting the service anew."""
    return partial(play, "--url", any_server.url)


def test_hanoi_reads_the_moves_that_its_introduction_shows(remote):
    lines = ["0>2", "0 -> 1", "2>1 0-2", "1", "0", "1>x", "1>2 0>2", "n"]
    text = remote("hanoi", "--blocks", "3", lines=lines)
    assert in_order(text, "For example 0>2", "'1>x' is not a move", "solved it in 7 moves"), text
    assert [part for part in ("Number of blocks", "Please enter", "{") if part in text] == []


def test_moves_may_be_typed_as_programs_print_them(remote):
    lines = [
        "1>3",
        "0 2",
        "[3, 0, 1]",
        "A->B C->B",
        "(0, 2)",
        "b to a",
        "Move B to C",
        "0 → 2",
        "n",
    ]
    text = remote("hanoi", "--blocks", "3", lines=lines)
    assert in_order(text, "0, 1 and 2.\n", "peg 0 is 2, not 3", "solved it in 7 moves"), text
    assert "M shows" not in text
    assert "3 moves\n" in remote("--card", FIRST_CARD, lines=["1 up 1 L 2u", "q"])


def test_the_mistakes_are_offered_after_a_win(remote):
    text = remote("--card", FIRST_CARD, lines=["1u 1d", "1u 1l 2u 2l 1d", "0r 1r 2d", "M", "n"])
    assert in_order(
        text,
        "M shows your mistakes. That counts as help",
        "another card? [Y/N]",
        "Move 2, 1d, lost 2 moves: 1l was better.\nYou lost 2 moves in all.",
        "another card? [Y/N]",
        "Goodbye",
    ), text


def test_only_the_first_of_many_mistakes_are_listed(remote):
    text = remote("hanoi", "--blocks", "1", lines=["0>1 1>0 " * 11 + "0>2 2>0 0>2", "m", "n"])
    assert in_order(text, "Move 20, 1>0", "And 3 more", "You lost 24 moves"), text


@pytest.mark.parametrize(
    ("options", "legal"),
    [(["--card", FIRST_CARD], "1u 2u 3u"), (["hanoi", "--blocks=2"], "0>1 0>2")],
)
def test_help_lists_the_keys_and_the_legal_moves_and_nothing_shows_json(remote, options, legal):
    text = remote(*options, lines=["?", "HELP", "1x", ",", "q"])
    help_text = ["Type ", "U undoes a move, H gives a hint, R resets", f"You can play: {legal}\n"]
    assert in_order(text, "0 moves", *help_text, *help_text), text
    assert [part for part in ("{", "Must hold") if part in text] == []


def test_options_choose_the_size_and_the_difficulty(remote, any_server):
    text = remote("--stacks", "4", "--depth", "2", "--difficulty", "Hard")
    with any_server.client() as guest:
        game = ok(guest.get(f"/games/{re.search('--resume (.{32})', text)[1]}"))
    assert game["settings"] == {"stacks": 4, "depth": 2, "seed": None, "difficulty": "hard"}
    assert "(2 to " not in text
    text = remote("--stacks", "2", lines=["3", "q"])
    assert ("Number of stacks" in text, "Depth of the stacks" in text) == (False, True)


def test_an_option_that_is_not_on_offer_says_what_is(remote):
    assert "--blocks must be from 1 to 20." in remote("hanoi", "--blocks", "0", status=1)
    assert "--depth must be from 2 to 4." in remote("--stacks=3", "--depth=9", status=1)
    assert "easy, medium, hard" in remote("--difficulty", "brutal", status=1)
    assert "Check --token." in remote("--token", "unknown", status=1)


def test_a_turn_says_what_was_played_and_that_it_passed_through_the_goal(remote):
    text = remote("--card", FIRST_CARD, lines=["1u 1l 2u 2l 1d", "0r 1r 2d 3u 3u", "u", "n"])
    assert in_order(
        text, "Played: 0r 1r 2d 3u\nInvalid move. 3u", "Undo 1 move to win", "solved it in 8"
    ), text


@pytest.mark.parametrize(("card", "has_others_as_easy"), [(FIRST_CARD, True), ("BA-AB", False)])
def test_the_card_after_a_given_one_is_another_and_as_hard(
    remote, any_server, card, has_others_as_easy
):
    with any_server.client() as guest:
        token = ok(guest.post("/players", json={"name": "Easy"}), 201)["token"]
    remote("--token", token, "--card", card, lines=["1u 1l 2u 2l 1d", "0r 1r 2d", "y"])
    with any_server.client(token) as client:
        second, first = ok(client.get("/games"))["items"]
    assert first["card"]["difficulty"] == "easy"
    assert second["card"]["code"] != card
    assert (second["card"]["difficulty"] == "easy") == has_others_as_easy


def test_a_best_known_solution_that_is_beaten_is_announced(play):
    turns = [" ".join(SHORTCUT[start : start + 5]) for start in range(0, len(SHORTCUT), 5)]
    assert "You beat the best known" in play("--card", BEATABLE_CARD, lines=[*turns, "n"])


def test_a_best_known_solution_that_falls_with_a_hint_is_announced(play):
    turns = [" ".join(SHORTCUT[start : start + 5]) for start in range(0, len(SHORTCUT) - 5, 5)]
    text = play("--card", BEATABLE_CARD, lines=[*turns, "h"])
    assert in_order(text, "the best known falls from", f"to {len(SHORTCUT)}."), text


@pytest.mark.parametrize(
    ("url", "written"),
    [
        ("https://example.com/play", "https://example.com/play"),
        ("http://[::1]:8000", '"http://[::1]:8000"'),
        ("http://host/it's;a,b", '"http://host/it\'s;a,b"'),
        ('http://host/$a `b"', '"http://host/%24a%20%60b%22"'),
    ],
)
def test_the_command_to_resume_is_quoted_as_sh_powershell_and_cmd_all_read_it(url, written):
    command = Request("hanoi", url, None, None, {}).command_to_resume("1f")
    assert command == f"stackpar play --resume 1f --url {written}"
    assert shlex.split(command)[-1] == written.strip('"')


@pytest.mark.parametrize(
    ("options", "message"),
    [("--pegs 6", "--pegs must be from 3 to 5."), ("--pegs 4 --blocks 13", "from 1 to 12.")],
)
def test_pegs_and_blocks_that_are_not_on_offer_are_refused(play, options, message):
    assert message in play("hanoi", *options.split(), status=1)


def test_the_fourth_peg_can_be_typed_as_a_letter(play):
    screen = play("hanoi", "--pegs", "4", lines=["2", "A B", "A->D", "1", "3", "n"])
    assert "You solved it in 3 moves" in screen


@pytest.mark.parametrize(
    ("scheme", "names"),
    [
        ("http", "localhost:8000 127.0.0.1 [::1]:8000 0.0.0.0 192.168.1.20:8000 10.0.0.5/app"),
        ("http", "laptop:8000 Laptop.LOCAL teacher.school.lan:8000 [fd00::1] 169.254.1.1"),
        ("https", "games.example games.example:8000/app localhost.example 10.0.0.1.example"),
        ("https", "203.0.113.5 172.32.0.1 [2001:db8::1] 134744072 localhost@games.example"),
    ],
)
def test_a_url_without_a_scheme_is_plain_http_only_nearby(scheme, names):
    for name in names.split():
        assert Request("hanoi", name, None, None, {}).base_url == f"{scheme}://{name}"
        assert Request("hanoi", f"http://{name}", None, None, {}).base_url == f"http://{name}"

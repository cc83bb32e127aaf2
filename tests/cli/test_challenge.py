"""`stackpar play --challenge`, against real servers."""

import re
import subprocess
from datetime import UTC, datetime
from functools import partial

import httpx
import pytest

from stackpar_cli.play.request import Request, split_link
from stackpar_cli.play.run import run_session
from stackpar_cli.play.terminal import Terminal
from tests.support.calls import FIRST_CARD, ok, sign_up
from tests.support.command import STACKPAR, environment
from tests.support.server import Server
from tests.support.together import ONE_BLOCK, Challenge
from tests.support.words import in_order

LONG_AGO = "2001-02-03T04:05:00Z"


@pytest.fixture
def maker(any_server):
    with any_server.client(sign_up(any_server, "Maker")) as client:
        yield client


@pytest.fixture
def token(any_server):
    return sign_up(any_server, "[b]Zoë")


@pytest.fixture
def join(play, any_server, token):
    return partial(play, "--url", any_server.url, "--token", token, "--challenge")


def test_the_items_are_played_in_turn_and_resumed(join, maker, token):
    challenge = Challenge(maker, [ONE_BLOCK, {"puzzle": "abacostack", "card": FIRST_CARD}])
    text = join(challenge.id, lines=["0>2", "y", "1u 1l 2u 2l 1d"])
    assert in_order(
        text,
        "Lesson",
        "Only you and its maker see your name, [b]Zoë.",
        "Item 1 of 2",
        "Go on to the next item?",
        "Item 2 of 2",
        f"To go on: stackpar play --challenge {challenge.id} --url",
        "Results",
    ), text
    assert token not in text
    text = join(challenge.id, lines=["0r 1r 2d"])
    assert in_order(text, "Item 1 of 2: solved in 1 move", "5 moves", "solved it in 8"), text
    assert re.search(r"\n1 +\[b\]Zoë \(you\) +2 +2 +9 *\n", text), text
    assert "To go on" not in text


def test_an_item_can_be_tried_again_and_reviewed(join, maker):
    challenge = Challenge(maker, [ONE_BLOCK])
    text = join(challenge.id, lines=["0>1 1>0 0>2", "r", "0>1 1>2", "m", "r", "0>2", "y"])
    assert in_order(text, "R tries", "solved it in 2", "0>2 was better", "solved it in 1"), text
    [result] = challenge.results()
    assert (result["moves"], result["unaided"]) == (2, 1)


def test_a_name_is_shown_and_hidden_by_a_flag(join, maker, any_server):
    challenge = Challenge(maker)
    with any_server.client() as guest:
        for flag, told, seen in (
            ("--show-name", "until you give --hide-name", "[b]Zoë"),
            ("--hide-name", "give --show-name", "Player "),
        ):
            assert told in join(challenge.id, flag, lines=[])
            assert seen in guest.get(f"{challenge.path}/results").text


def test_a_link_and_a_name_are_enough(play, any_server, maker):
    challenge = Challenge(maker)
    link = f"{any_server.url}/#challenge/{challenge.id}"
    text = play("--challenge", link, "--name", "Newcomer", lines=["0>2", "n"])
    assert in_order(text, "only this once", "--token YOUR_TOKEN", "Newcomer (you)"), text
    with any_server.client(re.search(r"Your token is (\S+)", text)[1]) as client:
        assert ok(client.get(f"{challenge.path}/results"))["me"]["solved"] == 1


def test_a_link_alone_does_not_get_the_token_from_the_environment(any_server, token):
    command = [*STACKPAR, "play", "--challenge", f"{any_server.url}/#challenge/daily"]
    ended = subprocess.run(command, env=environment(token=token), capture_output=True, input=b"")
    assert (ended.returncode, b"STACKPAR_TOKEN" in ended.stderr) == (2, True)


def test_ones_own_result_is_shown_below_the_leaders(join, any_server, maker):
    challenge = Challenge(maker, [ONE_BLOCK])
    for number in range(11):
        with any_server.client(sign_up(any_server, f"Rival {number}")) as rival:
            ok(challenge.join(rival).post("moves", move="0>2"))
    text = join(challenge.id, lines=["q"])
    assert (text.count("Player "), text.count("Rival")) == (10, 0)
    assert re.search(r"\n12 +\S+ \(you\)", text), text


def test_the_daily_challenge_needs_no_server(play):
    before = datetime.now(UTC)
    text = play("--challenge", "daily", "--name", "Early bird")
    days = {f"--challenge daily-{moment:%Y-%m-%d} " for moment in (before, datetime.now(UTC))}
    assert any(day in text for day in days), text
    assert in_order(text, "It closes on", "Item 1 of 1", "Early bird (you)"), text


def test_a_closed_challenge_shows_only_its_results(join, maker):
    challenge = Challenge(maker, closes_at=LONG_AGO)
    assert in_order(join(challenge.id), "It closed on 2001-02-03 at 04:05 UTC", "Nobody has joined")


def test_a_challenge_may_close_between_its_items(any_server, maker, token, capsys):
    challenge = Challenge(maker)

    def close_after_the_first_item(request):
        if request.url.path.endswith("/items/2/game"):
            ok(challenge.change(closes_at=LONG_AGO))
        return real.handle_request(request)

    answers = iter(["0>2", "y"])
    request = Request("hanoi", any_server.url, token, None, {}, challenge.id)
    with httpx.HTTPTransport() as real, pytest.MonkeyPatch.context() as patch:
        patch.setattr(Terminal, "ask", lambda _self, _prompt: next(answers))
        assert run_session(request, httpx.MockTransport(close_after_the_first_item)) == 0
    assert in_order(capsys.readouterr().out, "has just closed", "Results")


def test_at_a_terminal_one_may_decline_to_join(any_server, maker, token, monkeypatch):
    challenge, prompts = Challenge(maker), []
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr(Terminal, "ask", lambda _self, prompt: prompts.append(prompt) or "n")
    assert run_session(Request("hanoi", any_server.url, token, None, {}, challenge.id)) == 0
    assert (prompts, challenge.results()) == (["Join? [Y/N]: "], [])


def test_what_goes_wrong_says_the_way_forward(play, join, any_server, sqlite_url):
    assert "--name" in play("--challenge", "daily", status=2)
    assert "no such challenge" in join("nonsense", status=1)
    newcomer = partial(play, "--name", "Newcomer", "--challenge", status=1)
    assert "no such challenge" in newcomer(f"{any_server.url}/#challenge/nonsense")
    with Server(sqlite_url, guests=False, signup_key="a-key-that-is-long-enough") as closed:
        assert "Ask whoever runs it" in newcomer(f"{closed.url}/#challenge/daily")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"challenge": ""}, "takes an id"),
        ({"challenge": "https://example.com/"}, "takes an id"),
        ({"resume": "1f"}, "leave out --resume"),
        ({"settings": {"blocks": 3}}, "leave out --blocks"),
        ({"name": "Zoë"}, "you have a token"),
        ({"name": "Zoë", "challenge": None}, "needs --challenge"),
    ],
)
def test_options_that_do_not_go_with_a_challenge(fields, cause):
    usual = {"url": None, "token": "t", "resume": None, "settings": {}, "challenge": "daily"}
    assert cause in Request("hanoi", **usual | fields).contradiction


@pytest.mark.parametrize(
    ("given", "server"),
    [
        ("1f", None),
        ("#challenge/1f", None),
        (" https://example.com/play/?from=mail#challenge/1f ", "https://example.com/play"),
    ],
)
def test_a_link_names_its_server(given, server):
    assert split_link(given) == (server, "1f")


def test_a_code_is_enough_and_names_are_as_the_maker_has_them(join, any_server, maker, token):
    challenge = Challenge(maker, [ONE_BLOCK])
    with (
        any_server.client(token) as me,
        any_server.client(sign_up(any_server, "\u202eSAM")) as twin,
    ):
        ids = [ok(each.get("/players/me"))["id"][:4] for each in (me, twin)]
        for each in (me, twin):
            challenge.join(each)
        ok(challenge.rename(me, "Sam"))
        ok(twin.patch("/players/me", json={"public": True}))
    text = join(challenge.created["code"].lower().replace("-", " "), lines=["h", "0>2"])
    told = "your name, Sam.", "1 move, with help.", f"Sam #{ids[0]} (you)", f" SAM #{ids[1]}"
    assert in_order(text, *told), text
    assert "solved in 1 move with help." in join(challenge.id)


@pytest.mark.parametrize(
    ("change", "told"),
    [
        (lambda challenge, _: challenge.change(closed=True), "had closed, so this win does not"),
        (lambda challenge, me: challenge.remove(me), "removed from the challenge, so this win"),
        (lambda challenge, _: challenge.maker.delete(challenge.path), "challenge was deleted"),
    ],
)
def test_a_win_that_does_not_count_says_why(
    any_server, maker, token, monkeypatch, capsys, change, told
):
    challenge = Challenge(maker, [ONE_BLOCK])
    with any_server.client(token) as me:
        monkeypatch.setattr(Terminal, "ask", lambda *_: change(challenge, me) and "0>2")
        assert run_session(Request("hanoi", any_server.url, token, None, {}, challenge.id)) == 0
    assert told in capsys.readouterr().out


def test_at_a_terminal_the_first_hint_needs_a_yes(any_server, maker, token, monkeypatch):
    challenge, prompts = Challenge(maker, [ONE_BLOCK]), []
    answers = iter(["y", "h", "n", "h", "y", "h", "0>2"])
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr(Terminal, "ask", lambda _, prompt: prompts.append(prompt) or next(answers))
    assert run_session(Request("hanoi", any_server.url, token, None, {}, challenge.id)) == 0
    assert [at for at, prompt in enumerate(prompts) if "Show a hint?" in prompt] == [2, 4]


def test_a_resumed_game_also_says_whether_its_win_counts(play, any_server, maker, token):
    challenge = Challenge(maker)
    with any_server.client(token) as me:
        game = challenge.join(me).created["id"]
    ok(challenge.change(closed=True))
    text = play("--url", any_server.url, "--token", token, "--resume", game, lines=["0>2", "n"])
    assert "had closed, so this win does not count" in text

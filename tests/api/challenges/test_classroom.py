"""Finding a challenge by its code or link, closing it, and putting its entrants right."""

import re
from datetime import UTC, datetime
from io import BytesIO

import pytest
import segno

from stackpar_api.challenges import codes
from tests.support.calls import Game, at_once, ok, pointers, problem, sign_up
from tests.support.service import Service
from tests.support.together import Challenge, win_in

LONG_AGO = "2001-02-03T04:05:00Z"
PUBLIC_URL = "https://school.example/puzzles/"


def names(challenge):
    return [each["player"]["name"] for each in challenge.results()]


def test_a_code_is_found_however_it_is_typed(api, guest, monkeypatch):
    assert re.fullmatch(r"([0-9A-HJKMNP-TV-Z]{4}-?){2}", Challenge(api).created["code"])
    assert ok(api.get("/challenges/daily"))["code"] is None
    monkeypatch.setattr("stackpar_api.challenges.codes.new_code", lambda: "K01M2X1D")
    challenge = Challenge(api)
    assert challenge.created["code"] == "K01M-2X1D"
    full_width = "".join(chr(ord(each) + 0xFEE0) for each in "K01M2X1D")
    for typed in ("K01M-2X1D", "k01m2x1d", " koim 2xld ", "KOlM\N{EN DASH}2XID\u200e", full_width):
        assert ok(guest.get(f"/challenges/{typed}"))["id"] == challenge.id, typed
    problem(guest.get("/challenges/K01M-2X1D/results"), 404, "challenge_not_found")
    ok(challenge.change(closed=True))
    problem(guest.get("/challenges/K01M-2X1D"), 404, "challenge_not_found")
    ok(challenge.change(closes_at=None))
    assert ok(guest.get("/challenges/K01M-2X1D"))["id"] == challenge.id
    api.delete(challenge.path)
    problem(guest.get("/challenges/K01M-2X1D"), 404, "challenge_not_found")


def test_a_long_text_is_no_code_and_is_not_normalised(monkeypatch):
    monkeypatch.setattr(codes, "unicodedata", None)
    assert codes.read_code("\u0301\u0316" * 1000) is None


def test_a_code_that_is_taken_is_drawn_again(api, monkeypatch):
    drawn = iter(["TAKEN000", "TAKEN000", "FREE0000"])
    monkeypatch.setattr("stackpar_api.challenges.codes.new_code", lambda: next(drawn))
    assert [Challenge(api).created["code"] for _ in range(2)] == ["TAKE-N000", "FREE-0000"]


@pytest.mark.parametrize("rate_limit", [0, 1000])
def test_only_whoever_guesses_codes_is_limited_and_no_code_is_logged(sqlite_url, rate_limit):
    with (
        Service(sqlite_url, rate_limit=rate_limit) as server,
        server.client(sign_up(server)) as api,
        server.client(sign_up(server)) as classmate,
        server.client() as guest,
    ):
        challenge = Challenge(api)
        code = challenge.created["code"]
        for _ in range(20):
            ok(api.get(f"/challenges/{code}"))
        guesses = at_once([lambda: api.get("/challenges/ZZZZ ZZZZ")] * 70)
        assert sorted(each.status_code for each in guesses) == [404] * 10 + [429] * 60
        refused = api.get(f"/challenges/{code}")
        assert "10 wrong codes a minute" in problem(refused, 429, "rate_limited")["detail"]
        assert 0 < int(refused.headers["retry-after"]) <= 60
        for _ in range(61):
            problem(guest.get("/challenges/ZZZZ ZZZZ"), 404, "challenge_not_found")
        for other in (classmate, guest):
            ok(other.get(f"/challenges/{code}"))
        ok(api.get(challenge.path))
        ok(api.get("/challenges/daily"))
        for astray in (
            f"/{code}",
            f"/challenge/{code}",
            "/join/ZZZZ ZZZZ",
            "/ZZZZZZZZ",
            f"/challenges/{code[:-1]}/results",
        ):
            api.get(astray)
    assert "'/challenges/daily'" in server.log
    assert re.findall(f"{code[:-1]}|ZZZZ", server.log) == []


def qr_code(url):
    svg = BytesIO()
    segno.make_qr(url).save(svg, kind="svg")
    return re.search(r' d="([^"]*)"', svg.getvalue().decode())[1]


def test_every_link_begins_with_the_public_url(sqlite_url):
    with (
        Service(sqlite_url, public_url=PUBLIC_URL.rstrip("/"), guests=False) as server,
        server.client(sign_up(server)) as api,
        server.client() as anyone,
    ):
        challenge = Challenge(api)
        assert challenge.created["url"] == f"{PUBLIC_URL}#challenge/{challenge.id}"
        assert ok(Game(api).post("share"))["url"].startswith(f"{PUBLIC_URL}#shared/")
        picture = anyone.get(f"{challenge.path}/qr.svg")
        assert picture.headers["content-type"] == "image/svg+xml"
        assert qr_code(challenge.created["url"]) in picture.text
        problem(anyone.get(f"/challenges/{'0' * 32}/qr.svg"), 404, "challenge_not_found")
        assert f'"{PUBLIC_URL}"' in anyone.get("/", headers={"Host": "school.example"}).text
        problem(anyone.get("/", headers={"Host": "other.example"}), 400, "host_not_allowed")


@pytest.mark.any_database
def test_without_a_public_url_a_link_has_the_address_that_was_called(server, api):
    challenge = Challenge(api)
    assert challenge.created["url"] == f"{server.url}/#challenge/{challenge.id}"


def test_closing_goes_by_the_servers_clock_and_happens_once(api, new_player):
    challenge = Challenge(api, closes_at="2099-01-01T00:00Z")
    challenge.join(new_player("In time")).play(win_in(1))
    late, before = challenge.join(new_player("Late")), datetime.now(UTC)
    closed = ok(challenge.change(closed=True))
    assert closed["closed"]
    assert before <= datetime.fromisoformat(closed["closes_at"]) <= datetime.now(UTC)
    late.play(win_in(1))
    assert ok(challenge.change(closed=True)) == closed
    assert [each["solved"] for each in challenge.results()] == [1, 0]
    for wrong in ({"closed": False}, {"closed": 1}, {"closed": True, "closes_at": None}):
        assert pointers(challenge.change(**wrong)) == ["/closed"]
    assert ok(challenge.change(closes_at=LONG_AGO, closed=None)) == closed


def test_the_makers_name_for_an_entrant_is_seen_by_all_and_outlasts_their_games(api, new_player):
    challenge, other, joker = Challenge(api), Challenge(api), new_player("Joker")
    game = challenge.join(joker)
    game.play(win_in(1))
    other.join(joker)
    renamed = ok(challenge.rename(joker, "Real name"))
    assert (renamed["player"]["name"], renamed["solved"]) == ("Real name", 1)
    ok(joker.patch("/players/me", json={"name": "Joker again"}))
    assert ok(joker.get(f"{challenge.path}/results"))["me"] == renamed
    assert '"Real name"' in api.get(f"{challenge.path}/results.csv").text
    assert names(other) == ["Joker again"]

    joker.delete(game.path)
    assert challenge.results() == [renamed]
    challenge.join(joker)
    assert names(challenge) == ["Real name"]
    assert ok(challenge.rename(joker, None))["player"]["name"] == "Joker again"


def test_a_removed_entrant_keeps_their_games_and_may_join_afresh_under_a_neutral_name(
    api, new_player
):
    challenge, pupil = Challenge(api), new_player("Pupil")
    games = [challenge.join(pupil, item) for item in (1, 2)]
    won = games[0].play(win_in(1))
    ok(challenge.rename(pupil, "Renamed"))
    assert challenge.remove(pupil).status_code == 204
    games[1].play(win_in(1))
    assert challenge.results() == ok(pupil.get("/challenges"))["items"] == []
    now = games[0].now()
    assert (now["challenge"], now["best"], now["version"]) == (None, 1, won["version"] + 1)
    problem(challenge.remove(pupil), 404, "entrant_not_found")
    assert challenge.join(pupil).path != games[0].path
    ok(pupil.patch("/players/me", json={"name": "Rude again", "public": True}))
    [result] = challenge.results()
    assert (result["player"]["name"], result["solved"]) == (
        f"Player {result['player']['id'][:4]}",
        0,
    )
    for viewer in (pupil, new_player()):
        assert ok(viewer.get(f"{challenge.path}/results"))["items"] == [result]
    assert ok(challenge.rename(pupil, "Forgiven"))["player"]["name"] == "Forgiven"
    assert challenge.remove(pupil).status_code == 204
    assert pupil.delete("/players/me").status_code == api.delete(challenge.path).status_code == 204


def test_only_the_maker_changes_only_an_entrant(api, new_player):
    challenge, pupil = Challenge(api), new_player()
    challenge.join(pupil)
    path, body = challenge.entrant_path(pupil), {"name": "Name"}
    problem(pupil.patch(path, json=body), 403, "not_the_maker")
    problem(pupil.delete(path), 403, "not_the_maker")
    assert pointers(api.patch(path, json={})) == ["/name"]
    for stranger in (challenge.entrant_path(api), f"{challenge.path}/entrants/a%00b"):
        problem(api.patch(stranger, json=body), 404, "entrant_not_found")
        problem(api.delete(stranger), 404, "entrant_not_found")


@pytest.mark.any_database
def test_a_name_needs_something_visible_and_keeps_its_joiners(api):
    challenge = Challenge(api)
    challenge.join(api)
    unseen = ["\u200b", "\u202e", " \u200d ", "\u3164", "\u2800", "\ufe0f", "\xad", "\U000e0020"]
    for name in [*unseen, "\ufffc"]:
        for answer in (
            api.post("/players", json={"name": name}),
            api.patch("/players/me", json={"name": name}),
            challenge.change(name=name),
            challenge.rename(api, name),
        ):
            assert pointers(answer) == ["/name"], ascii(name)
    for name in ("\u0639\u0644\u06cc\u200c\u0631\u0636\u0627", "👩\u200d🔬", "\U0001fae8"):
        assert ok(challenge.rename(api, name))["player"]["name"] == name


def test_a_game_tells_its_best_unaided_win_from_a_helped_one(api):
    game = Game(api, "hanoi", blocks=1)
    game.play(win_in(3))
    for action in ("reset", "hint"):
        ok(game.post(action))
    won = game.play(win_in(1))
    assert (won["best"], won["best_unaided"]) == (1, 3)

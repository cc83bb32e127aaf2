"""One best known par for each large card, whoever finds it and however."""

import pytest
from sqlalchemy import delete, update

from tests.support.calls import Game, at_once, ok
from tests.support.database import connected, count_rows
from tests.support.shortcut import BEATABLE_CARD, SHORTCUT
from tests.support.tables import BEST_LINES

REQUEST = {"puzzle": "abacostack", "card": BEATABLE_CARD, "seconds": 0.1}


@pytest.fixture(autouse=True)
def _nothing_known(server):
    with connected(server.database_url) as connection:
        connection.execute(delete(BEST_LINES))


def par_of_card(client):
    return ok(client.get(f"/cards/{BEATABLE_CARD}"))["par"]


def win_a_game(client):
    game = Game(client, card=BEATABLE_CARD)
    game.play(SHORTCUT)
    client.delete(game.path)


def send_for_review(client):
    assert ok(client.post("/reviews", json=REQUEST | {"moves": SHORTCUT}))["solved"]


@pytest.mark.parametrize("play", [win_a_game, send_for_review])
def test_what_anyone_plays_is_everyones_par(api, guest, play):
    first_par = par_of_card(api)["length"]
    play(guest)
    assert par_of_card(api)["length"] == len(SHORTCUT) < first_par
    game = Game(api, card=BEATABLE_CARD)
    assert game.created["par"] == par_of_card(api)
    assert ok(game.post("hint"))["moves_left"] == len(SHORTCUT)
    assert ok(api.post("/reviews", json=REQUEST | {"moves": []}))["moves_left"] == len(SHORTCUT)
    solution = ok(api.post("/solutions", json=REQUEST))
    assert game.play(solution["moves"])["best"] == len(SHORTCUT)


def test_a_game_begun_earlier_learns_of_it_at_a_win_or_with_help(api, guest):
    won, hinted, reviewed = (Game(api, card=BEATABLE_CARD) for _ in range(3))
    win_a_game(guest)
    assert won.play(["1u", "1d", *SHORTCUT])["par"]["length"] == len(SHORTCUT)
    assert ok(hinted.post("hint"))["game"]["par"]["length"] == len(SHORTCUT)
    assert ok(reviewed.post("review", seconds=0.1))["par"] == reviewed.now()["par"]
    assert reviewed.now()["par"]["length"] == len(SHORTCUT)


def test_a_search_raises_everyones_bound(server, api):
    Game(api, card=BEATABLE_CARD)
    with connected(server.database_url) as connection:
        connection.execute(update(BEST_LINES).values(lower_bound=2))
    found = ok(api.post("/solutions", json=REQUEST))
    assert par_of_card(api)["lower_bound"] == found["lower_bound"] > 2


def test_nothing_is_kept_for_a_get_a_small_card_or_another_start(server, api):
    par_of_card(api)
    ok(Game(api).post("solution"))
    body = REQUEST | {"moves": "1u"}
    elsewhere = {"top_row": [None] * 7, "stacks": [list(each * 3) for each in "BACDE"]}
    ok(api.post("/reviews", json=body | {"start": elsewhere}))
    ok(api.post("/solutions", json=REQUEST | {"start": elsewhere}))
    assert count_rows(server.database_url)["best_lines"] == 0


@pytest.mark.slow
def test_a_search_is_answered_even_if_it_cannot_be_kept(server, guest):
    with connected(server.database_url) as connection:
        if connection.dialect.name == "postgresql":
            connection.exec_driver_sql("LOCK TABLE best_lines")
        assert ok(guest.post("/solutions", json=REQUEST))["moves"]
    assert count_rows(server.database_url)["best_lines"] == 0


def test_of_simultaneous_finds_the_best_stays(api):
    detours = [["1u", "1d"] * count for count in (2, 1, 0, 1, 2)]
    at_once([lambda way=way: Game(api, card=BEATABLE_CARD).play(way + SHORTCUT) for way in detours])
    assert par_of_card(api)["length"] == len(SHORTCUT)

"""Results beyond the batches that they are worked out in, at a tie, and after someone has left."""

import csv
from datetime import UTC, datetime

import pytest
from sqlalchemy import Engine, event, insert
from sqlmodel import Session

from stackpar_api.challenges import actions, results
from stackpar_api.challenges.entrants import Win, columns_for
from tests.support.calls import LARGE_CARD, ok, problem
from tests.support.database import connected
from tests.support.tables import PLAYERS, TABLES
from tests.support.together import ONE_BLOCK, Challenge, share, win_in


def csv_rows(challenge):
    text = challenge.maker.get(f"{challenge.path}/results.csv").content.decode("utf-8-sig")
    return list(csv.DictReader(text.splitlines()))


def names_and_ranks(challenge, **query):
    return [(each["player"]["name"], each["rank"]) for each in challenge.results(**query)]


def test_thousands_of_entrants_are_all_ranked_in_the_pages_and_the_csv(server, api):
    challenge, now, count = Challenge(api, [ONE_BLOCK]), datetime.now(UTC), 4203
    # The worst join first, and each three are equal, so that some ties span two batches.
    moves = {f"{challenge.id}-{number}": 2000 - number // 3 for number in range(count)}
    players = [{"id": name, "name": name, "created_at": now, "removed": False} for name in moves]
    entrants = [
        {"challenge": challenge.id, "player": name, **columns_for({1: Win(False, least, now)})}
        for name, least in moves.items()
    ]
    with connected(server.database_url) as connection:
        connection.execute(insert(PLAYERS), players)
        connection.execute(insert(TABLES["entrants"]), entrants)
    in_order = enumerate(sorted(moves, key=moves.get))
    expected = [(name, 1 + place - place % 3) for place, name in in_order]
    assert [(row["name"], int(row["rank"])) for row in csv_rows(challenge)] == expected
    assert names_and_ranks(challenge, limit=1000) == expected


def test_a_tie_goes_to_the_earlier_last_win_which_an_equal_one_does_not_move(api, new_player):
    challenge = Challenge(api)
    players = {name: new_player(name) for name in ("began first", "ended first")}
    order = [("began first", 1), ("ended first", 1), ("ended first", 2), ("began first", 2)]
    games = [challenge.join(players[name], item) for name, item in order]
    for game in games:
        game.play(win_in(1))
    expected = challenge.results()
    assert names_and_ranks(challenge) == [("ended first", 1), ("began first", 2)]
    for _ in range(2):
        ok(games[2].post("reset"))
        games[2].play(win_in(1))
    again = challenge.results()
    assert [each["player"] for each in again] == [each["player"] for each in expected]
    assert again[0]["items"][1]["solved_at"] == expected[0]["items"][1]["solved_at"]


@pytest.fixture
def _nothing_is_erased(monkeypatch):
    """As it is for a while after a player with many games has left."""
    monkeypatch.setattr("stackpar_api.players.removal._erase", lambda _session, _player: False)


@pytest.mark.usefixtures("_nothing_is_erased")
def test_a_player_who_left_is_in_no_result_even_before_they_are_erased(server, api, new_player):
    challenge, leaver, stayer = Challenge(api, [ONE_BLOCK]), new_player(), new_player("Stayer")
    challenge.join(leaver).play(win_in(1))
    challenge.join(stayer).play(win_in(2))
    with (
        connected(server.database_url, writing=False) as connection,
        Session(connection) as session,
    ):
        stored = actions.find(session, challenge.id)
        ranks = dict(zip(*results._numbers_and_ranks(session, stored), strict=True))
    assert leaver.delete("/players/me").status_code == 204
    assert names_and_ranks(challenge) == [("Stayer", 1)]
    assert ok(stayer.get(f"{challenge.path}/results"))["me"]["rank"] == 1
    assert ok(stayer.get(f"{challenge.path}/results"))["total"] == 1
    assert [(row["name"], row["rank"]) for row in csv_rows(challenge)] == [("Stayer", "1")]
    with (
        connected(server.database_url, writing=False) as connection,
        Session(connection) as session,
    ):
        [row] = results._part(
            session, stored, ranks, results._Sheet([1], "items", "comma", stored.maker)
        ).splitlines()
    assert "Stayer" in row, "nor in a download that was under way"


@pytest.mark.usefixtures("_nothing_is_erased")
def test_a_player_who_left_shares_and_offers_nothing_even_before_they_are_erased(api, guest):
    challenge = Challenge(api)
    key = share(challenge.join(api))
    assert api.delete("/players/me").status_code == 204
    for part in ("", "/moves", "/attempts", "/board.txt"):
        problem(guest.get(f"/shared/{key}{part}"), 404, "share_not_found")
    problem(guest.get(challenge.path), 404, "challenge_not_found")


def test_a_page_of_challenges_takes_no_more_queries_for_many_than_for_one(api):
    puzzles = [ONE_BLOCK, {"puzzle": "abacostack", "card": LARGE_CARD}]
    made = [Challenge(api, puzzles) for _ in range(6)]
    games = [challenge.join(api, 2).created["id"] for challenge in made]

    def page_and_queries(limit):
        queries = []

        def note(_connection, _cursor, statement, *_):
            queries.append(statement)

        event.listen(Engine, "before_cursor_execute", note)
        try:
            page = ok(api.get("/challenges", params={"limit": limit}))["items"]
        finally:
            event.remove(Engine, "before_cursor_execute", note)
        return page, sum("games.challenge" in each or "best_lines" in each for each in queries)

    (_, for_one), (page, for_many) = page_and_queries(1), page_and_queries(6)
    assert for_one == for_many == 2
    assert page == [ok(api.get(challenge.path)) for challenge in reversed(made)]
    assert [[item["game"] for item in each["items"]] for each in page] == [
        [None, game] for game in reversed(games)
    ]


def test_the_csv_has_each_items_par_and_can_have_one_row_a_player(api, new_player):
    challenge = Challenge(api, [ONE_BLOCK, {"puzzle": "hanoi", "blocks": 3}])
    challenge.join(new_player("=Winner")).play(win_in(2))
    challenge.join(new_player("Starter"), 2)
    by_item = csv_rows(challenge)
    assert list(by_item[0])[-3:] == ["solved_at", "par", "tag"]
    assert all(row["tag"] == f"#{row['player_id'][:4]}" for row in by_item)
    assert [row["par"] for row in by_item] == ["1", "7", "1", "7"]

    text = api.get(f"{challenge.path}/results.csv?rows=Players&separator=semicolon").text
    winner, starter = csv.DictReader(text.lstrip("\ufeff").splitlines(), delimiter=";")
    totals, of_item = [*list(by_item[0])[:6], "tag"], list(by_item[0])[7:-1]
    for row, items in (winner, by_item[:2]), (starter, by_item[2:]):
        assert row == {name: items[0][name] for name in totals} | {
            f"{name}_{item['item']}": item[name] for item in items for name in of_item
        }
    assert (winner["name"], winner["best_1"], starter["attempts_2"]) == ("'=Winner", "2", "1")
    problem(api.get(f"{challenge.path}/results.csv?rows=pupils"), 422, "invalid_request")

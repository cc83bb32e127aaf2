"""Turns that share a transaction still stand or fall alone."""

import asyncio

from sqlalchemy import insert, select

from stackpar_api.database.sessions import Database
from stackpar_api.games.group_commit import GroupCommit, OfferedTurn
from stackpar_api.games.turns import AskedTurn, show_move
from stackpar_api.http.receipts import Key
from stackpar_api.settings import read_database_url
from tests.support.calls import FIRST_SOLUTION, Game, at_once, problem
from tests.support.database import connected
from tests.support.service import Service
from tests.support.tables import GAMES, MOVES


def asked(game, moves, key=None, owner="guest", answer=show_move):
    key = key and Key(owner, game.created["id"] + key, "body", "client")
    return OfferedTurn(
        game.created["id"], owner, key, AskedTurn(moves.split(), 50), lambda _game: None, answer
    )


def versions_after(server, *turns):
    async def play():
        database = Database(read_database_url(server.database_url))
        try:
            together = GroupCommit(database)
            return await asyncio.gather(*map(together.offer, turns))
        finally:
            database.close()

    return [reply and reply.version for reply in asyncio.run(play())]


def test_turns_on_one_game_follow_each_other_and_a_key_plays_once(server, guest):
    game = Game(guest)
    turns = asked(game, "1u", "k"), asked(game, "2u", "k"), asked(game, "1l 2u")
    assert versions_after(server, *turns) == [2, None, 3]
    assert versions_after(server, asked(game, "3u", "k")) == [None]
    assert game.check_history_replays() == ["1u", "1l", "2u"]


def test_all_but_plain_turns_are_declined_and_leave_the_others_alone(server, guest):
    first, other, last = (Game(guest) for _ in range(3))
    declined = [
        asked(other, "1d"),
        asked(other, " ".join(FIRST_SOLUTION)),
        asked(other, "1u", owner="a stranger"),
        asked(other, "1u", answer=lambda *_: 1 / 0),
    ]
    versions = versions_after(server, asked(first, "1u"), *declined, asked(last, "2u"))
    assert versions == [2, None, None, None, None, 2]
    assert [game.check_history_replays() for game in (first, other, last)] == [["1u"], [], ["2u"]]


def test_a_turn_that_the_database_refuses_fails_alone(new_database):
    with Service(new_database()) as server, server.client() as client:
        broken, *sound = (Game(client) for _ in range(16))
        with connected(server.database_url) as connection:
            number = connection.scalar(select(GAMES.c.number).filter_by(id=broken.created["id"]))
            connection.execute(insert(MOVES).values((number, 1, 1, "in the way", "")))
        refused, *_ = at_once(
            [lambda g=game: g.post("moves", move="1u") for game in (broken, *sound)]
        )
        problem(refused, 500, "internal_error")
        assert "group commit failed" in server.log
        assert [game.check_history_replays() for game in sound] == [["1u"]] * 15

"""Turns that share a transaction still stand or fall alone."""

import asyncio

import pytest
from sqlalchemy import insert, select

from api.actions.group_commit import AskedTurn, play_together
from api.actions.retries import game_reply
from api.actions.turns import Asked
from api.database.lanes import Batches, Down
from api.database.sessions import Database
from api.database_url import read_database_url
from api.store.receipts import Key
from tests.support.calls import FIRST_SOLUTION, Game, at_once, problem
from tests.support.database import connected
from tests.support.service import Service
from tests.support.tables import GAMES, MOVES


def asked(game, moves, key=None, owner="guest", answer=lambda game, _turn: game_reply(game)):
    key = key and Key(owner, game.created["id"] + key, "body", "client")
    return AskedTurn(
        game.created["id"], owner, key, Asked(moves.split(), 50), lambda _game: None, answer
    )


def versions_after(server, *turns):
    async def play():
        database = Database(read_database_url(server.database_url))
        try:
            together = database.write_together(play_together)
            return await asyncio.gather(*map(together.submit, turns))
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


@pytest.mark.parametrize(("error", "batches"), [(ValueError, [[0], [1, 2]]), (Down, [[0]])])
def test_those_who_wait_form_the_next_batch_unless_the_database_is_down(error, batches):
    seen = []

    async def submit_all():
        async def handle(items):
            seen.append(items)
            if items == [0]:
                later.extend(asyncio.create_task(together.submit(item)) for item in (1, 2))
                await asyncio.sleep(0)
            raise error

        together, later = Batches(handle), []
        first = await asyncio.gather(together.submit(0), return_exceptions=True)
        return [*first, *await asyncio.gather(*later, return_exceptions=True)]

    assert [type(each) for each in asyncio.run(submit_all())] == [error] * 3
    assert seen == batches

"""Two processes that write to one SQLite file, as two workers do."""

import sqlite3
from contextlib import closing
from itertools import count

from sqlalchemy import Engine, event, make_url

from tests.support.calls import Game
from tests.support.service import Service


def test_a_writer_looks_often_enough_to_get_in_beside_a_busy_rival(sqlite_url):
    """A busy worker frees the lock only for moments. SQLite's own waiting gives up in 40 looks."""
    file, looks = make_url(sqlite_url).database, count(1)

    def let_in_at_the_sixtieth_look(_connection, _cursor, statement, *_rest):
        if statement == "BEGIN IMMEDIATE" and next(looks) == 60:
            rival.rollback()

    with (
        Service(sqlite_url) as server,
        server.client() as client,
        closing(sqlite3.connect(file, check_same_thread=False)) as rival,
    ):
        game = Game(client)
        rival.execute("BEGIN IMMEDIATE")
        event.listen(Engine, "before_cursor_execute", let_in_at_the_sixtieth_look)
        try:
            game.play("1u 1d")
        finally:
            event.remove(Engine, "before_cursor_execute", let_in_at_the_sixtieth_look)
        assert game.check_history_replays() == ["1u", "1d"]

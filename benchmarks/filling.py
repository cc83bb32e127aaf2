"""Filling a server's database in SQL, which is far quicker than asking the server."""

import secrets
from datetime import UTC, datetime, timedelta
from itertools import count
from typing import Any

from sqlalchemy import (
    CTE,
    BigInteger,
    MetaData,
    String,
    Table,
    case,
    cast,
    func,
    insert,
    literal,
    select,
    true,
    update,
)
from sqlmodel import SQLModel

from benchmarks.load import new_games
from stackpar_api.challenges.entrants import Win, columns_for
from stackpar_api.database import dialects
from stackpar_api.database.migrate import connect
from stackpar_api.settings import read_database_url
from stackpar_models.cards import goal_of
from stackpar_models.tables import EntrantRow, HeadcountRow, PlayerRow
from tests.support.database import connected
from tests.support.server import Server

OLD_CARD, CARD = "BAA-ABB-CCC", "ABC-ACB-CAB"


def scattered_id(number: int) -> str:
    return f"{number * 2654435761 % 4294967291:032d}"


def copy_games(server: Server, games: int, token: str | None = None) -> None:
    """Make one and copy it. The oldest hundred are quit and on `OLD_CARD`, and the rest on `CARD`.

    So a list must pass over all the rest to find the old ones.
    """
    [original] = new_games(server, 1, token)
    numbers = _numbers(games - 1)
    digits = cast(numbers.c.n * 2654435761 % 4294967291, String)
    changed = {
        "id": func.substr(literal("0" * 32) + digits, func.length(digits) + 1),
        "status": case((numbers.c.n <= 100, "quit"), else_="playing"),
        "goal": case((numbers.c.n <= 100, goal_of(OLD_CARD)), else_=goal_of(CARD)),
    }
    with connected(server.database_url) as connection:
        table = Table("games", MetaData(), autoload_with=connection)
        columns = [column.name for column in table.c if column.name != "number"]
        copies = select(*(changed.get(name, table.c[name]) for name in columns))
        copies = copies.select_from(table.join(numbers, true())).where(table.c.id == original)
        connection.execute(insert(table).from_select(columns, copies.order_by(numbers.c.n)))
    _settle(server)


def long_game(server: Server, moves: int, token: str | None = None) -> str:
    """The id of a game with that many rows of history, which are not meant to be replayed."""
    [game_id] = new_games(server, 1, token)
    with connected(server.database_url) as connection:
        games, history = (
            Table(name, MetaData(), autoload_with=connection) for name in ("games", "moves")
        )
        game = connection.execute(select(games).where(games.c.id == game_id)).one()
        rows: Any = select(
            literal(game.number),
            literal(1),
            _numbers(moves).c.n,
            literal("1u"),
            literal(game.board),
        )
        connection.execute(insert(history).from_select(history.c.keys(), rows))
        connection.execute(update(games).where(games.c.id == game_id).values(move_count=moves))
    _settle(server)
    return game_id


def fill_challenge(server: Server, challenge: str, entrants: int) -> None:
    """Add players with a win each to a challenge that has one entrant."""
    now, players = datetime.now(UTC), [secrets.token_hex(16) for _ in range(entrants - 1)]
    wins = ({1: Win(False, 20 + at % 80, now - timedelta(seconds=at))} for at in count())
    with connected(server.database_url) as connection:
        tables: dict[type[SQLModel], list[dict[str, Any]]] = {
            PlayerRow: [{"id": each, "name": "Entrant", "created_at": now} for each in players],
            EntrantRow: [
                {"challenge": challenge, "player": each, **columns_for(next(wins))}
                for each in players
            ],
        }
        for table, rows in tables.items():
            connection.execute(insert(table), rows)
        headcount = update(HeadcountRow).filter_by(challenge=challenge)
        connection.execute(headcount.values(entrants=entrants))
    _settle(server)


def _numbers(last: int) -> CTE:
    first = select(cast(literal(1), BigInteger).label("n")).cte("numbers", recursive=True)
    return first.union_all(select(first.c.n + 1).where(first.c.n < last))


def _settle(server: Server) -> None:
    """What the database would have done while the rows piled up."""
    with connect(read_database_url(server.database_url)) as connection:
        on_sqlite = dialects.is_sqlite(connection)
        for chore in (
            ["PRAGMA wal_checkpoint(TRUNCATE)"] if on_sqlite else ["VACUUM ANALYZE", "CHECKPOINT"]
        ):
            connection.exec_driver_sql(chore)

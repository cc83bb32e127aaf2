"""A page of a player's games, in a time that does not grow with their number."""

from functools import cache
from itertools import zip_longest
from typing import Any

from sqlalchemy import BigInteger, Select, bindparam, union_all
from sqlmodel import Session, col, select

from stackpar_models.games import MAX_CARDS, GamePage, GameQuery, show_game
from stackpar_models.records import GameRecord
from stackpar_models.tables import GAME_COLUMNS, GameRow

_ABOVE_ALL_NUMBERS = 2**63 - 1
# SQLAlchemy keeps up to 2 MB for each shape of the statement, so the goals are padded to these.
_COUNTS_OF_GOALS = 0, 1, 10, MAX_CARDS


def list_page(session: Session, owner: str, query: GameQuery) -> GamePage:
    places = min(count for count in _COUNTS_OF_GOALS if count >= len(query.goals))
    goals = {f"goal_{at}": goal or "" for at, goal in zip_longest(range(places), query.goals)}
    filters = query.model_dump(include={"puzzle", "status"}, exclude_none=True) | {"owner": owner}
    before = _ABOVE_ALL_NUMBERS if query.last_seen is None else query.last_seen
    rows = session.connection().execute(
        _newest(tuple(filters), tuple(goals)),
        filters | goals | {"before": before, "limit": query.to_fetch},
    )
    found, next_cursor = query.cut([*map(GameRecord._make, rows)], lambda game: game.number)
    return GamePage(items=[show_game(game) for game in found], next_cursor=next_cursor)


@cache  # To build it for a hundred goals takes far longer than to run it.
def _newest(filters: tuple[str, ...], goals: tuple[str, ...]) -> Select[Any]:
    """The arguments name its parameters: columns that must be equal, and goals of which one is."""
    number, limit = col(GameRow.number), bindparam("limit", type_=BigInteger)

    def newest_of(query: Select[Any], *equal: str) -> Select[Any]:
        query = query.filter_by(**{name: bindparam(name) for name in equal})
        return query.where(number < bindparam("before")).order_by(number.desc()).limit(limit)

    if not goals:
        return newest_of(select(*GAME_COLUMNS), *filters)
    # An index gives the newest of one goal at once, but those of several only by sorting them all.
    # A goal belongs to one puzzle, so that filter can wait, and needs no index.
    indexed = [name for name in filters if name != "puzzle"]
    parts = (newest_of(select(number).filter_by(goal=bindparam(goal)), *indexed) for goal in goals)
    merged = union_all(*(part.subquery().select() for part in parts)).subquery()
    numbers = merged.select().order_by(merged.c.number.desc()).limit(limit)
    games: Select[Any] = select(*GAME_COLUMNS).where(number.in_(numbers)).order_by(number.desc())
    return games.filter_by(puzzle=bindparam("puzzle")) if "puzzle" in filters else games

"""The statements with which many turns are stored at once. Each is built once."""

from collections.abc import Iterable

from sqlalchemy import bindparam, select
from sqlmodel import Session, col, update

from models.records import GameRecord
from models.tables import GameRow

_LOCK = (
    select(*(getattr(GameRow, name) for name in GameRecord._fields))
    .where(col(GameRow.id).in_(bindparam("ids", expanding=True)))
    .with_for_update(skip_locked=True)
)
_ADVANCE = update(GameRow).where(col(GameRow.number) == bindparam("game"))


def lock_free_games(session: Session, ids: Iterable[str]) -> dict[str, GameRecord]:
    """By id. One that another transaction has locked is left out, and not waited for."""
    rows = session.connection().execute(_LOCK, {"ids": list(ids)}).all()
    return {game.id: game for game in map(GameRecord._make, rows)}


def advance(session: Session, games: Iterable[GameRecord]) -> None:
    """Store games in which nothing has happened but moves."""
    rows = [
        {
            "game": game.number,
            "board": game.board,
            "move_count": game.move_count,
            "version": game.version,
            "updated_at": game.updated_at,
        }
        for game in games
    ]
    session.connection().execute(_ADVANCE, rows)

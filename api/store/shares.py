"""The keys by which games are shared."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, delete, select

from models.records import GameRecord
from models.tables import GameRow, PlayerRow, ShareRow

_WITH_PLAYERS = ShareRow.metadata.tables["shares"].join(GameRow).join(PlayerRow)


class Shared(NamedTuple):
    game: GameRecord
    player: str


def key_of(session: Session, game: GameRecord) -> str | None:
    row = session.get(ShareRow, game.number)
    return row.key if row else None


def add(session: Session, game: GameRecord, key: str) -> str:
    session.add(ShareRow(game=game.number, key=key))
    return key


def remove(session: Session, game: GameRecord) -> None:
    session.exec(delete(ShareRow).filter_by(game=game.number))


def find(session: Session, keys: Collection[str]) -> dict[str, Shared]:
    query = select(ShareRow.key, GameRow, PlayerRow.name).select_from(_WITH_PLAYERS)
    rows = session.exec(query.where(_is_live(keys)))
    return {key: Shared(GameRecord.of(game), player) for key, game, player in rows}


def versions(session: Session, keys: Collection[str]) -> dict[str, tuple[int, str]]:
    """Each game's version and player: all that tells whether what is shown has changed."""
    query = select(ShareRow.key, GameRow.version, PlayerRow.name).select_from(_WITH_PLAYERS)
    rows = session.exec(query.where(_is_live(keys)))
    return {key: (version, player) for key, version, player in rows}


def _is_live(keys: Collection[str]) -> ColumnElement[bool]:
    return col(ShareRow.key).in_(keys) & ~col(PlayerRow.removed)

"""The keys by which games are shared."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from sqlalchemy import Executable, String, bindparam, cast
from sqlmodel import Session, col, delete, func, select

from stackpar_api.database.sweeper import REMOVED_PLAYERS
from stackpar_models.records import GameRecord
from stackpar_models.tables import GAME_COLUMNS, GameRow, PlayerRow, ShareRow

# Built once, since a worker with spectators runs them several times a second.
_LIVE = (
    select(ShareRow.key)
    .join_from(ShareRow, GameRow)
    .where(col(ShareRow.key).in_(bindparam("keys", expanding=True)))
    .where(col(GameRow.owner).not_in(REMOVED_PLAYERS))
)
_COUNT = _LIVE.with_only_columns(func.count())
_SHARED = _LIVE.join(PlayerRow).add_columns(col(PlayerRow.name), *GAME_COLUMNS)
_STATE = col(ShareRow.key) + " " + cast(GameRow.version, String) + " " + col(PlayerRow.name)
_CHANGED = _SHARED.where(_STATE.not_in(bindparam("states", expanding=True)))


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


def find(session: Session, key: str) -> Shared | None:
    return _shared(session, _SHARED, keys=[key]).get(key)


def changed(session: Session, seen: Mapping[str, tuple[int, str]]) -> dict[str, Shared]:
    """Those whose version and player's name are no longer as they were seen."""
    states = [f"{key} {version} {player}" for key, (version, player) in seen.items()]
    return _shared(session, _CHANGED, keys=list(seen), states=states)


def revoked(session: Session, keys: Collection[str]) -> set[str]:
    """As a rule there are none, which a count tells sooner than the keys would."""
    connection, values = session.connection(), {"keys": list(keys)}
    if connection.scalar(_COUNT, values) == len(keys):
        return set()
    return set(keys) - set(connection.scalars(_LIVE, values))


def _shared(session: Session, query: Executable, **values: object) -> dict[str, Shared]:
    rows = session.connection().execute(query, values).all()
    return {key: Shared(GameRecord._make(game), player) for key, player, *game in rows}

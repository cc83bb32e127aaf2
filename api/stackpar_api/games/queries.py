"""Reading, writing and erasing games' rows."""

from collections.abc import Iterable
from datetime import UTC, datetime

from sqlalchemy import bindparam
from sqlmodel import Session, col, delete, select, update

from stackpar_api.database.sweeper import erase_some
from stackpar_models.records import GameRecord
from stackpar_models.tables import GAME_COLUMNS, NOBODY, AttemptRow, GameRow, MoveRow, ReceiptRow

# These are on a turn's path, and so are built once.
_FIND = select(*GAME_COLUMNS).filter_by(id=bindparam("id"), owner=bindparam("owner"))
_LOCK = _FIND.with_for_update()
_LOCK_FREE = (
    select(*GAME_COLUMNS)
    .where(col(GameRow.id).in_(bindparam("ids", expanding=True)))
    .with_for_update(skip_locked=True)
)
_ADVANCE = update(GameRow).where(col(GameRow.number) == bindparam("game"))


def find(session: Session, owner: str, game_id: str, *, lock: bool = False) -> GameRecord | None:
    row = session.exec(_LOCK if lock else _FIND, params={"id": game_id, "owner": owner}).first()
    return GameRecord._make(row) if row else None


def add(session: Session, row: GameRow) -> GameRecord:
    session.add(row)
    session.flush()
    return GameRecord.of(row)


def next_version(game: GameRecord) -> GameRecord:
    return game._replace(version=game.version + 1, updated_at=datetime.now(UTC))


def save(session: Session, before: GameRecord, after: GameRecord) -> GameRecord:
    """Store what has changed, as the next version. If nothing has, the version stays."""
    if after == before:
        return before
    after = next_version(after)
    fields = zip(GameRecord._fields, before, after, strict=True)
    changes = {name: new for name, old, new in fields if new != old}
    session.exec(update(GameRow).filter_by(number=after.number).values(changes))
    return after


def lock_free_games(session: Session, ids: Iterable[str]) -> dict[str, GameRecord]:
    """By id. One that another transaction has locked is left out, and not waited for."""
    rows = session.connection().execute(_LOCK_FREE, {"ids": list(ids)}).all()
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


def remove(session: Session, game: GameRecord) -> None:
    """Hand the game to nobody, and erase what one step can. The sweeper erases the rest."""
    session.exec(update(GameRow).filter_by(number=game.number).values(owner=NOBODY, challenge=None))
    erase(session, [game.number])


def erase(session: Session, numbers: list[int]) -> None:
    """One step of erasing. The games' own rows go only when little is left to cascade to."""
    parts = (MoveRow, AttemptRow, ReceiptRow)
    if all(erase_some(session, part, col(part.game).in_(numbers)) for part in parts):
        session.exec(delete(GameRow).where(col(GameRow.number).in_(numbers)))

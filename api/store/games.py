"""Games."""

from datetime import UTC, datetime

from sqlmodel import Session, col, select, update

from models.records import GameRecord
from models.tables import GameRow


def find(session: Session, game_id: str, *, lock: bool) -> GameRecord | None:
    """Anyone's game. Whether the caller may have it is for the caller to ask."""
    query = select(GameRow).where(GameRow.id == game_id)
    row = session.exec(query.with_for_update() if lock else query).first()
    return GameRecord.of(row) if row else None


def newest(
    session: Session, owner: str, before: int | None, limit: int, **filters: str | None
) -> list[GameRecord]:
    """The owner's games numbered below `before` whose columns have the values that are given."""
    given = {name: value for name, value in filters.items() if value}
    query = select(GameRow).filter_by(owner=owner, **given)
    if before is not None:
        query = query.where(GameRow.number < before)
    rows = session.exec(query.order_by(col(GameRow.number).desc()).limit(limit))
    return [GameRecord.of(row) for row in rows]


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

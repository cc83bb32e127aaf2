"""Erasing a challenge that was deleted."""

from datetime import UTC, datetime

from sqlmodel import Session, col, select, update

from api.database import erasing
from models.tables import ChallengeRow, EntrantRow, GameRow


def erase(session: Session, challenge_id: str) -> bool:
    """One step of it, which frees some of its games. Tells whether there was anything left."""
    row = session.exec(select(ChallengeRow).filter_by(id=challenge_id).with_for_update()).first()
    if row is None:
        return False
    entered = select(GameRow.number).filter_by(challenge=challenge_id)
    some = entered.limit(erasing.GAMES_PER_STEP)
    free = session.exec(some.with_for_update(skip_locked=True)).all()
    ordinary = update(GameRow).values(
        challenge=None, item=None, version=GameRow.version + 1, updated_at=datetime.now(UTC)
    )
    session.exec(ordinary.where(col(GameRow.number).in_(free)))
    has_games = session.exec(entered.limit(1)).first() is not None
    if not has_games and erasing.erase_some(
        session, EntrantRow, col(EntrantRow.challenge) == row.id
    ):
        session.delete(row)
    return True

"""Erasing a challenge that was deleted."""

from collections.abc import Iterable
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
    set_free(session, session.exec(some.with_for_update(skip_locked=True)))
    has_games = session.exec(entered.limit(1)).first() is not None
    if not has_games and erasing.erase_some(
        session, EntrantRow, col(EntrantRow.challenge) == row.id
    ):
        session.delete(row)
    return True


def set_free(session: Session, games: Iterable[int]) -> None:
    """Make ordinary games of those with these numbers, which the caller has locked."""
    ordinary = update(GameRow).values(
        challenge=None, item=None, version=GameRow.version + 1, updated_at=datetime.now(UTC)
    )
    session.exec(ordinary.where(col(GameRow.number).in_(list(games))))

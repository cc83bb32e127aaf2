"""How many entrants each challenge has. It is kept up, so that no page has to count them all."""

from sqlmodel import Session, col, func, select, update

from api.database.dialects import insert_if_absent
from api.database.erasing import REMOVED_PLAYERS
from models.tables import EntrantRow, HeadcountRow


def add(session: Session, challenge_id: str, change: int) -> None:
    """Everyone who joins or leaves waits for this row, so a write takes no other lock after it."""
    insert_if_absent(session, HeadcountRow, {"challenge": challenge_id, "entrants": 0})
    counted = update(HeadcountRow).values(entrants=HeadcountRow.entrants + change)
    session.exec(counted.filter_by(challenge=challenge_id))


def total(session: Session, challenge_id: str) -> int:
    """Without the removed players whose rows are still to be erased."""
    row = session.get(HeadcountRow, challenge_id)
    hidden = select(func.count()).where(
        col(EntrantRow.player).in_(REMOVED_PLAYERS),
        # As an expression, this tempts no planner to walk the whole challenge.
        col(EntrantRow.challenge) + "" == challenge_id,
    )
    return row.entrants - session.exec(hidden).one() if row else 0

"""Withdrawing a lower bound that a solution has shown to be false, as damaged tables can give."""

from datetime import UTC, datetime

from sqlmodel import Session, col, select, update

from models.records import Ends
from models.tables import GameRow, LineRow


def withdraw(session: Session, ends: Ends, *, above: int) -> None:
    """From games with these ends. One that is locked just now is set right by a win or help."""
    misled = (
        select(GameRow.number).filter_by(**ends._asdict()).where(GameRow.par_lower_bound > above)
    )
    for number in session.exec(misled.with_for_update(skip_locked=True)).all():
        withdraw_from_lines(session, number)
        session.exec(
            update(GameRow)
            .filter_by(number=number)
            .values(par_lower_bound=0, version=GameRow.version + 1, updated_at=datetime.now(UTC))
        )


def withdraw_from_lines(session: Session, game: int) -> None:
    session.exec(update(LineRow).where(col(LineRow.game) == game).values(lower_bound=0))

"""What is deleted is out of sight at once, and leaves the database a little at a time."""

from sqlalchemy import ColumnElement, inspect, select, tuple_
from sqlmodel import Session, SQLModel, col, delete

from models.tables import PlayerRow

GAMES_PER_STEP, ROWS_PER_STEP = 200, 1000
REMOVED_PLAYERS = select(col(PlayerRow.id)).filter_by(removed=True).correlate(None)
"""The few whose rows are still being erased. No query may show anything of theirs."""


def erase_some(session: Session, table: type[SQLModel], condition: ColumnElement[bool]) -> bool:
    """Erase one step's worth of these rows, and tell whether that was all of them."""
    key = inspect(table, raiseerr=True).primary_key
    some = select(*key).where(condition).limit(ROWS_PER_STEP).correlate(None)
    erased = session.connection().execute(delete(table).where(tuple_(*key).in_(some)))
    return erased.rowcount < ROWS_PER_STEP

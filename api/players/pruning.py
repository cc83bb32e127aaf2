"""Removing idle guest games, when an operator asks."""

import time
from collections.abc import Callable
from datetime import datetime

from sqlalchemy import ColumnElement, Connection
from sqlmodel import Session, col, select, update

from api.database import erasing
from api.database.sessions import make_sessions
from api.database.sqlite_files import turn_to_write
from api.players import removal
from models.tables import GUEST, NOBODY, GameRow

# Long enough for a running service to take SQLite's write lock in between.
_PAUSE_SECONDS = 0.01


def prune(connection: Connection, cutoff: datetime, *, dry_run: bool) -> int:
    """Remove the guest games that last changed before `cutoff`, and return how many.

    They are found without a lock and removed a few at a time, so a running service hardly waits.
    """
    reading, writing = (make_sessions(connection, writing=each) for each in (False, True))

    def write(action: Callable[..., int], *arguments: object) -> int:
        time.sleep(_PAUSE_SECONDS)
        with turn_to_write(connection.engine.url), writing.begin() as session:
            return action(session, *arguments)

    pruned = after = 0
    while True:
        with reading() as session:
            idle = _next_idle(session, cutoff, after)
        if not idle:
            return pruned
        after = idle[-1]
        pruned += len(idle) if dry_run else write(_remove_if_idle, idle, cutoff)
        while not dry_run and write(removal.sweep):
            pass


def _next_idle(session: Session, cutoff: datetime, after: int) -> list[int]:
    query = select(GameRow.number).where(_is_idle(cutoff), GameRow.number > after)
    return list(session.exec(query.order_by(col(GameRow.number)).limit(erasing.GAMES_PER_STEP)))


def _remove_if_idle(session: Session, numbers: list[int], cutoff: datetime) -> int:
    still_idle = update(GameRow).where(col(GameRow.number).in_(numbers), _is_idle(cutoff))
    return session.exec(still_idle.values(owner=NOBODY)).rowcount


def _is_idle(cutoff: datetime) -> ColumnElement[bool]:
    return (col(GameRow.owner) == GUEST) & (col(GameRow.updated_at) < cutoff)

"""Removing idle guest games, when an operator asks."""

import time
from datetime import datetime

from sqlalchemy import Connection

from api.database.sessions import make_sessions
from api.store import removal

# Long enough for a running service to take SQLite's write lock in between.
_PAUSE_SECONDS = 0.01


def prune(connection: Connection, cutoff: datetime, *, dry_run: bool) -> int:
    """Remove the guest games that last changed before `cutoff`, and return how many.

    They are found without a lock and removed a few at a time, so a running service hardly waits.
    """
    reading, writing = (make_sessions(connection, writing=each) for each in (False, True))
    pruned = after = 0
    while True:
        with reading() as session:
            idle = removal.idle_guest_games(session, cutoff, after)
        if not idle:
            return pruned
        after = idle[-1]
        if dry_run:
            pruned += len(idle)
            continue
        with writing() as session:
            pruned += removal.remove_if_idle(session, idle, cutoff)
            while removal.sweep(session):
                session.commit()
                time.sleep(_PAUSE_SECONDS)
            session.commit()

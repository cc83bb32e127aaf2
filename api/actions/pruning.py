"""Removing idle guest games, when an operator asks."""

from datetime import datetime

from sqlalchemy import URL

from api.database import dialects
from api.database.transaction import Transaction
from api.store import games

_GAMES_PER_TRANSACTION = 200


def prune(url: URL, cutoff: datetime, *, dry_run: bool) -> int:
    """Remove the guest games that last changed before `cutoff`, and return how many.

    They are found without a lock and removed a few at a time, so a running service hardly waits.
    """
    pruned = after = 0
    with dialects.connect(dialects.make_engine(url), writing=True) as connection:
        tx = Transaction(connection)
        while idle := games.idle_guest_games(tx, cutoff, after, _GAMES_PER_TRANSACTION):
            dialects.begin(connection, writing=True)
            pruned += sum(dry_run or games.remove_if_idle(tx, number, cutoff) for number in idle)
            connection.commit()
            after = idle[-1]
    return pruned

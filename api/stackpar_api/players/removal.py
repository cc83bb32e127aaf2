"""Deleting players and idle guest games, and erasing all that removed players own.

That includes every deleted game and challenge, since those are handed to the player `nobody`.
"""

import time
from collections.abc import Callable
from datetime import datetime

from sqlalchemy import ColumnElement, Connection
from sqlmodel import Session, col, delete, select, update

from stackpar_api.challenges import entrants
from stackpar_api.challenges import queries as challenges
from stackpar_api.database import sweeper
from stackpar_api.database.sessions import make_sessions
from stackpar_api.database.sqlite_files import turn_to_write
from stackpar_api.games import queries as games
from stackpar_models.tables import (
    GUEST,
    NOBODY,
    ChallengeRow,
    GameRow,
    PlayerRow,
    ReceiptRow,
    TokenRow,
)


def remove(session: Session, player_id: str) -> None:
    session.exec(update(PlayerRow).filter_by(id=player_id).values(name="", removed=True))
    session.exec(delete(TokenRow).filter_by(player=player_id))
    _erase(session, player_id)


def sweep(session: Session) -> bool:
    """Erase a little of what was removed, and tell whether there was any."""
    removed = select(PlayerRow.id).filter_by(removed=True).limit(10)
    # Two workers never sweep for the same player.
    players = session.exec(removed.with_for_update(skip_locked=True, key_share=True)).all()
    return any(_erase(session, player_id) for player_id in players)


def _erase(session: Session, player_id: str) -> bool:
    """One step of it. A game that a last turn still holds is left for a later one."""
    if made := session.exec(select(ChallengeRow.id).filter_by(maker=player_id).limit(1)).first():
        challenges.erase(session, made)
        return True
    owned = select(GameRow.number).where(GameRow.owner == player_id).order_by(col(GameRow.number))
    some = list(session.exec(owned.limit(sweeper.GAMES_PER_STEP).with_for_update(skip_locked=True)))
    if some:
        games.erase(session, some)
    if player_id == NOBODY or session.exec(owned.limit(1)).first() is not None:
        return bool(some)
    no_receipts = sweeper.erase_some(session, ReceiptRow, col(ReceiptRow.owner) == player_id)
    if no_receipts and not entrants.erase_one_of(session, player_id):
        # This waits for a join that is under way, whose entrant must leave the headcount too.
        session.exec(select(PlayerRow.id).filter_by(id=player_id).with_for_update()).all()
        if not entrants.erase_one_of(session, player_id):
            session.exec(delete(PlayerRow).filter_by(id=player_id))
    return True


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
        while not dry_run and write(sweep):
            pass


def _next_idle(session: Session, cutoff: datetime, after: int) -> list[int]:
    query = select(GameRow.number).where(_is_idle(cutoff), GameRow.number > after)
    return list(session.exec(query.order_by(col(GameRow.number)).limit(sweeper.GAMES_PER_STEP)))


def _remove_if_idle(session: Session, numbers: list[int], cutoff: datetime) -> int:
    still_idle = update(GameRow).where(col(GameRow.number).in_(numbers), _is_idle(cutoff))
    return session.exec(still_idle.values(owner=NOBODY)).rowcount


def _is_idle(cutoff: datetime) -> ColumnElement[bool]:
    return (col(GameRow.owner) == GUEST) & (col(GameRow.updated_at) < cutoff)

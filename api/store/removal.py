"""Removing things: out of sight at once, and out of the database a little at a time."""

from datetime import UTC, datetime

from sqlalchemy import ColumnElement, inspect, tuple_
from sqlmodel import Session, SQLModel, col, delete, select, update

from models.records import GameRecord
from models.tables import (
    GUEST,
    NOBODY,
    AttemptRow,
    ChallengeRow,
    EntrantRow,
    GameRow,
    MoveRow,
    PlayerRow,
    ReceiptRow,
    TokenRow,
)

_GAMES_PER_STEP, _ROWS_PER_STEP = 200, 1000


def remove_game(session: Session, game: GameRecord) -> None:
    session.exec(update(GameRow).filter_by(number=game.number).values(owner=NOBODY, challenge=None))
    _erase_games(session, [game.number])


def remove_player(session: Session, player_id: str) -> None:
    session.exec(update(PlayerRow).filter_by(id=player_id).values(name="", removed=True))
    session.exec(delete(TokenRow).filter_by(player=player_id))
    _erase_player(session, player_id)


def idle_guest_games(session: Session, cutoff: datetime, after: int) -> list[int]:
    """The numbers of the next few that last changed before `cutoff`."""
    query = select(GameRow.number).where(_is_idle(cutoff), GameRow.number > after)
    return list(session.exec(query.order_by(col(GameRow.number)).limit(_GAMES_PER_STEP)))


def remove_if_idle(session: Session, numbers: list[int], cutoff: datetime) -> int:
    still_idle = update(GameRow).where(col(GameRow.number).in_(numbers), _is_idle(cutoff))
    return session.exec(still_idle.values(owner=NOBODY)).rowcount


def sweep(session: Session) -> bool:
    """Erase a little of what was removed, and tell whether there was any."""
    removed = select(PlayerRow.id).filter_by(removed=True).limit(10)
    # Two workers never sweep for the same player.
    players = session.exec(removed.with_for_update(skip_locked=True, key_share=True)).all()
    return any(_erase_player(session, player_id) for player_id in players)


def erase_challenge(session: Session, challenge_id: str) -> bool:
    """One step of it, which frees some of its games. Tells whether there was anything left."""
    row = session.exec(select(ChallengeRow).filter_by(id=challenge_id).with_for_update()).first()
    if row is None:
        return False
    entered = select(GameRow.number).filter_by(challenge=challenge_id)
    free = session.exec(entered.limit(_GAMES_PER_STEP).with_for_update(skip_locked=True)).all()
    ordinary = update(GameRow).values(
        challenge=None, item=None, version=GameRow.version + 1, updated_at=datetime.now(UTC)
    )
    session.exec(ordinary.where(col(GameRow.number).in_(free)))
    has_games = session.exec(entered.limit(1)).first() is not None
    if not has_games and _erase_some(session, EntrantRow, col(EntrantRow.challenge) == row.id):
        session.delete(row)
    return True


def _is_idle(cutoff: datetime) -> ColumnElement[bool]:
    return (col(GameRow.owner) == GUEST) & (col(GameRow.updated_at) < cutoff)


def _erase_player(session: Session, player_id: str) -> bool:
    """One step of it. A game that a last turn still holds is left for a later one."""
    if made := session.exec(select(ChallengeRow.id).filter_by(maker=player_id).limit(1)).first():
        erase_challenge(session, made)
        return True
    owned = select(GameRow.number).where(GameRow.owner == player_id).order_by(col(GameRow.number))
    games = list(session.exec(owned.limit(_GAMES_PER_STEP).with_for_update(skip_locked=True)))
    if games:
        _erase_games(session, games)
    if player_id == NOBODY or session.exec(owned.limit(1)).first() is not None:
        return bool(games)
    no_receipts = _erase_some(session, ReceiptRow, col(ReceiptRow.owner) == player_id)
    if no_receipts and _erase_some(session, EntrantRow, col(EntrantRow.player) == player_id):
        session.exec(delete(PlayerRow).filter_by(id=player_id))
    return True


def _erase_games(session: Session, numbers: list[int]) -> None:
    """One step of it. The games' own rows go only when little is left to cascade to."""
    parts = (MoveRow, AttemptRow, ReceiptRow)
    if all(_erase_some(session, part, col(part.game).in_(numbers)) for part in parts):
        session.exec(delete(GameRow).where(col(GameRow.number).in_(numbers)))


def _erase_some(session: Session, table: type[SQLModel], condition: ColumnElement[bool]) -> bool:
    """Tell whether that was all of them."""
    key = inspect(table, raiseerr=True).primary_key
    some = select(*key).where(condition).limit(_ROWS_PER_STEP).correlate(None)
    erased = session.connection().execute(delete(table).where(tuple_(*key).in_(some)))
    return erased.rowcount < _ROWS_PER_STEP

"""Deleting a player, and erasing all that removed players own.

That includes every deleted game and challenge, since those are handed to the player `nobody`.
"""

from sqlmodel import Session, col, delete, select, update

from api.challenges import entrants
from api.challenges import removal as challenges
from api.database import erasing
from api.games import removal as games
from models.tables import NOBODY, ChallengeRow, GameRow, PlayerRow, ReceiptRow, TokenRow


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
    some = list(session.exec(owned.limit(erasing.GAMES_PER_STEP).with_for_update(skip_locked=True)))
    if some:
        games.erase(session, some)
    if player_id == NOBODY or session.exec(owned.limit(1)).first() is not None:
        return bool(some)
    no_receipts = erasing.erase_some(session, ReceiptRow, col(ReceiptRow.owner) == player_id)
    if no_receipts and not entrants.erase_one_of(session, player_id):
        # This waits for a join that is under way, whose entrant must leave the headcount too.
        session.exec(select(PlayerRow.id).filter_by(id=player_id).with_for_update()).all()
        if not entrants.erase_one_of(session, player_id):
            session.exec(delete(PlayerRow).filter_by(id=player_id))
    return True

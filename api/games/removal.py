"""Deleting games."""

from sqlmodel import Session, col, delete, update

from api.database.erasing import erase_some
from models.records import GameRecord
from models.tables import NOBODY, AttemptRow, GameRow, MoveRow, ReceiptRow


def remove(session: Session, game: GameRecord) -> None:
    """Hand the game to nobody, and erase what one step can. The sweeper erases the rest."""
    session.exec(update(GameRow).filter_by(number=game.number).values(owner=NOBODY, challenge=None))
    erase(session, [game.number])


def erase(session: Session, numbers: list[int]) -> None:
    """One step of it. The games' own rows go only when little is left to cascade to."""
    parts = (MoveRow, AttemptRow, ReceiptRow)
    if all(erase_some(session, part, col(part.game).in_(numbers)) for part in parts):
        session.exec(delete(GameRow).where(col(GameRow.number).in_(numbers)))

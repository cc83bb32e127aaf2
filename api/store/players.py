"""Players and their tokens."""

from sqlalchemy import bindparam, select
from sqlmodel import Session, col, func

from models.players import Totals
from models.tables import GameRow, PlayerRow, TokenRow

REMOVED = select(col(PlayerRow.id)).filter_by(removed=True).correlate(None)
"""The few whose rows are still being erased. Nothing of theirs is shown."""
# Built once, since every turn of a player's begins with it.
_HOLDERS = select(col(TokenRow.hash), col(TokenRow.player)).where(
    col(TokenRow.hash).in_(bindparam("hashes", expanding=True))
)


def holders(session: Session, hashes: list[str]) -> list[str | None]:
    """Whose token each hash is of, if anyone's."""
    found = dict(session.connection().execute(_HOLDERS, {"hashes": hashes}).all())
    return [found.get(each) for each in hashes]


def tokens_of(session: Session, player_id: str) -> list[TokenRow]:
    return list(session.scalars(select(TokenRow).filter_by(player=player_id)))


def totals(session: Session, player_id: str) -> dict[str, Totals]:
    query = (
        select(
            col(GameRow.puzzle),
            func.count(),
            func.count().filter(col(GameRow.status) == "playing"),
            func.count(col(GameRow.best)),
            func.count().filter(col(GameRow.best_unaided) == GameRow.par_length),
        )
        .where(col(GameRow.owner) == player_id)
        .group_by(GameRow.puzzle)
    )
    return {
        puzzle: Totals(games=games, playing=playing, solved=solved, at_par=at_par)
        for puzzle, games, playing, solved, at_par in session.connection().execute(query)
    }

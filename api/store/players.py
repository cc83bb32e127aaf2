"""Players."""

from datetime import UTC, datetime

from sqlalchemy import and_, bindparam, delete, func, insert, select

from api.database.transaction import Transaction
from api.store.tables import GAMES, PLAYERS
from models.players import Totals

# Removing a player locks them and then their games, so every other writer does so in that order.
HOLD_OWNER = (
    select(PLAYERS.c.id)
    .where(PLAYERS.c.id == bindparam("owner"))
    .with_for_update(read=True, key_share=True)
)
_IS_PLAYER = PLAYERS.c.id == bindparam("id")
_BY_TOKEN = select(PLAYERS.c.id).where(PLAYERS.c.token_hash == bindparam("token_hash"))
_FIND = select(PLAYERS.c.name, PLAYERS.c.created_at).where(_IS_PLAYER)
_ADD = insert(PLAYERS)
_REMOVE = delete(PLAYERS).where(_IS_PLAYER)
_TOTALS = (
    select(
        GAMES.c.puzzle,
        func.count(),
        func.count().filter(GAMES.c.status == "playing"),
        func.count(GAMES.c.best),
        func.count().filter(and_(GAMES.c.best == GAMES.c.par_length, ~GAMES.c.assisted)),
    )
    .where(GAMES.c.owner == bindparam("owner"))
    .group_by(GAMES.c.puzzle)
)


def id_by_token(tx: Transaction, token_hash: str) -> str | None:
    row = tx.row(_BY_TOKEN, token_hash=token_hash)
    return None if row is None else str(row[0])


def find(tx: Transaction, player_id: str) -> tuple[str, datetime] | None:
    """The player's name, and when they signed up."""
    row = tx.row(_FIND, id=player_id)
    return None if row is None else (row[0], row[1])


def totals(tx: Transaction, player_id: str) -> dict[str, Totals]:
    return {
        puzzle: Totals(games=games, playing=playing, solved=solved, at_par=at_par)
        for puzzle, games, playing, solved, at_par in tx.rows(_TOTALS, owner=player_id)
    }


def add(tx: Transaction, player_id: str, name: str, token_hash: str) -> None:
    tx.write(_ADD, id=player_id, name=name, token_hash=token_hash, created_at=datetime.now(UTC))


def remove(tx: Transaction, player_id: str) -> None:
    """Their games and receipts go with them."""
    tx.write(_REMOVE, id=player_id)

"""The moves of each attempt, and the attempts that have ended."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select

from api.database.transaction import Transaction
from api.store.tables import ATTEMPTS, MOVES
from models.moves import Attempt
from models.records import GameRecord


class StoredMove(NamedTuple):
    number: int
    move: str
    board: str


_LATER_MOVES = (
    MOVES.c.game == bindparam("game"),
    MOVES.c.attempt == bindparam("attempt"),
    MOVES.c.number > bindparam("after"),
)
_MOVES = (
    select(*MOVES.c[StoredMove._fields])
    .where(*_LATER_MOVES, MOVES.c.number <= bindparam("last"))
    .order_by(MOVES.c.number)
)
_ADD_MOVES = insert(MOVES)
_REMOVE_MOVES = delete(MOVES).where(*_LATER_MOVES)
_ATTEMPTS = (
    select(*ATTEMPTS.c[tuple(Attempt.model_fields)])
    .where(ATTEMPTS.c.game == bindparam("game"), ATTEMPTS.c.attempt > bindparam("after"))
    .order_by(ATTEMPTS.c.attempt)
    .limit(bindparam("limit"))
)
_ADD_ATTEMPT = insert(ATTEMPTS)


def moves(
    tx: Transaction, game: GameRecord, attempt: int, after: int, limit: int
) -> list[StoredMove]:
    rows = tx.rows(_MOVES, game=game.number, attempt=attempt, after=after, last=after + limit)
    return [StoredMove._make(row) for row in rows]


def add_moves(tx: Transaction, game: GameRecord, played: Sequence[StoredMove]) -> None:
    rows = [{"game": game.number, "attempt": game.attempt, **move._asdict()} for move in played]
    tx.write_many(_ADD_MOVES, rows)


def remove_moves(tx: Transaction, game: GameRecord, after: int) -> None:
    tx.write(_REMOVE_MOVES, game=game.number, attempt=game.attempt, after=after)


def ended_attempts(tx: Transaction, game: GameRecord, after: int, limit: int) -> list[Attempt]:
    rows = tx.rows(_ATTEMPTS, game=game.number, after=after, limit=limit)
    return [Attempt(**dict(zip(Attempt.model_fields, row, strict=True))) for row in rows]


def add_attempt(tx: Transaction, game: GameRecord, attempt: Attempt) -> None:
    tx.write(_ADD_ATTEMPT, game=game.number, **dict(attempt))

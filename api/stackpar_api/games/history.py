"""The moves of each attempt, and the attempts that have ended."""

import sys
from collections.abc import Iterable

from sqlmodel import Session, col, delete, insert, select

from stackpar_models.moves import Attempt
from stackpar_models.problems import Refusal
from stackpar_models.records import GameRecord, StoredMove
from stackpar_models.tables import AttemptRow, MoveRow
from stackpar_puzzles.text import count_of

_ADD_MOVES = insert(MoveRow)


def moves(
    session: Session, game: GameRecord, attempt: int, after: int, limit: int
) -> list[StoredMove]:
    query = (
        select(MoveRow.number, MoveRow.move, MoveRow.board)
        .filter_by(game=game.number, attempt=attempt)
        .where(col(MoveRow.number).between(after + 1, after + limit))
        .order_by(col(MoveRow.number))
    )
    return [StoredMove._make(row) for row in session.exec(query).all()]


def move_names(session: Session, game: GameRecord, attempt: int) -> list[str]:
    query = select(MoveRow.move).filter_by(game=game.number, attempt=attempt)
    # Equal moves share one string, since a long game may wait in memory for its review.
    return list(map(sys.intern, session.exec(query.order_by(col(MoveRow.number))).all()))


def add_moves(session: Session, played: Iterable[tuple[GameRecord, StoredMove]]) -> None:
    """As plain rows, since a thousand table objects would take ten times as long."""
    rows = [
        {"game": game.number, "attempt": game.attempt, **move._asdict()} for game, move in played
    ]
    session.connection().execute(_ADD_MOVES, rows)


def remove_moves(session: Session, game: GameRecord, after: int) -> None:
    of_attempt = delete(MoveRow).filter_by(game=game.number, attempt=game.attempt)
    session.exec(of_attempt.where(col(MoveRow.number) > after))


def ended_attempts(session: Session, game: GameRecord, after: int, limit: int) -> list[Attempt]:
    query = select(AttemptRow).where(AttemptRow.game == game.number, AttemptRow.attempt > after)
    rows = session.exec(query.order_by(col(AttemptRow.attempt)).limit(limit))
    return [Attempt.model_validate(row, from_attributes=True) for row in rows]


def current_attempt(game: GameRecord) -> Attempt:
    return Attempt(
        attempt=game.attempt,
        status=game.status,
        move_count=game.move_count,
        assisted=game.attempt_assisted,
        ended_at=game.ended_at,
    )


def require_attempt(game: GameRecord, attempt: int | None) -> int:
    """The number of the attempt that was asked for, which by default is the current one."""
    if attempt and attempt > game.attempt:
        raise Refusal(
            "attempt_not_found", f"This game has had only {count_of(game.attempt, 'attempt')}."
        )
    return attempt or game.attempt


def add_attempt(session: Session, ended: GameRecord) -> None:
    session.add(AttemptRow(game=ended.number, **dict(current_attempt(ended))))

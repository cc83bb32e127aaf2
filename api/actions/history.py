"""Reading what was played."""

from sqlmodel import Session

from api.store import history
from models.games import PRESENTERS
from models.moves import Attempt, PlayedMove
from models.problems import Refusal
from models.records import GameRecord
from puzzles.text import count_of
from puzzles.turn import MAX_ATTEMPT_MOVES


def current_attempt(game: GameRecord) -> Attempt:
    return Attempt(
        attempt=game.attempt,
        status=game.status,
        move_count=game.move_count,
        assisted=game.attempt_assisted,
        ended_at=game.ended_at,
    )


def list_attempts(session: Session, game: GameRecord, after: int, limit: int) -> list[Attempt]:
    if after >= game.attempt:
        return []
    return [*history.ended_attempts(session, game, after, limit), current_attempt(game)][:limit]


def require_attempt(game: GameRecord, attempt: int) -> int:
    if attempt > game.attempt:
        raise Refusal(
            "attempt_not_found", f"This game has had only {count_of(game.attempt, 'attempt')}."
        )
    return attempt


def list_moves(
    session: Session, game: GameRecord, attempt: int, after: int, limit: int, with_boards: bool
) -> list[PlayedMove]:
    require_attempt(game, attempt)
    show_board, decode = PRESENTERS[game.puzzle].show_board, game.rules.decode
    moves = history.moves(session, game, attempt, min(after, MAX_ATTEMPT_MOVES), limit)
    return [
        PlayedMove(
            number=number, move=move, board=show_board(decode(board)) if with_boards else None
        )
        for number, move, board in moves
    ]

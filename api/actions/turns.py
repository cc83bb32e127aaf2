"""Playing: moves, undo, reset and quit. Each takes a game that is locked."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlmodel import Session

from api.actions import counting, pars
from api.actions.games import require_playing
from api.actions.history import current_attempt
from api.store import games, history
from models.problems import Refusal
from models.records import GameRecord, Status, StoredMove
from puzzles.text import count_of
from puzzles.turn import Turn, play_turn


class Played(NamedTuple):
    """What the rules made of a turn, which is not yet stored or judged."""

    turn: Turn[Any]
    moves: list[StoredMove]
    game: GameRecord


class Asked(NamedTuple):
    """A turn as it was sent."""

    entries: Sequence[object]
    max_moves: int | None
    first_peg: int = 0


def try_moves(game: GameRecord, asked: Asked) -> Played:
    require_playing(game)
    rules = game.rules
    board, goal = rules.decode(game.board), rules.decode(game.goal)
    turn = play_turn(rules, board, goal, move_count=game.move_count, **asked._asdict())
    moves = [
        StoredMove(number, step.move, rules.encode(step.board))
        for number, step in enumerate(turn.applied, start=game.move_count + 1)
    ]
    if moves:
        game = game._replace(board=moves[-1].board, move_count=moves[-1].number)
    return Played(turn, moves, game)


def play(session: Session, game: GameRecord, asked: Asked) -> tuple[GameRecord, Turn[Any]]:
    turn, moves, after = try_moves(game, asked)
    if moves:
        history.add_moves(session, ((game, move) for move in moves))
        game = _end_turn(session, game, after)
    return game, turn


def undo(session: Session, game: GameRecord, count: int) -> tuple[GameRecord, list[str]]:
    require_playing(game)
    remaining = game.move_count - count
    if remaining < 0:
        raise Refusal(
            "nothing_to_undo",
            f"Cannot undo {count_of(count, 'move')}: this attempt has {game.move_count}.",
        )
    # The last move that stays, if there is one, holds the board to go back to.
    moves = history.moves(session, game, game.attempt, after=remaining - 1, limit=count + 1)
    history.remove_moves(session, game, after=remaining)
    after = game._replace(board=moves[0].board if remaining else game.start, move_count=remaining)
    return _end_turn(session, game, after), [move.move for move in moves[-count:]]


def reset(session: Session, game: GameRecord) -> GameRecord:
    ended = _ended(game, "quit") if game.status == "playing" else game
    history.add_attempt(session, game, current_attempt(ended))
    anew = game._replace(
        board=game.start,
        status="playing",
        attempt=game.attempt + 1,
        move_count=0,
        ended_at=None,
        attempt_assisted=game.assisted,
    )
    return games.save(session, game, anew)


def give_up(session: Session, game: GameRecord) -> GameRecord:
    require_playing(game)
    return games.save(session, game, _ended(game, "quit"))


def _ended(game: GameRecord, status: Status) -> GameRecord:
    return game._replace(status=status, ended_at=datetime.now(UTC))


def _end_turn(session: Session, before: GameRecord, game: GameRecord) -> GameRecord:
    if game.board == game.goal:
        best = min(game.move_count, game.best or game.move_count)
        # Once help has come, every later attempt has it, so until then each win was unaided.
        best_unaided = game.best_unaided if game.attempt_assisted else best
        game = _ended(game, "solved")._replace(best=best, best_unaided=best_unaided)
        game = pars.update_by_play(session, game, moves_to_come=[])
        counting.count_win(session, game)
    return games.save(session, before, game)

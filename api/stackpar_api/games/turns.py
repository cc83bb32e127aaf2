"""Playing: moves, undo, reset and quit. Each takes a game that is locked."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlmodel import Session

from stackpar_api.games import history, pars, queries
from stackpar_api.games.actions import require_playing
from stackpar_models.games import PRESENTERS, Game, show_game
from stackpar_models.moves import SequenceResult, UndoResult, show_rejection
from stackpar_models.problems import Refusal
from stackpar_models.records import GameRecord, Status, StoredMove
from stackpar_puzzles.registry import PUZZLES
from stackpar_puzzles.text import count_of, quote
from stackpar_puzzles.turn import Turn, play_turn


class Played(NamedTuple):
    """What the rules made of a turn, which is not yet stored or judged."""

    turn: Turn[Any]
    moves: list[StoredMove]
    game: GameRecord


class AskedTurn(NamedTuple):
    """A turn as it was sent."""

    entries: Sequence[object]
    max_moves: int | None
    first_peg: int = 0


def try_moves(game: GameRecord, asked: AskedTurn) -> Played:
    require_playing(game)
    puzzle = PUZZLES[game.puzzle]
    board, goal = puzzle.notation.decode(game.board), puzzle.notation.decode(game.goal)
    turn = play_turn(puzzle, board, goal, move_count=game.move_count, **asked._asdict())
    moves = [
        StoredMove(number, step.move, puzzle.notation.encode(step.board))
        for number, step in enumerate(turn.applied, start=game.move_count + 1)
    ]
    if moves:
        game = game._replace(board=moves[-1].board, move_count=moves[-1].number)
    return Played(turn, moves, game)


def play(session: Session, game: GameRecord, asked: AskedTurn) -> tuple[GameRecord, Turn[Any]]:
    turn, moves, after = try_moves(game, asked)
    if moves:
        history.add_moves(session, ((game, move) for move in moves))
        game = _end_turn(session, game, after)
    return game, turn


def show_move(game: GameRecord, turn: Turn[Any]) -> Game:
    """A single move that the rules refuse is an error."""
    if turn.rejected:
        raise turn.rejected.error
    return show_game(game)


def show_sequence(game: GameRecord, turn: Turn[Any], with_boards: bool) -> SequenceResult:
    show_board = PRESENTERS[game.puzzle].show_board
    return SequenceResult(
        game=show_game(game),
        applied=[step.move for step in turn.applied],
        rejected=show_rejection(turn),
        skipped=[quote(entry) for entry in turn.skipped],
        ignored=[quote(entry) for entry in turn.ignored],
        boards=[show_board(step.board) for step in turn.applied] if with_boards else None,
    )


def undo(session: Session, game: GameRecord, count: int) -> UndoResult:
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
    undone = [move.move for move in moves[-count:]]
    return UndoResult(game=show_game(_end_turn(session, game, after)), undone=undone)


def reset(session: Session, game: GameRecord) -> Game:
    history.add_attempt(session, _ended(game, "quit") if game.status == "playing" else game)
    anew = game._replace(
        board=game.start,
        status="playing",
        attempt=game.attempt + 1,
        move_count=0,
        ended_at=None,
        attempt_assisted=game.assisted,
    )
    return show_game(queries.save(session, game, anew))


def give_up(session: Session, game: GameRecord) -> Game:
    require_playing(game)
    return show_game(queries.save(session, game, _ended(game, "quit")))


def _ended(game: GameRecord, status: Status) -> GameRecord:
    return game._replace(status=status, ended_at=datetime.now(UTC))


def _end_turn(session: Session, before: GameRecord, game: GameRecord) -> GameRecord:
    if game.board == game.goal:
        best = min(game.move_count, game.best or game.move_count)
        # Once help has come, every later attempt has it, so until then each win was unaided.
        best_unaided = game.best_unaided if game.attempt_assisted else best
        game = _ended(game, "solved")._replace(best=best, best_unaided=best_unaided)
        game = pars.update_by_play(session, game, moves_to_come=[])
    return queries.save(session, before, game)

"""Playing: moves, undo, reset and quit. Each takes a game that is locked."""

from collections.abc import Sequence
from typing import Any

from api.actions import solving
from api.actions.games import require_playing
from api.actions.history import current_attempt
from api.database.transaction import Transaction
from api.store import games, history
from api.store.history import StoredMove
from models.problems import Refusal
from models.records import GameRecord
from puzzles.text import count_of
from puzzles.turn import Turn, play_turn


def play_sequence(
    tx: Transaction, game: GameRecord, entries: Sequence[object], max_moves: int | None
) -> tuple[GameRecord, Turn[Any]]:
    require_playing(game)
    rules = game.rules
    board, goal = rules.decode(game.board), rules.decode(game.goal)
    turn = play_turn(rules, board, goal, entries, max_moves=max_moves, move_count=game.move_count)
    if not turn.applied:
        return game, turn
    played = [
        StoredMove(number, step.move, rules.encode(step.board))
        for number, step in enumerate(turn.applied, start=game.move_count + 1)
    ]
    history.add_moves(tx, game, played)
    return _end_turn(tx, game, played[-1].board, played[-1].number, won=turn.won), turn


def play_move(tx: Transaction, game: GameRecord, entry: object) -> GameRecord:
    game, turn = play_sequence(tx, game, [entry], max_moves=1)
    if turn.rejected:
        raise turn.rejected.error
    return game


def undo(tx: Transaction, game: GameRecord, count: int) -> tuple[GameRecord, list[str]]:
    require_playing(game)
    remaining = game.move_count - count
    if remaining < 0:
        raise Refusal(
            "nothing_to_undo",
            f"Cannot undo {count_of(count, 'move')}: this attempt has {game.move_count}.",
        )
    # The last move that stays, if there is one, holds the board to go back to.
    moves = history.moves(tx, game, game.attempt, after=remaining - 1, limit=count + 1)
    board = moves[0].board if remaining else game.start
    history.remove_moves(tx, game, after=remaining)
    undone = [move.move for move in moves[-count:]]
    return _end_turn(tx, game, board, remaining, won=board == game.goal), undone


def reset(tx: Transaction, game: GameRecord) -> GameRecord:
    ended = game._replace(status="quit") if game.status == "playing" else game
    history.add_attempt(tx, game, current_attempt(ended))
    anew = game._replace(board=game.start, status="playing", attempt=game.attempt + 1, move_count=0)
    return games.save(tx, game, anew)


def give_up(tx: Transaction, game: GameRecord) -> GameRecord:
    require_playing(game)
    return games.save(tx, game, game._replace(status="quit"))


def _end_turn(
    tx: Transaction, before: GameRecord, board: str, move_count: int, *, won: bool
) -> GameRecord:
    game = before._replace(board=board, move_count=move_count)
    if won:
        game = game._replace(status="solved", best=min(move_count, game.best or move_count))
        game = solving.lower_par(tx, game, moves_to_come=[])
    return games.save(tx, before, game)

"""Playing many requests' moves in one transaction, since a sync to disk is most of a move's cost.

Only the plain case is handled here: some moves that do not win, in a game that nobody else holds.
Any other turn is declined and then played alone, as every other write is, so it delays no one.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from sqlmodel import Session

from api.actions.retries import Reply, receipt_for
from api.actions.turns import Asked, try_moves
from api.store import games, history, receipts, turns
from api.store.receipts import Key
from models.records import GameRecord, StoredMove
from puzzles.turn import Turn


class AskedTurn(NamedTuple):
    game_id: str
    owner: str
    key: Key | None
    turn: Asked
    check: Callable[[GameRecord], None]
    """Raises unless the game meets the request's conditions."""
    answer: Callable[[GameRecord, Turn[Any]], Reply]


def play_together(session: Session, asked: list[AskedTurn]) -> list[Reply | None]:
    """The answer to each turn, or None where it is declined."""
    locked = turns.lock_free_games(session, {each.game_id for each in asked})
    used_keys = receipts.used(session, [each.key for each in asked if each.key])
    replies: list[Reply | None] = []
    played: list[tuple[GameRecord, StoredMove]] = []
    kept = []
    for each in asked:
        is_repeat = each.key and each.key.key_hash in used_keys
        outcome = None if is_repeat else _try_plainly(each, locked.get(each.game_id))
        replies.append(outcome[-1] if outcome else None)
        if outcome:
            game, moves, reply = outcome
            locked[game.id] = game
            played += [(game, move) for move in moves]
            if each.key:
                used_keys.add(each.key.key_hash)
                kept.append(receipt_for(each.key, reply, game))
    if played:
        history.add_moves(session, played)
        turns.advance(session, {game.id: game for game, _ in played}.values())
    if kept:
        receipts.add(session, kept)
    return replies


def _try_plainly(
    asked: AskedTurn, game: GameRecord | None
) -> tuple[GameRecord, list[StoredMove], Reply] | None:
    if game is None or game.owner != asked.owner:
        return None
    # Nothing is written here, and whatever is raised is raised again when the turn is played alone.
    with suppress(Exception):
        asked.check(game)
        turn, moves, game = try_moves(game, asked.turn)
        if moves and not turn.won:
            game = games.next_version(game)
            return game, moves, asked.answer(game, turn)
    return None

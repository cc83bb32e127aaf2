"""Playing many requests' moves in one transaction, since a sync to disk is most of a move's cost.

Only the plain case is handled here: some moves that do not win, in a game that nobody else holds.
Any other turn is declined and then played alone, as every other write is, so it delays no one.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy.exc import DBAPIError
from sqlmodel import Session

from stackpar_api.database.dialects import cause_of
from stackpar_api.database.sessions import Database
from stackpar_api.games import history, queries
from stackpar_api.games.turns import AskedTurn, try_moves
from stackpar_api.http import receipts
from stackpar_api.http.receipts import Key, Receipt
from stackpar_api.http.replies import Reply, serialized
from stackpar_models.records import GameRecord, StoredMove
from stackpar_puzzles.turn import Turn

_log = logging.getLogger("stackpar.database")


class OfferedTurn(NamedTuple):
    game_id: str
    owner: str
    key: Key | None
    asked: AskedTurn
    check: Callable[[GameRecord], None]
    """Raises unless the game meets the request's conditions."""
    show: Callable[[GameRecord, Turn[Any]], object]


class GroupCommit:
    def __init__(self, database: Database) -> None:
        self._batches = database.write_together(_play_together)

    async def offer(self, turn: OfferedTurn) -> Reply[bytes] | None:
        """The reply once the turn is on disk, or None if it was not played."""
        try:
            return await self._batches.submit(turn)
        except DBAPIError as error:  # Alone, only the turn that is to blame will fail.
            _log.warning("A group commit failed: %s", cause_of(error))
            return None


def _play_together(session: Session, offered: list[OfferedTurn]) -> list[Reply[bytes] | None]:
    locked = queries.lock_free_games(session, {each.game_id for each in offered})
    used_keys = receipts.used(session, [each.key for each in offered if each.key])
    replies: list[Reply[bytes] | None] = []
    played: list[tuple[GameRecord, StoredMove]] = []
    kept = []
    for each in offered:
        is_repeat = each.key and each.key.key_hash in used_keys
        outcome = None if is_repeat else _try_plainly(each, locked.get(each.game_id))
        replies.append(outcome[-1] if outcome else None)
        if outcome:
            game, moves, reply = outcome
            locked[game.id] = game
            played += [(game, move) for move in moves]
            if each.key:
                used_keys.add(each.key.key_hash)
                kept.append(Receipt(each.key, reply, game))
    if played:
        history.add_moves(session, played)
        queries.advance(session, {game.id: game for game, _ in played}.values())
    if kept:
        receipts.add(session, kept)
    return replies


def _try_plainly(
    offered: OfferedTurn, game: GameRecord | None
) -> tuple[GameRecord, list[StoredMove], Reply[bytes]] | None:
    if game is None or game.owner != offered.owner:
        return None
    # Nothing is written here, and whatever is raised is raised again when the turn is played alone.
    with suppress(Exception):
        offered.check(game)
        turn, moves, game = try_moves(game, offered.asked)
        if moves and not turn.won:
            game = queries.next_version(game)
            return game, moves, serialized(Reply(offered.show(game, turn), 200, game.version))
    return None

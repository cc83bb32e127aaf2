"""Writing an entrant's marks, in the transactions that change their games.

Play changes a mark only while the challenge is open, and nothing is ever counted again.
"""

from datetime import datetime

from pydantic import TypeAdapter
from sqlmodel import Session

from stackpar_api.challenges import entrants, queries
from stackpar_api.challenges.entrants import ATTEMPTS, WINS, Win
from stackpar_models.records import GameRecord
from stackpar_models.tables import EntrantRow

_ITEMS = TypeAdapter(set[int])


def follow_game(session: Session, before: GameRecord, after: GameRecord | None) -> None:
    """A `GameListener`."""
    if not (before.challenge and before.item):
        return
    challenge_id, item = before.challenge, before.item
    if after is None:
        if before.assisted and (entrant := entrants.lock(session, challenge_id, before.owner)):
            entrant.helped = _ITEMS.dump_json(helped_items(entrant) | {item}).decode()
    elif after.attempt > before.attempt:
        if entrant := _lock_if_open(session, challenge_id, after.owner, after.updated_at):
            count_attempt(entrant, item)
    elif after.status == "solved" and before.status != "solved" and after.ended_at:
        win = Win(after.attempt_assisted, after.move_count, after.ended_at)
        if entrant := _lock_if_open(session, challenge_id, after.owner, win.at):
            _count_win(entrant, item, win)


def _lock_if_open(
    session: Session, challenge_id: str, player: str, moment: datetime
) -> EntrantRow | None:
    challenge = queries.find(session, challenge_id, lock="to mark")
    if challenge is None or not challenge.is_open_at(moment):
        return None
    return entrants.lock(session, challenge_id, player)


def helped_items(entrant: EntrantRow) -> set[int]:
    """Those whose next game starts as helped."""
    return _ITEMS.validate_json(entrant.helped)


def count_attempt(entrant: EntrantRow, item: int) -> None:
    attempts = ATTEMPTS.validate_json(entrant.attempts)
    entrant.attempts = ATTEMPTS.dump_json(attempts | {item: attempts.get(item, 0) + 1}).decode()


def _count_win(entrant: EntrantRow, item: int, win: Win) -> None:
    wins = WINS.validate_json(entrant.wins)
    entrant.sqlmodel_update(entrants.columns_for(wins | {item: min(win, wins.get(item, win))}))

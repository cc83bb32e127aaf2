"""What a challenge's maker can do about its entrants."""

from sqlmodel import Session, col, select

from api.challenges import actions, counting, entrants, removal, results
from models.problems import Refusal
from models.results import Result
from models.tables import EntrantRow, GameRow
from puzzles.text import quote


def rename(
    session: Session, challenge_id: str, caller: str, player: str, name: str | None
) -> Result:
    challenge = actions.lock_own(session, challenge_id, caller)
    entrant = _lock_entrant(session, challenge.id, player)
    entrant.name = name
    session.flush()
    if (result := results.of_player(session, challenge, player)) is None:
        raise _not_found(player)
    counting.drop_if_empty(session, entrant)
    return result


def remove(session: Session, challenge_id: str, caller: str, player: str) -> None:
    """The challenge's lock keeps the player from starting another game meanwhile."""
    challenge = actions.lock_own(session, challenge_id, caller)
    # Without a lock, since the entrant's comes after those of the games.
    if not (
        actions.ID_FORM.fullmatch(player) and entrants.of_player(session, challenge.id, player)
    ):
        raise _not_found(player)
    games = select(GameRow.number).filter_by(challenge=challenge.id, owner=player)
    removal.set_free(session, session.exec(games.order_by(col(GameRow.number)).with_for_update()))
    entrants.remove(session, _lock_entrant(session, challenge.id, player))


def _lock_entrant(session: Session, challenge_id: str, player: str) -> EntrantRow:
    row = actions.ID_FORM.fullmatch(player) and entrants.lock(session, challenge_id, player)
    if not row:
        raise _not_found(player)
    return row


def _not_found(player: str) -> Refusal:
    return Refusal(
        "entrant_not_found",
        f"'{quote(player)}' is no entrant here. Give a `player.id` from the results.",
    )

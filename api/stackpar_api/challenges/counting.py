"""Keeping a challenge's results in step with its games, in the transactions that change them.

Whoever changes a result locks its entrant first, and only then reads the closing time. So a win
that races a new closing time is either judged by it, or is counted again after it.
"""

from sqlmodel import Session, col, select

from stackpar_api.challenges import entrants, queries
from stackpar_api.challenges.entrants import Win
from stackpar_models.records import ChallengeRecord, GameRecord
from stackpar_models.tables import AttemptRow, ChallengeRow, EntrantRow

_ENTRANTS_PER_STEP = 25


def follow_game(session: Session, before: GameRecord, after: GameRecord | None) -> None:
    """A `GameListener`."""
    if not (before.challenge and before.item):
        return
    if after is None:
        _withdraw(session, before.challenge, before.item, before.owner)
    elif after.status == "solved" and before.status != "solved":
        _count_win(session, before.challenge, before.item, after)


def recount(session: Session, challenge_id: str | None = None) -> bool:
    """One step after a new closing time, of this challenge or any. Tells whether there was work."""
    due = select(ChallengeRow).where(col(ChallengeRow.recount_after) >= "")
    due = due.filter_by(id=challenge_id) if challenge_id else due
    if (row := session.exec(due.limit(1).with_for_update()).first()) is None:
        return False
    after, row.recount_after = row.recount_after or "", None
    if challenge := queries.find(session, row.id):
        some = entrants.lock_next(session, row.id, after, _ENTRANTS_PER_STEP)
        for entrant in some:
            games = queries.games_of(session, row.id, entrant.player)
            wins = {item: _counted_win(session, game, challenge) for item, game in games.items()}
            entrants.set_wins(entrant, {item: win for item, win in wins.items() if win})
        if len(some) == _ENTRANTS_PER_STEP:
            row.recount_after = some[-1].player
    return True


def drop_if_empty(session: Session, entrant: EntrantRow) -> None:
    """With a player's last game their name goes too, unless the challenge's maker gave it."""
    if entrant.name is None and not queries.games_of(session, entrant.challenge, entrant.player):
        entrants.remove(session, entrant)


def _count_win(session: Session, challenge_id: str, item: int, game: GameRecord) -> None:
    entrant = entrants.lock(session, challenge_id, game.owner)
    challenge = queries.find(session, challenge_id)
    if entrant and challenge and (win := _current_win(game, challenge)):
        wins = entrants.wins_of(entrant)
        entrants.set_wins(entrant, wins | {item: min(win, wins.get(item, win))})


def _withdraw(session: Session, challenge_id: str, item: int, player: str) -> None:
    """For a game that was deleted."""
    if entrant := entrants.lock(session, challenge_id, player):
        wins = entrants.wins_of(entrant)
        wins.pop(item, None)
        entrants.set_wins(entrant, wins)
        drop_if_empty(session, entrant)


def _current_win(game: GameRecord, challenge: ChallengeRecord) -> Win | None:
    if game.status == "solved" and game.ended_at and challenge.counts_a_win_at(game.ended_at):
        return Win(game.attempt_assisted, game.move_count, game.ended_at)
    return None


def _counted_win(session: Session, game: GameRecord, challenge: ChallengeRecord) -> Win | None:
    order = col(AttemptRow.assisted), col(AttemptRow.move_count), col(AttemptRow.ended_at)
    query = select(*order).filter_by(game=game.number, status="solved")
    if challenge.closes_at:
        query = query.where(col(AttemptRow.ended_at) <= challenge.closes_at)
    earlier = session.exec(query.order_by(*order).limit(1)) if game.attempt > 1 else ()
    wins = [*map(Win._make, earlier), _current_win(game, challenge)]
    return min(filter(None, wins), default=None)

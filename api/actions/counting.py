"""Keeping a challenge's results in step with its games, in the transactions that change them.

Whoever changes a result locks its entrant first, and only then reads the closing time. So a win
that races a new closing time is either judged by it, or is counted again after it.
"""

from sqlmodel import Session, col, select

from api.store import challenges, entrants, history
from models.records import Challenge, GameRecord
from models.results import Win
from models.tables import ChallengeRow

_ENTRANTS_PER_STEP = 25


def count_win(session: Session, game: GameRecord) -> None:
    if not (game.challenge and game.item):
        return
    entrant = entrants.lock(session, game.challenge, game.owner)
    challenge = challenges.find(session, game.challenge)
    if entrant and challenge and (win := _current_win(game, challenge)):
        wins = entrants.wins_of(entrant)
        entrants.set_wins(entrant, wins | {game.item: min(win, wins.get(game.item, win))})


def withdraw(session: Session, game: GameRecord) -> None:
    """For a game that is about to be deleted. With a player's last one, their name goes too."""
    if game.challenge and (entrant := entrants.lock(session, game.challenge, game.owner)):
        if challenges.games_of(session, game.challenge, game.owner).keys() == {game.item}:
            session.delete(entrant)
        else:
            wins = entrants.wins_of(entrant)
            entrants.set_wins(entrant, {item: wins[item] for item in wins if item != game.item})


def recount(session: Session, challenge_id: str | None = None) -> bool:
    """One step after a new closing time, of this challenge or any. Tells whether there was work."""
    due = select(ChallengeRow).where(col(ChallengeRow.recount_after) >= "")
    due = due.filter_by(id=challenge_id) if challenge_id else due
    if (row := session.exec(due.limit(1).with_for_update()).first()) is None:
        return False
    after, row.recount_after = row.recount_after or "", None
    if challenge := challenges.find(session, row.id):
        some = entrants.lock_next(session, row.id, after, _ENTRANTS_PER_STEP)
        for entrant in some:
            games = challenges.games_of(session, row.id, entrant.player)
            wins = {item: _counted_win(session, game, challenge) for item, game in games.items()}
            entrants.set_wins(entrant, {item: win for item, win in wins.items() if win})
        if len(some) == _ENTRANTS_PER_STEP:
            row.recount_after = some[-1].player
    return True


def _current_win(game: GameRecord, challenge: Challenge) -> Win | None:
    if game.status == "solved" and game.ended_at and challenge.is_open_at(game.ended_at):
        return Win(game.attempt_assisted, game.move_count, game.ended_at)
    return None


def _counted_win(session: Session, game: GameRecord, challenge: Challenge) -> Win | None:
    earlier = history.best_win(session, game, challenge.closes_at) if game.attempt > 1 else None
    return min(filter(None, [earlier, _current_win(game, challenge)]), default=None)

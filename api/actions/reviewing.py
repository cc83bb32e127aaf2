"""Reviews, of a game or of moves that were played elsewhere."""

from dataclasses import replace
from typing import Any

from sqlmodel import Session

from api.actions import pars, solving
from api.actions.history import require_attempt
from api.solver.queries import ReviewJob, Search
from api.store import false_bounds, games, history
from models.problems import invalid_field
from models.records import GameRecord
from models.reviews import GameReviewRequest
from puzzles.registry import PUZZLES
from puzzles.review import MAX_MOVES, Review, TooManyMoves

_NO_TIME_AT_ALL, _FEW_BYTES = 0.01, 8192


async def run(job: ReviewJob, search: Search) -> Review[Any]:
    """A short list that takes no search need not wait for a solver, which may be starting."""
    is_short = job.expected_seconds < _NO_TIME_AT_ALL and job.sent_bytes < _FEW_BYTES
    if is_short and not PUZZLES[job.puzzle].searches:
        return job.run()
    try:
        return await search(job)
    except TooManyMoves as error:
        raise invalid_field("moves", str(error)) from None


def job_for(session: Session, game: GameRecord, request: GameReviewRequest) -> ReviewJob:
    attempt = require_attempt(game, request.attempt or game.attempt)
    if history.moves(session, game, attempt, after=MAX_MOVES, limit=1):
        detail = f"A review takes {MAX_MOVES:,} moves at most, and attempt {attempt} has more."
        raise invalid_field("attempt", detail)
    ends = game.rules.decode(game.start), game.rules.decode(game.goal)
    submission = request.submit(*ends, history.move_names(session, game, attempt))
    known = list(solving.known_lines(session, game).values())
    return ReviewJob(game.puzzle, replace(submission, known=known))


def give(session: Session, game: GameRecord, review: Review[Any]) -> GameRecord:
    """A review is help, and may have found a better par."""
    after = solving.helped(game)
    if review.refutes_a_bound:
        false_bounds.withdraw_from_lines(session, game.number)
    if review.lines:
        after = pars.update(session, after, review.lines[0])
    return games.save(session, game, after)

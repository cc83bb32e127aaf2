"""Reviews, of a game or of moves that were played elsewhere."""

import sys
from dataclasses import replace
from typing import Any

from sqlmodel import Session

from stackpar_api.games import history, lines, pars, queries
from stackpar_api.games.dependencies import OwnGame
from stackpar_api.http.requests import address_of
from stackpar_api.http.services import Services
from stackpar_api.solver.jobs import ReviewJob, RunSearch
from stackpar_api.solving import knowledge
from stackpar_models.problems import invalid_field
from stackpar_models.records import GameRecord
from stackpar_models.reviews import (
    GameReviewRequest,
    Review,
    ReviewRequest,
    show_review,
    submission_of,
)
from stackpar_puzzles.listings.listing import Reading
from stackpar_puzzles.review import verdict
from stackpar_puzzles.review.playing import MAX_MOVES

_NO_TIME_AT_ALL, _SMALL_BODY_BYTES = 0.01, 8192


async def of_moves(
    request: ReviewRequest, sent_bytes: int, search: RunSearch, services: Services
) -> Review:
    submission = submission_of(request)
    ends = lines.recorded_ends(request.puzzle, submission.goal)
    if best := await pars.best_known(services.database, ends):
        submission = replace(submission, known=[best])
    found = await run(ReviewJob(request.puzzle, submission, sent_bytes), search)
    if found.lines:
        await pars.remember(services.database, ends, best, found.lines[0])
    return await _show(services, request.puzzle, found, request.boards)


async def of_game(
    own_game: OwnGame, request: GameReviewRequest, search: RunSearch, services: Services
) -> Review:
    job = await own_game.read(_job_for, request, bulk=True)
    with services.body_memory.share(address_of(own_game.request), "solver_busy") as count:
        count(sys.getsizeof(job.submission.moves))  # They wait in memory, as a body's would.
        found = await run(job, search)
    shown = await _show(services, job.puzzle, found, request.boards)
    return await own_game.write(_give, found, shown)


async def run(job: ReviewJob, search: RunSearch) -> verdict.Review[Any]:
    """A short list that takes no search need not wait for a solver, which may be starting."""
    is_short = job.expected_seconds < _NO_TIME_AT_ALL and job.sent_bytes < _SMALL_BODY_BYTES
    # Each of these is compiled into a pattern, which can take a twentieth of a second.
    has_pattern = job.submission.reading.template or job.submission.reading.peg_names
    if is_short and not (has_pattern or job.method.needs_process):
        return job.run()
    return await search(job)


def _job_for(session: Session, game: GameRecord, request: GameReviewRequest) -> ReviewJob:
    attempt = history.require_attempt(game, request.attempt)
    if history.moves(session, game, attempt, after=MAX_MOVES, limit=1):
        detail = f"A review takes {MAX_MOVES:,} moves at most, and attempt {attempt} has more."
        raise invalid_field("attempt", detail)
    moves = history.move_names(session, game, attempt)
    submission = request.submit(*game.ends.boards, moves, Reading(first_peg=0))
    known = list(knowledge.known_lines(session, game).values())
    return ReviewJob(game.puzzle, replace(submission, known=known))


def _give(session: Session, game: GameRecord, found: verdict.Review[Any], shown: Review) -> Review:
    """A review is help, and may have found a better par."""
    after = knowledge.helped(game)
    if found.refutes_a_bound:
        lines.withdraw_bounds_of(session, game.number)
    if found.lines:
        after = pars.update(session, after, found.lines[0])
    queries.save(session, game, after)
    return shown


async def _show(services: Services, name: str, found: verdict.Review[Any], boards: bool) -> Review:
    return await services.build_answer(len(found.steps), lambda: show_review(name, found, boards))

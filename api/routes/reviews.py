"""Reviews."""

from dataclasses import replace
from typing import Annotated, Any

from fastapi import Request, Response

from api.actions import pars, reviewing
from api.actions.retries import Reply
from api.http.dependencies import SearchDep, ServicesDep
from api.http.openapi import game_write, make_router, problems
from api.http.own_game import GameToWrite
from api.routes.examples import examples
from api.services import Services
from api.solver.queries import ReviewJob
from models.reviews import (
    MAX_REVIEW_BYTES,
    GameReviewRequest,
    Review,
    ReviewRequest,
    show_review,
    submission_of,
)
from puzzles import review
from puzzles.registry import PUZZLES

router = make_router("reviews")

_LISTS: dict[str, dict[str, Any]] = {
    "A game with a mistake": {
        "puzzle": "abacostack",
        "card": "BAA-ABB-CCC",
        "moves": "1u 1d 1u 1l 2u 2l 1d 0r 1r 2d",
    },
    "What a program printed": {
        "puzzle": "hanoi",
        "blocks": 2,
        "moves": "Solution:\nMove disk 1 from A to B\nMove disk 2 from A to C\n"
        "Move disk 1 from B to C\nTotal moves: 3",
    },
    "A plan with pegs from 1": {
        "puzzle": "hanoi",
        "blocks": 2,
        "moves": [[1, 2], [1, 3]],
        "first_peg": 1,
        "options": True,
    },
}
_CURRENT_ATTEMPT = GameReviewRequest()


@router.post(
    "/reviews",
    response_model=Review,
    max_body_size=MAX_REVIEW_BYTES,
    responses=problems("invalid_card", "invalid_board", "goal_impossible", "solver_busy"),
)
async def review_moves(
    body: Annotated[ReviewRequest, examples(_LISTS)],
    search: SearchDep,
    services: ServicesDep,
    request: Request,
) -> Response:
    """Judge any list of moves, with no game. The answer is 200 for a wrong list too."""
    submission = submission_of(body)
    goal = PUZZLES[body.puzzle].encode(submission.goal)
    if best := await pars.best_known(services.database, body.puzzle, goal):
        submission = replace(submission, known=[best])
    job = ReviewJob(body.puzzle, submission, sent_bytes=len(await request.body()))
    found = await reviewing.run(job, search)
    if found.lines:
        await pars.remember(services.database, best, body.puzzle, goal, found.lines[0])
    page = await _write_out(services, body.puzzle, found, body.boards)
    return Response(page, media_type="application/json")


@router.post(
    "/games/{id}/review",
    response_model=Review,
    responses=game_write("attempt_not_found", "solver_busy"),
)
async def review_game(
    own_game: GameToWrite,
    search: SearchDep,
    services: ServicesDep,
    body: Annotated[GameReviewRequest, examples({"With boards": {"boards": True}})] = (
        _CURRENT_ATTEMPT
    ),
) -> Response:
    """Judge an attempt as it stands when this is asked. Marks the game `assisted`."""
    job = await own_game.read(
        lambda session, game: reviewing.job_for(session, game, body), bulk=True
    )
    found = await reviewing.run(job, search)
    page = await _write_out(services, job.puzzle, found, body.boards)
    return await own_game.write(
        lambda session, game: Reply(200, page, reviewing.give(session, game, found).version)
    )


async def _write_out(
    services: Services, name: str, found: review.Review[Any], with_boards: bool
) -> bytes:
    return await services.write_out(len(found.steps), lambda: show_review(name, found, with_boards))

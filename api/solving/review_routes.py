"""Reviews."""

from typing import Annotated, Any

from fastapi import Request

from api.games.dependencies import GameToWrite, game_write
from api.http.dependencies import SearchDep, ServicesDep
from api.http.openapi import examples, make_router, problems
from api.solving import reviews
from models.reviews import MAX_REVIEW_BYTES, GameReviewRequest, Review, ReviewRequest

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
    max_body_size=MAX_REVIEW_BYTES,
    responses=problems("invalid_card", "invalid_board", "goal_impossible", "solver_busy"),
)
async def review_moves(
    body: Annotated[ReviewRequest, examples(_LISTS)],
    search: SearchDep,
    services: ServicesDep,
    request: Request,
) -> Review:
    """Judge any list of moves, with no game. The answer is 200 for a wrong list too."""
    return await reviews.of_moves(body, len(await request.body()), search, services)


@router.post("/games/{id}/review", responses=game_write("attempt_not_found", "solver_busy"))
async def review_game(
    own_game: GameToWrite,
    search: SearchDep,
    services: ServicesDep,
    body: Annotated[GameReviewRequest, examples({"With boards": {"boards": True}})] = (
        _CURRENT_ATTEMPT
    ),
) -> Review:
    """Judge an attempt as it stands when this is asked. Marks the game `assisted`."""
    return await reviews.of_game(own_game, body, search, services)

"""Hints, solutions and reviews."""

from typing import Annotated, Any

from fastapi import Request

from stackpar_api.games.dependencies import GameToWrite, game_write
from stackpar_api.http.dependencies import SearchDep, ServicesDep
from stackpar_api.http.openapi import examples, make_router, problems
from stackpar_api.solving import hints, reviews, scores, solutions
from stackpar_models.games import SolutionRequest
from stackpar_models.reviews import MAX_REVIEW_BYTES, GameReviewRequest, Review, ReviewRequest
from stackpar_models.scores import ScoreRequest, Scores
from stackpar_models.solutions import GameSolutionRequest, Hint, HintRequest, Solution

router = make_router("solver")

_OPTIONS: dict[str, dict[str, Any]] = {
    "From the start": {"from": "start"},
    "From here, with boards": {"from": "current", "boards": True},
}
_REQUESTS: dict[str, dict[str, Any]] = {
    "A card": {"puzzle": "abacostack", "card": "ABC-ACB-CAB"},
    "A card, from any board": {
        "puzzle": "abacostack",
        "card": "BA-AB",
        "start": {"top_row": ["A", None, None, "B"], "stacks": [["A"], ["B"]]},
    },
    "Part of a tall tower": {"puzzle": "hanoi", "blocks": 20, "offset": 500000, "limit": 10},
}
_HINTS: dict[str, dict[str, Any]] = {"The best move": {}, "Every move, rated": {"options": True}}
_FROM_HERE, _PLAIN_HINT = GameSolutionRequest(), HintRequest()


@router.post("/games/{id}/hint", responses=game_write("game_over", "solver_busy"))
async def hint(
    own_game: GameToWrite,
    search: SearchDep,
    body: Annotated[HintRequest, examples(_HINTS)] = _PLAIN_HINT,
) -> Hint:
    """Name the best known move, after a second's search at most. Marks the game `assisted`."""
    return await hints.hint(own_game, search, with_options=body.options)


@router.post("/games/{id}/solution", responses=game_write("game_over", "solver_busy"))
async def solve_game(
    own_game: GameToWrite,
    search: SearchDep,
    services: ServicesDep,
    body: Annotated[GameSolutionRequest, examples(_OPTIONS)] = _FROM_HERE,
) -> Solution:
    """Give the shortest known solution without playing it. Marks the game `assisted`."""
    return await solutions.of_game(own_game, body, search, services)


@router.post(
    "/solutions",
    responses=problems("invalid_card", "invalid_board", "goal_impossible", "solver_busy"),
)
async def solve(
    body: Annotated[SolutionRequest, examples(_REQUESTS)], search: SearchDep, services: ServicesDep
) -> Solution:
    """Solve any card or board, with no game."""
    return await solutions.of_board(body, search, services)


review_router = make_router("reviews")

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
_ROWS = [
    {"setup": {"puzzle": "hanoi", "blocks": 2}, "moves": "<answer>0>1 0>2 1>2</answer>"},
    {"setup": {"puzzle": "abacostack", "card": "BAA-ABB-CCC"}, "moves": "1u 1u"},
]
_CURRENT_ATTEMPT = GameReviewRequest()


@review_router.post(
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


@review_router.post("/scores", max_body_size=MAX_REVIEW_BYTES, responses=problems("solver_busy"))
async def score_rows(
    body: Annotated[ScoreRequest, examples({"A right and a wrong answer": {"rows": _ROWS}})],
    search: SearchDep,
    services: ServicesDep,
    request: Request,
) -> Scores:
    """Score up to 1,000 answers, and rate no single move. A bad answer is only a score of 0."""
    return await scores.of_rows(body, len(await request.body()), search, services)


@review_router.post("/games/{id}/review", responses=game_write("attempt_not_found", "solver_busy"))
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

"""Hints and solutions."""

from typing import Annotated, Any

from api.games.dependencies import GameToWrite, game_write
from api.http.dependencies import SearchDep, ServicesDep
from api.http.openapi import examples, make_router, problems
from api.solving import hints, solutions
from models.games import SolutionRequest
from models.solutions import GameSolutionRequest, Hint, HintRequest, Solution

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

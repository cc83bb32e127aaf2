"""Hints and solutions."""

from typing import Annotated, Any

from fastapi import Response

from api.actions import solving
from api.database.transaction import Transaction
from api.http.access import PlayRoute, make_router
from api.http.call import Call
from api.http.openapi import problems, write_problems
from api.http.replies import Reply, reply
from api.routes.parameters import GameId, examples
from api.solver.queries import Query
from models.common import SolutionOptions
from models.games import SolutionRequest
from models.records import GameRecord
from models.solutions import GameSolutionRequest, Hint, Solution, show_hint, show_solution
from puzzles import puzzle
from puzzles.registry import PUZZLES

router = make_router("solver", PlayRoute)

# Writing out more would hold up the moves that share this thread.
_MOVES_SHOWN_AT_ONCE = 500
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


@router.post(
    "/games/{id}/hint",
    response_model=Hint,
    openapi_extra=write_problems("game_over", "solver_busy"),
)
async def hint(game_id: GameId, call: Call) -> Response:
    """Name the best known move, after a second's search at most. Marks the game `assisted`."""

    def advise(tx: Transaction, game: GameRecord) -> Reply:
        game, solution = solving.hint(tx, game, call.searches)
        return reply(show_hint(game, solution), game)

    return await call.write_game(game_id, advise)


@router.post(
    "/games/{id}/solution",
    response_model=Solution,
    openapi_extra=write_problems("game_over", "solver_busy"),
)
async def solve_game(
    game_id: GameId,
    call: Call,
    body: Annotated[GameSolutionRequest | None, examples(_OPTIONS)] = None,
) -> Response:
    """Give the shortest known solution without playing it. Marks the game `assisted`."""
    options = body or GameSolutionRequest()

    def advise(tx: Transaction, game: GameRecord) -> Reply:
        from_start = options.origin == "start"
        game, solution = solving.solve(tx, game, from_start, options.seconds, call.searches)
        return _solution_reply(call, game.puzzle, solution, options)._replace(version=game.version)

    return await call.write_game(game_id, advise)


@router.post(
    "/solutions",
    response_model=Solution,
    openapi_extra=problems("invalid_card", "invalid_board", "goal_impossible", "solver_busy"),
)
async def solve(body: Annotated[SolutionRequest, examples(_REQUESTS)], call: Call) -> Response:
    """Solve any card or board, with no game."""
    rules = PUZZLES[body.puzzle]
    start, goal = body.ends()
    query = Query(body.puzzle, rules.encode(start), rules.encode(goal), body.seconds)

    async def answer() -> Reply:
        solution = call.searches[query] if rules.searches else rules.solve(start, goal, None)
        return _solution_reply(call, body.puzzle, solution, body)

    return (await call.attempting(answer)).response()


def _solution_reply(
    call: Call, name: str, solution: puzzle.Solution[Any], options: SolutionOptions
) -> Reply:
    def write_out() -> Reply:
        return reply(show_solution(name, solution, options))

    moves = min(options.limit, solution.par.length - options.offset)
    return call.aside(solution, write_out) if moves > _MOVES_SHOWN_AT_ONCE else write_out()

"""Hints and solutions."""

from contextlib import suppress
from typing import Annotated, Any

from fastapi import Response
from sqlmodel import Session

from api.actions import pars, reviewing, solving
from api.actions.retries import Reply, reply
from api.actions.solving import HINT, GameChanged, Question, Survey
from api.http.dependencies import SearchDep, ServicesDep
from api.http.openapi import game_write, make_router, problems
from api.http.own_game import GameToWrite, OwnGame
from api.routes.examples import examples
from api.services import Services
from api.solver.queries import Query
from models.common import SolutionOptions
from models.games import SolutionRequest
from models.records import GameRecord
from models.solutions import (
    GameSolutionRequest,
    Hint,
    HintRequest,
    Solution,
    show_hint,
    show_solution,
)
from puzzles import puzzle
from puzzles.line import Line
from puzzles.registry import PUZZLES
from puzzles.review import Option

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


@router.post(
    "/games/{id}/hint", response_model=Hint, responses=game_write("game_over", "solver_busy")
)
async def hint(
    own_game: GameToWrite,
    search: SearchDep,
    body: Annotated[HintRequest, examples(_HINTS)] = _PLAIN_HINT,
) -> Response:
    """Name the best known move, after a second's search at most. Marks the game `assisted`."""
    found: dict[str, Line[Any]] = {}
    options: dict[str, list[Option] | None] = {}

    def give(session: Session, game: GameRecord) -> Reply:
        game, solution = solving.give(session, game, HINT, found)
        if body.options and game.board not in options:
            raise GameChanged
        return reply(show_hint(game, solution, options.get(game.board)), game)

    while True:
        seen = await _survey(own_game, HINT)
        if body.options and seen.board not in options:
            review = await reviewing.run(seen.options_job, search)
            options[seen.board] = review.options
            if review.lines:
                found[seen.board] = review.lines[-1]
        elif not seen.answer(found):
            found[seen.board] = await search(seen.query)
        with suppress(GameChanged):
            return await own_game.write(give)


@router.post(
    "/games/{id}/solution",
    response_model=Solution,
    responses=game_write("game_over", "solver_busy"),
)
async def solve_game(
    own_game: GameToWrite,
    search: SearchDep,
    services: ServicesDep,
    body: Annotated[GameSolutionRequest, examples(_OPTIONS)] = _FROM_HERE,
) -> Response:
    """Give the shortest known solution without playing it. Marks the game `assisted`."""
    question = Question(body.origin == "start", body.seconds, any_kept_line=False)
    found: dict[str, Line[Any]] = {}

    def give(session: Session, game: GameRecord) -> Reply:
        game, solution = solving.give(session, game, question, found)
        if solution == expected:
            return Reply(200, page, game.version)
        return reply(show_solution(game.puzzle, solution, body), game)

    while True:
        seen = await _survey(own_game, question)
        if not seen.answer(found):
            found[seen.board] = await search(seen.query)
        expected = seen.answer(found)
        page = await _write_out(services, seen.game.puzzle, expected, body) if expected else b""
        with suppress(GameChanged):
            return await own_game.write(give)


@router.post(
    "/solutions",
    response_model=Solution,
    responses=problems("invalid_card", "invalid_board", "goal_impossible", "solver_busy"),
)
async def solve(
    body: Annotated[SolutionRequest, examples(_REQUESTS)], search: SearchDep, services: ServicesDep
) -> Response:
    """Solve any card or board, with no game."""
    rules = PUZZLES[body.puzzle]
    start, goal = body.ends()
    if rules.searches:
        query = Query(body.puzzle, rules.encode(start), rules.encode(goal), body.seconds)
        solution: puzzle.Solution[Any] = await pars.solve(query, services.database, search)
    else:
        solution = rules.solve(start, goal, None)
    page = await _write_out(services, body.puzzle, solution, body)
    return Response(page, media_type="application/json")


async def _survey(own_game: OwnGame, question: Question) -> Survey:
    return await own_game.read(lambda session, game: solving.survey(session, game, question))


async def _write_out(
    services: Services, name: str, solution: puzzle.Solution[Any], options: SolutionOptions
) -> bytes:
    items = min(options.limit, solution.par.length - options.offset)
    return await services.write_out(items, lambda: show_solution(name, solution, options))

"""Giving a whole solution, of a game or of any board."""

from contextlib import suppress
from typing import Any

from sqlmodel import Session

from stackpar_api.database.sessions import Database
from stackpar_api.games import lines, pars
from stackpar_api.games.dependencies import OwnGame
from stackpar_api.http.services import Services
from stackpar_api.solver.jobs import RunSearch, SolveJob
from stackpar_api.solving import knowledge
from stackpar_api.solving.knowledge import GameChanged, Question
from stackpar_models.games import SolutionRequest
from stackpar_models.options import SolutionOptions
from stackpar_models.records import Ends, GameRecord
from stackpar_models.solutions import GameSolutionRequest, Solution, show_solution
from stackpar_puzzles.line import Line
from stackpar_puzzles.puzzle import Solution as AnySolution
from stackpar_puzzles.registry import PUZZLES


async def of_game(
    own_game: OwnGame, request: GameSolutionRequest, search: RunSearch, services: Services
) -> Solution:
    question = Question(request.origin == "start", request.seconds, any_kept_line=False)
    found: dict[str, Line[Any]] = {}

    def give(session: Session, game: GameRecord) -> Solution:
        game, solution = knowledge.answer_and_keep(session, game, question, found)
        if shown and solution == expected:
            return shown
        return show_solution(game.puzzle, solution, request)

    while True:
        known = await own_game.read(knowledge.look_up, question)
        if not known.answer(found):
            found[known.board] = await search(known.job)
        # A long answer is built ahead, so that the game is not locked meanwhile.
        expected = known.answer(found)
        shown = await _show(services, known.game.puzzle, expected, request) if expected else None
        with suppress(GameChanged):
            return await own_game.write(give)


async def of_board(request: SolutionRequest, search: RunSearch, services: Services) -> Solution:
    (start, goal), puzzle = request.ends(), PUZZLES[request.puzzle]
    ends = Ends.of(puzzle.name, start, goal)
    solution = (
        await _search(ends, request.seconds, services.database, search)
        if ends.method.needs_process
        else puzzle.solver.solve(start, goal, None)
    )
    return await _show(services, puzzle.name, solution, request)


async def _search(ends: Ends, seconds: float, database: Database, search: RunSearch) -> Line[Any]:
    """Start from the best known line, and add to it."""
    start, goal = ends.boards
    recorded = lines.recorded_ends(ends.puzzle, goal)
    best = await pars.best_known(database, recorded)
    known = best.rest_from(start) if best else None
    if known and known.par.optimal:
        return known
    found = await search(SolveJob(ends, seconds, known))
    await pars.remember(database, recorded, best, found)
    return found


async def _show(
    services: Services, name: str, solution: AnySolution[Any], options: SolutionOptions
) -> Solution:
    items = min(options.limit, solution.par.length - options.offset)
    return await services.build_answer(items, lambda: show_solution(name, solution, options))

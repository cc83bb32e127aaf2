"""Giving a whole solution, of a game or of any board."""

from contextlib import suppress
from typing import Any

from sqlmodel import Session

from api.database.sessions import Database
from api.games import best_lines, pars
from api.games.dependencies import OwnGame
from api.http.services import Services
from api.solver.jobs import RunSearch, SolveJob
from api.solving import knowledge
from api.solving.answers import show_solution
from api.solving.knowledge import GameChanged, Question
from models.games import SolutionRequest
from models.options import SolutionOptions
from models.records import GameRecord
from models.solutions import GameSolutionRequest, Solution
from puzzles import puzzle
from puzzles.line import Line
from puzzles.registry import PUZZLES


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
    start, goal = request.ends()
    rules = PUZZLES[request.puzzle].on(goal)
    if rules.searches:
        job = SolveJob(rules.name, rules.encode(start), rules.encode(goal), request.seconds)
        solution: puzzle.Solution[Any] = await _search(job, services.database, search)
    else:
        solution = rules.solve(start, goal, None)
    return await _show(services, rules.name, solution, request)


async def _search(job: SolveJob, database: Database, search: RunSearch) -> Line[Any]:
    """Start from the best known line, and add to it."""
    ends = best_lines.recorded_ends(job.puzzle, job.goal)
    best = await pars.best_known(database, ends)
    known = best.rest_from(PUZZLES[job.puzzle].decode(job.start)) if best else None
    if known and known.par.optimal:
        return known
    found = await search(job._replace(known=known))
    await pars.remember(database, ends, best, found)
    return found


async def _show(
    services: Services, name: str, solution: puzzle.Solution[Any], options: SolutionOptions
) -> Solution:
    items = min(options.limit, solution.par.length - options.offset)
    return await services.build_answer(items, lambda: show_solution(name, solution, options))

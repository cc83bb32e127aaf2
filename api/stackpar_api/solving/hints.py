"""Naming the best move in a game."""

from contextlib import suppress
from typing import Any

from sqlmodel import Session

from stackpar_api.games.dependencies import OwnGame
from stackpar_api.solver.jobs import ReviewJob, RunSearch
from stackpar_api.solving import knowledge, reviews
from stackpar_api.solving.knowledge import GameChanged, Knowledge, Question
from stackpar_models.games import show_game
from stackpar_models.records import GameRecord
from stackpar_models.solutions import Hint, show_options
from stackpar_puzzles.line import Line
from stackpar_puzzles.puzzle import Method, Solution
from stackpar_puzzles.review.verdict import Option, Submission

_HINT = Question(from_start=False, seconds=1.0, any_kept_line=True)
# Where every option can be proven, that is worth a little more than a hint's time.
_SECONDS_TO_PROVE_OPTIONS = 5


async def hint(own_game: OwnGame, search: RunSearch, *, with_options: bool) -> Hint:
    found: dict[str, Line[Any]] = {}
    options: dict[str, list[Option] | None] = {}

    def give(session: Session, game: GameRecord) -> Hint:
        game, solution = knowledge.answer_and_keep(session, game, _HINT, found)
        if with_options and game.board not in options:
            raise GameChanged
        return _show(game, solution, options.get(game.board))

    while True:
        known = await own_game.read(knowledge.look_up, _HINT)
        if with_options and known.board not in options:
            review = await reviews.run(_options_job(known), search)
            options[known.board] = review.options
            if review.lines:
                found[known.board] = review.lines[-1]
        elif not known.answer(found):
            found[known.board] = await search(known.job)
        with suppress(GameChanged):
            return await own_game.write(give)


def _options_job(known: Knowledge) -> ReviewJob:
    """A review of no moves rates every move from its start."""
    (board, goal), lines = known.ends.boards, list(known.kept.values())
    is_slow = known.ends.method is Method.SLOW_SEARCH
    seconds = _HINT.seconds if is_slow else _SECONDS_TO_PROVE_OPTIONS
    no_moves = Submission(board, goal, [], seconds=seconds, with_options=True, known=lines)
    return ReviewJob(known.game.puzzle, no_moves)


def _show(game: GameRecord, solution: Solution[Any], options: list[Option] | None) -> Hint:
    move = next(solution.steps_from(0)).move
    return Hint(
        move=move,
        moves_left=solution.par.length,
        optimal=solution.par.optimal,
        game=show_game(game),
        options=show_options(options and sorted(options, key=lambda each: each.move != move)),
    )

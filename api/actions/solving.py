"""Hints and solutions for a game.

A game keeps two lines: the one behind its par, and the last one that it gave from a later board.
A hint follows the shortest of these and the server's best from where the player stands, and
searches only off them all. So `moves_left` falls with every hint that is followed, on any worker
and after any restart.

Help takes three steps, since no search runs in a transaction: `survey`, a search, and `give`.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from sqlmodel import Session

from api.actions import pars
from api.actions.games import require_playing
from api.solver.queries import Query, ReviewJob
from api.store import best_lines, games, lines
from models.records import GameRecord
from puzzles.line import Line, best_of
from puzzles.puzzle import Solution
from puzzles.review import Submission


class Question(NamedTuple):
    from_start: bool
    seconds: float
    any_kept_line: bool
    """Whether a kept line will do that is not proven the shortest."""


HINT = Question(from_start=False, seconds=1.0, any_kept_line=True)
# Where every option can be proven, that is worth a little more than a hint's time.
_SECONDS_TO_PROVE_OPTIONS = 5

Found = Mapping[str, Line[Any]]
"""What this request's searches gave, by the board that each began at."""


class Survey(NamedTuple):
    """All about a game that the answer to a question rests on."""

    question: Question
    game: GameRecord
    kept: dict[str, Line[Any]]

    @property
    def board(self) -> str:
        return self.game.start if self.question.from_start else self.game.board

    @property
    def query(self) -> Query:
        game = self.game
        return Query(game.puzzle, self.board, game.goal, self.question.seconds, self._best({}))

    @property
    def options_job(self) -> ReviewJob:
        rules, known = self.game.rules, list(self.kept.values())
        board, goal = rules.decode(self.board), rules.decode(self.game.goal)
        seconds = _SECONDS_TO_PROVE_OPTIONS if rules.is_quick(goal) else self.question.seconds
        no_moves = Submission(board, goal, [], seconds=seconds, with_options=True, known=known)
        return ReviewJob(rules.name, no_moves)

    def answer(self, found: Found) -> Solution[Any] | None:
        """None if it takes a search that is not among those found."""
        rules = self.game.rules
        if not rules.searches:
            return rules.solve(rules.decode(self.board), rules.decode(self.game.goal), None)
        line = self._best(found)
        will_do = line and (self.question.any_kept_line or line.par.optimal or self.board in found)
        return line if will_do else None

    def _best(self, found: Found) -> Line[Any] | None:
        board = self.game.rules.decode(self.board)
        candidates = [*self.kept.values(), *found.values()]
        if not (known := [rest for line in candidates if (rest := line.rest_from(board))]):
            return None
        line = best_of(known)
        # A par from a table has no line among the kept ones, and may be better than them all.
        bound = self.game.par_lower_bound if self.board == self.game.start else 0
        return line.with_bounds(bound)


class GameChanged(Exception):
    """The game has moved to where another search is needed, so the steps must be taken again."""


def known_lines(session: Session, game: GameRecord) -> dict[str, Line[Any]]:
    if not game.rules.searches:
        return {}
    best = best_lines.find(session, game.puzzle, game.goal)
    return lines.kept(session, game) | ({"best": best} if best else {})


def survey(session: Session, game: GameRecord, question: Question) -> Survey:
    if not question.from_start:
        require_playing(game)
    return Survey(question, game, known_lines(session, game))


def give(
    session: Session, game: GameRecord, question: Question, found: Found
) -> tuple[GameRecord, Solution[Any]]:
    """Answer for the game as it is now, and keep what that shows. Raises `GameChanged`."""
    seen = survey(session, game, question)
    if (solution := seen.answer(found)) is None:
        raise GameChanged
    after = helped(game)
    if isinstance(solution, Line):
        if seen.board == game.start:
            after = pars.update(session, after, solution)
        if seen.board == game.board:
            if solution != seen.kept.get("hints"):
                lines.keep(session, game, "hints", solution)
            after = pars.update_by_play(session, after, solution.moves)
    return games.save(session, game, after), solution


def helped(game: GameRecord) -> GameRecord:
    """An attempt that has ended stays as it was."""
    in_play = game.status == "playing"
    return game._replace(assisted=True, attempt_assisted=game.attempt_assisted or in_play)

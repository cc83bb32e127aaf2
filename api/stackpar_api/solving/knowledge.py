"""What is known of a game's solutions, and what a hint or a solution adds to that.

A game keeps two lines: the one behind its par, and the last one that it gave from a later board.
A hint follows the shortest of these and the server's best from where the player stands, and
searches only off them all. So `moves_left` falls with every hint that is followed, on any worker
and after any restart.

No search runs in a transaction, so help takes three steps: `look_up`, a search, and
`answer_and_keep`.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from sqlmodel import Session

from stackpar_api.games import lines, pars, queries
from stackpar_api.games.actions import require_playing
from stackpar_api.solver.jobs import SolveJob
from stackpar_models.records import Ends, GameRecord
from stackpar_puzzles.line import Line, best_of
from stackpar_puzzles.puzzle import Solution
from stackpar_puzzles.registry import PUZZLES


class Question(NamedTuple):
    from_start: bool
    seconds: float
    any_kept_line: bool
    """Whether a kept line will do that is not proven the shortest."""


Found = Mapping[str, Line[Any]]
"""What this request's searches gave, by the board that each began at."""


class Knowledge(NamedTuple):
    """All about a game that the answer to a question rests on."""

    question: Question
    game: GameRecord
    kept: dict[str, Line[Any]]

    @property
    def board(self) -> str:
        return self.game.start if self.question.from_start else self.game.board

    @property
    def ends(self) -> Ends:
        return self.game.ends._replace(start=self.board)

    @property
    def job(self) -> SolveJob:
        return SolveJob(self.ends, self.question.seconds, self._best({}))

    def answer(self, found: Found) -> Solution[Any] | None:
        """None if it takes a search that is not among those found."""
        if not self.ends.method.needs_process:
            return PUZZLES[self.game.puzzle].solver.solve(*self.ends.boards, None)
        line = self._best(found)
        will_do = line and (self.question.any_kept_line or line.par.optimal or self.board in found)
        return line if will_do else None

    def _best(self, found: Found) -> Line[Any] | None:
        board = self.game.notation.decode(self.board)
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
    if not game.ends.method.needs_process:
        return {}
    best = lines.best(session, game.ends)
    return lines.kept(session, game) | ({"best": best} if best else {})


def look_up(session: Session, game: GameRecord, question: Question) -> Knowledge:
    if not question.from_start:
        require_playing(game)
    return Knowledge(question, game, known_lines(session, game))


def answer_and_keep(
    session: Session, game: GameRecord, question: Question, found: Found
) -> tuple[GameRecord, Solution[Any]]:
    """Answer for the game as it is now, and keep what that shows. Raises `GameChanged`."""
    knowledge = look_up(session, game, question)
    if (solution := knowledge.answer(found)) is None:
        raise GameChanged
    after = helped(game)
    if isinstance(solution, Line):
        if knowledge.board == game.start:
            after = pars.update(session, after, solution)
        if knowledge.board == game.board:
            if solution != knowledge.kept.get("hints"):
                lines.keep(session, game, "hints", solution)
            after = pars.update_by_play(session, after, solution.moves)
    return queries.save(session, game, after), solution


def helped(game: GameRecord) -> GameRecord:
    """An attempt that has ended stays as it was."""
    in_play = game.status == "playing"
    return game._replace(assisted=True, attempt_assisted=game.attempt_assisted or in_play)

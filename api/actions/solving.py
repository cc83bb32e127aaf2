"""Hints and solutions for a game, and the par that they may lower.

A game keeps two lines: the one behind its par, and the last one that it gave from a later board.
A hint follows whichever is shorter from where the player stands, and searches only off them both.
So `moves_left` falls with every hint that is followed, on any worker and after any restart.

Help takes three steps, since no search runs in a transaction: `survey`, `search_for` and `give`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from sqlmodel import Session

from api.actions.games import require_playing
from api.solver.queries import Query, Search
from api.store import games, history, lines
from models.records import GameRecord
from puzzles.line import Line, best_of, replay
from puzzles.puzzle import Solution
from puzzles.registry import PUZZLES


class Question(NamedTuple):
    from_start: bool
    seconds: float
    any_kept_line: bool
    """Whether a kept line will do that is not proven the shortest."""


HINT = Question(from_start=False, seconds=1.0, any_kept_line=True)


Found = Mapping[Query, Line[Any]]


class Survey(NamedTuple):
    """All about a game that the answer to a question rests on."""

    question: Question
    query: Query
    kept: dict[str, Line[Any]]
    lower_bound: int

    def answer(self, found: Found) -> Solution[Any] | None:
        """None if it takes a search for `query` that is not among those found."""
        rules = PUZZLES[self.query.puzzle]
        board = rules.decode(self.query.start)
        if not rules.searches:
            return rules.solve(board, rules.decode(self.query.goal), None)
        known = [rest for line in self.kept.values() if (rest := line.rest_from(board))]
        if not known or not (self.question.any_kept_line or best_of(known).par.optimal):
            if self.query not in found:
                return None
            known.append(found[self.query])
        line = best_of(known)
        return replace(line, lower_bound=max(line.lower_bound, self.lower_bound))


class GameChanged(Exception):
    """The game has moved to where another search is needed, so the steps must be taken again."""


def survey(session: Session, game: GameRecord, question: Question) -> Survey:
    if not question.from_start:
        require_playing(game)
    board = game.start if question.from_start else game.board
    return Survey(
        question,
        Query(game.puzzle, board, game.goal, question.seconds),
        lines.kept(session, game) if game.rules.searches else {},
        # A par from a table has no line among the kept ones, and may be better than them all.
        game.par_lower_bound if board == game.start else 0,
    )


async def search_for(seen: Survey, search: Search) -> Found:
    return {} if seen.answer({}) else {seen.query: await search(seen.query)}


def give(
    session: Session, game: GameRecord, question: Question, found: Found
) -> tuple[GameRecord, Solution[Any]]:
    """Answer for the game as it is now, and keep what that shows. Raises `GameChanged`."""
    seen = survey(session, game, question)
    if (solution := seen.answer(found)) is None:
        raise GameChanged
    in_play = game.status == "playing"
    after = game._replace(assisted=True, attempt_assisted=game.attempt_assisted or in_play)
    if isinstance(solution, Line):
        from_start, is_par = seen.query.start == game.start, solution == seen.kept.get("par")
        if from_start and solution.par.length <= game.par_length and not is_par:
            after = _set_par(session, after, solution)
        if seen.query.start == game.board:
            if solution != seen.kept.get("hints"):
                lines.keep(session, game, "hints", solution)
            after = lower_par(session, after, solution.moves)
    return games.save(session, game, after), solution


def lower_par(session: Session, game: GameRecord, moves_to_come: Sequence[str]) -> GameRecord:
    """Make the moves so far, followed by these, the game's par if they are fewer."""
    if game.move_count + len(moves_to_come) >= game.par_length:
        return game
    played = history.moves(session, game, game.attempt, after=0, limit=game.move_count)
    moves = [*(each.move for each in played), *moves_to_come]
    line = replay(game.rules, game.rules.decode(game.start), moves, game.par_lower_bound)
    return _set_par(session, game, line)


def _set_par(session: Session, game: GameRecord, line: Line[Any]) -> GameRecord:
    lines.keep(session, game, "par", line)
    return game._replace(par_length=line.par.length, par_lower_bound=line.lower_bound)

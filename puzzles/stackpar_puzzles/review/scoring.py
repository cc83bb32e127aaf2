"""A verdict and a score, with no move rated. Only a win needs a par."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from stackpar_puzzles.listings.listing import Reading
from stackpar_puzzles.puzzle import AnyPuzzle, Par, never
from stackpar_puzzles.review import playing
from stackpar_puzzles.review.playing import Failure, ReadAs, Rejected, TooManyMoves, Unreadable

Verdict = Literal["shortest", "solved", Failure]


class Question(NamedTuple):
    """What an answer should solve, and how it is read."""

    puzzle: AnyPuzzle
    start: Any
    goal: Any
    reading: Reading

    @property
    def needs_search(self) -> bool:
        """For its par, which neither a formula nor a table holds."""
        solver, ends = self.puzzle.solver, (self.start, self.goal)
        return not solver.method(self.goal).is_exact and solver.known_par(*ends) is None


class Score(NamedTuple):
    verdict: Verdict
    score: float
    move_count: int
    rejected: Rejected | None
    advice: list[str]
    read_as: ReadAs
    exact: bool
    """False for a win that a proof might yet show to be a shortest."""

    @property
    def solved(self) -> bool:
        return self.verdict in ("shortest", "solved")


FindPar = Callable[[Question], Par]


def reference_par(question: Question, stop: Callable[[], bool] = never) -> Par:
    """What a win is scored against. No clock, stored table or other answer changes it."""
    puzzle, start, goal, _ = question
    if (known := puzzle.solver.known_par(start, goal)) is not None:
        return Par(known, known)
    if puzzle.solver.method(goal).is_exact:
        return puzzle.solver.solve(start, goal, None, stop=stop).par
    return _searched_par(puzzle, start, goal)


@lru_cache(maxsize=4096)
def _searched_par(puzzle: AnyPuzzle, start: Any, goal: Any) -> Par:
    """It cannot be stopped, since that would change it."""
    return puzzle.solver.solve(start, goal, None).par


def score_of_win(move_count: int, par_length: int) -> float:
    return par_length / move_count if move_count > par_length else 1.0


def verdict_on_win(move_count: int, par: Par) -> Verdict:
    return "shortest" if move_count == par.lower_bound else "solved"


def bare_score(question: Question, answer: object, find_par: FindPar = reference_par) -> float:
    try:
        count = playing.moves_to_win(*question[:3], answer, question.reading)
    except TooManyMoves:
        return 0.0
    return 0.0 if count is None else score_of_win(count, find_par(question).length)


def full_score(question: Question, answer: object, find_par: FindPar = reference_par) -> Score:
    try:
        played = playing.play_through(*question[:3], answer, question.reading)
    except TooManyMoves as error:
        return full_score(question, Unreadable(str(error)))
    count, details = len(played.moves), (played.rejected, played.advice, played.read_as)
    if played.failure:
        return Score(played.failure, 0.0, count, *details, exact=True)
    par = find_par(question)
    exact = not par.lower_bound < count <= par.length
    return Score(
        verdict_on_win(count, par), score_of_win(count, par.length), count, *details, exact
    )

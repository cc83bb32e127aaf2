"""The jobs that a solver process can be given."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, Protocol, TypeVar

from stackpar_models.records import Ends
from stackpar_puzzles.errors import Stopped
from stackpar_puzzles.line import Line
from stackpar_puzzles.listings.listing import Reading
from stackpar_puzzles.listings.reply import is_chat
from stackpar_puzzles.puzzle import Method, never
from stackpar_puzzles.registry import PUZZLES
from stackpar_puzzles.review.scoring import Question, Score, full_score, reference_par
from stackpar_puzzles.review.verdict import Review, Submission, review
from stackpar_puzzles.tasks import Dealt, Deck, Order, deal_tasks

ResultT = TypeVar("ResultT")
ResultT_co = TypeVar("ResultT_co", covariant=True)

_QUICK_SECONDS = 0.02
_SECONDS_TO_PLAY, _SECONDS_TO_MEASURE = 3e-5, 0.01
_SECONDS_TO_DEAL = 1e-4
_SECONDS_TO_SCORE = 1e-6
"""For each byte."""
_SECONDS_FOR_A_PAR, _MOST_FOR_A_PAR = 0.1, 10
_SHORTEST_MOVE, _SHORTEST_ENTRY = len("1u "), len('"1u",')


class Job(Protocol[ResultT_co]):
    """It and its result are pickled. Equal jobs are run once."""

    @property
    def most_seconds(self) -> float:
        """How long it may take, beside a fixed amount of work."""

    @property
    def expected_seconds(self) -> float:
        """How long it is likely to."""

    def run(self, stop: Callable[[], bool] = ...) -> ResultT_co:
        """May raise a `PuzzleError`."""


class RunSearch(Protocol):
    async def __call__(self, job: Job[ResultT], /) -> ResultT:
        """Have the solver run a job."""


class SolveJob(NamedTuple):
    ends: Ends
    seconds: float | None
    known: Line[Any] | None = None

    @property
    def most_seconds(self) -> float:
        return (self.seconds or 0) + self.ends.method.table_seconds

    @property
    def expected_seconds(self) -> float:
        is_slow = self.seconds is not None and self.ends.method is Method.SLOW_SEARCH
        return self.most_seconds if is_slow else _QUICK_SECONDS

    def run(self, stop: Callable[[], bool] = never) -> Line[Any]:
        (start, goal), solve = self.ends.boards, PUZZLES[self.ends.puzzle].solver.solve
        return Line.of(start, solve(start, goal, self.seconds, stop=stop, known=self.known))


@dataclass(frozen=True)
class ReviewJob:
    puzzle: str
    submission: Submission[Any]
    sent_bytes: int = 0
    """The size of the request that held the moves. A long entry takes as long as many."""

    @property
    def method(self) -> Method:
        return PUZZLES[self.puzzle].solver.method(self.submission.goal)

    @property
    def seconds(self) -> float:
        """Every move is read and played, even if the time for searching has passed by then."""
        return self.submission.seconds + self._seconds_to_play

    @property
    def most_seconds(self) -> float:
        return self.seconds + self.method.table_seconds

    @property
    def _most_moves(self) -> int:
        moves = self.submission.moves
        if isinstance(moves, list) and not is_chat(moves):
            return len(moves)
        return (len(moves) if isinstance(moves, str) else self.sent_bytes) // _SHORTEST_MOVE

    @property
    def _seconds_to_play(self) -> float:
        return max(self._most_moves, self.sent_bytes // _SHORTEST_ENTRY) * _SECONDS_TO_PLAY

    @property
    def expected_seconds(self) -> float:
        searching = 0 if self.method.is_exact else self.submission.seconds
        if self.method is Method.QUICK_SEARCH:
            searching = min(searching, _QUICK_SECONDS + self._most_moves * _SECONDS_TO_MEASURE)
        return max(searching, self._seconds_to_play)

    def run(self, stop: Callable[[], bool] = never) -> Review[Any]:
        return review(PUZZLES[self.puzzle], self.submission, stop)


@dataclass(frozen=True, eq=False)
class ScoreJob:
    rows: list[tuple[Ends, Reading, object]]
    """Each ends with its answer."""
    sent_bytes: int
    searches: int
    """How many different boards may take one."""

    @property
    def _seconds_to_play(self) -> float:
        return (self.sent_bytes // _SHORTEST_MOVE + len(self.rows)) * _SECONDS_TO_PLAY

    @property
    def most_seconds(self) -> float:
        tables = 2 * Method.TABLE.table_seconds  # For four pegs, and for five.
        return self._seconds_to_play + self.searches * _MOST_FOR_A_PAR + tables

    @property
    def expected_seconds(self) -> float:
        return self.sent_bytes * _SECONDS_TO_SCORE + self.searches * _SECONDS_FOR_A_PAR

    def run(self, stop: Callable[[], bool] = never) -> list[Score]:
        scores = []
        for ends, reading, answer in self.rows:
            if stop():
                raise Stopped("Not all rows were scored.")
            question = Question(PUZZLES[ends.puzzle], *ends.boards, reading)
            scores.append(full_score(question, answer, partial(reference_par, stop=stop)))
        return scores


@dataclass(frozen=True)
class DealJob:
    deck: Deck[Any]
    order: Order

    @property
    def most_seconds(self) -> float:
        return self.deck.table_seconds

    @property
    def expected_seconds(self) -> float:
        return _QUICK_SECONDS + (self.order.count or 0) * _SECONDS_TO_DEAL

    def run(self, stop: Callable[[], bool] = never) -> list[Dealt[Any]]:
        return deal_tasks(self.deck, self.order, stop)

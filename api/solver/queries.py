"""The jobs that a solver process can be given."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, TypeVar

from puzzles.line import Line
from puzzles.puzzle import never
from puzzles.registry import PUZZLES
from puzzles.review import Review, Submission, review

ResultT = TypeVar("ResultT")
ResultT_co = TypeVar("ResultT_co", covariant=True)

_QUICK_SECONDS = 0.02
_SECONDS_TO_PLAY, _SECONDS_TO_MEASURE = 3e-5, 0.01
_SHORTEST_MOVE = len("1u ")


class Job(Protocol[ResultT_co]):
    """It and its result are pickled. Equal jobs are run once."""

    @property
    def seconds(self) -> float | None:
        """How long it may take."""

    @property
    def expected_seconds(self) -> float:
        """How long it is likely to."""

    def run(self, stop: Callable[[], bool] = ...) -> ResultT_co:
        """May raise a `PuzzleError`."""


class Search(Protocol):
    async def __call__(self, job: Job[ResultT], /) -> ResultT:
        """Have the solver run a job."""


class Query(NamedTuple):
    """The arguments of `Puzzle.solve`, with the boards encoded."""

    puzzle: str
    start: str
    goal: str
    seconds: float | None
    known: Line[Any] | None = None

    @property
    def expected_seconds(self) -> float:
        rules = PUZZLES[self.puzzle]
        if self.seconds is None or rules.is_quick(rules.decode(self.goal)):
            return _QUICK_SECONDS
        return self.seconds

    def run(self, stop: Callable[[], bool] = never) -> Line[Any]:
        rules = PUZZLES[self.puzzle]
        start, goal = rules.decode(self.start), rules.decode(self.goal)
        return Line.of(start, rules.solve(start, goal, self.seconds, stop=stop, known=self.known))


@dataclass(frozen=True)
class ReviewJob:
    puzzle: str
    submission: Submission[Any]

    @property
    def seconds(self) -> float:
        return self.submission.seconds

    @property
    def expected_seconds(self) -> float:
        rules, moves = PUZZLES[self.puzzle], self.submission.moves
        count = len(moves) // _SHORTEST_MOVE if isinstance(moves, str) else len(moves)
        searching = self.seconds if rules.searches else 0
        if rules.is_quick(self.submission.goal):
            searching = min(searching, _QUICK_SECONDS + count * _SECONDS_TO_MEASURE)
        return max(searching, count * _SECONDS_TO_PLAY)

    def run(self, stop: Callable[[], bool] = never) -> Review[Any]:
        return review(PUZZLES[self.puzzle], self.submission, stop)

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
_SHORTEST_MOVE, _SHORTEST_ENTRY = len("1u "), len('"1u",')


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


class RunSearch(Protocol):
    async def __call__(self, job: Job[ResultT], /) -> ResultT:
        """Have the solver run a job."""


class SolveJob(NamedTuple):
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
    sent_bytes: int = 0
    """The size of the request that held the moves. A long entry takes as long as many."""

    @property
    def seconds(self) -> float:
        """Every move is read and played, even if the time for searching has passed by then."""
        return self.submission.seconds + self._seconds_to_play

    @property
    def _most_moves(self) -> int:
        moves = self.submission.moves
        return len(moves) // _SHORTEST_MOVE if isinstance(moves, str) else len(moves)

    @property
    def _seconds_to_play(self) -> float:
        return max(self._most_moves, self.sent_bytes // _SHORTEST_ENTRY) * _SECONDS_TO_PLAY

    @property
    def expected_seconds(self) -> float:
        rules, count = PUZZLES[self.puzzle], self._most_moves
        searching = self.submission.seconds if rules.searches else 0
        if rules.is_quick(self.submission.goal):
            searching = min(searching, _QUICK_SECONDS + count * _SECONDS_TO_MEASURE)
        return max(searching, self._seconds_to_play)

    def run(self, stop: Callable[[], bool] = never) -> Review[Any]:
        return review(PUZZLES[self.puzzle], self.submission, stop)

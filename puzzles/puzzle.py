"""What a puzzle must offer to be played, stored, drawn and solved."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from puzzles.settings import SolverSettings

BoardT = TypeVar("BoardT")
MoveT = TypeVar("MoveT")


class Step(NamedTuple, Generic[BoardT]):
    """A move in canonical notation, and the board after it."""

    move: str
    board: BoardT


class Par(NamedTuple):
    """The length of the best known solution, and a proven bound that none can beat."""

    length: int
    lower_bound: int

    @classmethod
    def of(cls, length: int, *bounds: int) -> "Par":
        """With the highest bound that can be true. One above the length proves nothing."""
        return cls(length, max([0, *(bound for bound in bounds if bound <= length)]))

    @property
    def optimal(self) -> bool:
        return self.length == self.lower_bound


class Solution(Protocol[BoardT]):
    """A way to the goal. It may be far too long to hold in memory."""

    @property
    def par(self) -> Par:
        """Its length, and how much shorter a solution could be."""

    def steps_from(self, offset: int) -> Iterator[Step[BoardT]]:
        """Its steps, less the first `offset`."""


def never() -> bool:
    return False


class Solver(Protocol[BoardT]):
    def __call__(
        self,
        start: BoardT,
        goal: BoardT,
        seconds: float | None,
        /,
        stop: Callable[[], bool] = ...,
        known: Solution[BoardT] | None = ...,
    ) -> Solution[BoardT]:
        """Without seconds, the result is the same every time. Once `stop` is true, they are up.

        The result is no worse than a `known` one from the same start, in its length or its bound.
        """


@dataclass(frozen=True)
class Puzzle(Generic[BoardT, MoveT]):
    """A puzzle's functions. Boards are frozen values, and `str(move)` is canonical notation."""

    name: str
    default_max_moves: int
    read_move: Callable[[object], MoveT]
    """Raises `MalformedMove`, or its kind `GarbledMove`."""
    play: Callable[[BoardT, MoveT], BoardT]
    """Raises `IllegalMove`."""
    legal_moves: Callable[[BoardT], Sequence[MoveT]]
    encode: Callable[[BoardT], str]
    """A board as compact text. It is stored, so its format must not change."""
    decode: Callable[[str], BoardT]
    draw_text: Callable[[BoardT, BoardT, int], str]
    """Takes the board, the goal and the move count, as does `draw_svg`."""
    draw_svg: Callable[[BoardT, BoardT, int], str]
    known_par: Callable[[BoardT, BoardT], int | None]
    """The fewest moves from a start to a goal, if that is known without a search."""
    solve: Solver[BoardT]
    warm_up: Callable[[], None] | None = None
    """Only where `solve` is a search: makes a process ready for it."""
    distrust: Callable[[], None] = lambda: None
    """Called once a bound has proved false: `solve` must check what it keeps before using it."""
    is_quick: Callable[[BoardT], bool] = lambda _goal: True
    """Whether `solve` as a rule proves its answer for this goal at once, whatever its seconds."""
    recorded_start: Callable[[BoardT], BoardT | None] = lambda _goal: None
    """For a goal whose par takes a search: the start from which the best solution is remembered."""
    read_move_from_one: Callable[[object], MoveT] | None = None
    """Only where there are pegs: `read_move` for those who number them from 1."""
    numbering_advice: Callable[[Sequence[object]], str | None] = lambda _entries: None
    """What to add to a refusal, if the entries seem to number the pegs from 1."""
    configure: Callable[[SolverSettings], None] = lambda _settings: None
    """Sets what `solve` uses in this process from now on. Until then it uses the defaults."""

    @property
    def searches(self) -> bool:
        """Whether `solve` needs a process of its own, and its results are worth keeping."""
        return self.warm_up is not None


AnyPuzzle = Puzzle[Any, Any]

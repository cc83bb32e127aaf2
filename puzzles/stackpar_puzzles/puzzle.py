"""What a puzzle owes: its rules, its notation and its solver."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from stackpar_puzzles.listings.finder import Finder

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


class Method(Enum):
    """How a solver finds the way to a goal."""

    FORMULA = auto()
    """At once, and always a shortest."""
    TABLE = auto()
    """Always a shortest, from a table that is made first. Only `stop` ends that, with `Stopped`."""
    QUICK_SEARCH = auto()
    """As a rule it has a proof at once, whatever its seconds."""
    SLOW_SEARCH = auto()

    @property
    def is_exact(self) -> bool:
        return self in (Method.FORMULA, Method.TABLE)

    @property
    def needs_process(self) -> bool:
        """Whether a server leaves it to a solver process, and stores what that finds."""
        return self is not Method.FORMULA

    @property
    def table_seconds(self) -> float:
        """How long making the table may take on a slow machine."""
        return 15 if self is Method.TABLE else 0


@dataclass(frozen=True)
class SolverSettings:
    """The puzzles read no environment variable, so their caller does."""

    tables_folder: Path | None = None
    """Where the tables are kept. It may begin with `~`. None means the user's cache folder."""
    make_tables: bool = True
    """Whether a search may start the building of tables that are missing."""


class Solve(Protocol[BoardT]):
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


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[BoardT, MoveT]):
    """A board can be hashed and pickled, and every move can be taken back by another."""

    play: Callable[[BoardT, MoveT], BoardT]
    """Raises `IllegalMove`."""
    legal_moves: Callable[[BoardT], Sequence[MoveT]]
    default_max_moves: int
    """How many entries of a sequence are read, unless the request says."""


@dataclass(frozen=True, kw_only=True)
class Notation(Generic[BoardT, MoveT]):
    """`str(move)` is a move's own notation, which has no spaces."""

    read_move: Callable[[object, BoardT, int], MoveT]
    """Takes any JSON value, a board of the game, and the first peg's number if there are pegs.

    Raises `MalformedMove`, or its kind `GarbledMove`.
    """
    numbering_advice: Callable[[Sequence[object], BoardT], str | None]
    """What to add to a refusal, if the entries seem to number the pegs from 1."""
    finder: type[Finder]
    """Finds the moves in a text."""
    encode: Callable[[BoardT], str]
    """A board as one line of compact text. It is stored, so its format must not change."""
    decode: Callable[[str], BoardT]
    draw_text: Callable[[BoardT, BoardT, int], str]
    """Takes the board, the goal and the move count, as does `draw_svg`."""
    draw_svg: Callable[[BoardT, BoardT, int], str]


@dataclass(frozen=True, kw_only=True)
class Solver(Generic[BoardT]):
    method: Callable[[BoardT], Method]
    """For a goal."""
    solve: Solve[BoardT]
    known_par: Callable[[BoardT, BoardT], int | None]
    """The fewest moves from a start to a goal, if that is known at once."""
    recorded_start: Callable[[BoardT], BoardT | None]
    """The start of all games with this goal, if there is one and its par takes a search.

    What a search outside any game finds from there is then stored too.
    """
    configure: Callable[[SolverSettings], None]
    """Sets what `solve` uses in this process from now on."""
    warm_up: Callable[[], bool]
    """Makes a process ready. Tells whether it compiled code that the next one will only load."""
    distrust: Callable[[], None]
    """Called once a bound has proved false: `solve` must check what it keeps before using it."""


@dataclass(frozen=True, eq=False)
class Puzzle(Generic[BoardT, MoveT]):
    """Only solving may take time. All else runs between other players' moves."""

    name: str
    rules: Rules[BoardT, MoveT]
    notation: Notation[BoardT, MoveT]
    solver: Solver[BoardT]


AnyPuzzle = Puzzle[Any, Any]

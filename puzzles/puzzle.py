"""What a puzzle must offer to be played, stored, drawn and solved."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from puzzles.errors import NoPegs
from puzzles.listings.finder import Finder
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


def no_advice(_entries: Sequence[object]) -> None:
    return None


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
    """All that a puzzle owes beside its schemas. Any field with a default is safe to leave out.

    A board is an immutable value that can be hashed and pickled. `str(move)` is the move's
    notation, which has no spaces and which `read_move` reads. Every move can be taken back by
    another. All but `solve` must return at once, since they run between other players' moves.
    """

    name: str
    default_max_moves: int
    """How many entries of a sequence are read, unless the request says."""
    read_move: Callable[[object], MoveT]
    """Takes any JSON value. Raises `MalformedMove`, or its kind `GarbledMove`."""
    play: Callable[[BoardT, MoveT], BoardT]
    """Raises `IllegalMove`."""
    legal_moves: Callable[[BoardT], Sequence[MoveT]]
    encode: Callable[[BoardT], str]
    """A board as one line of compact text. It is stored, so its format must not change."""
    decode: Callable[[str], BoardT]
    draw_text: Callable[[BoardT, BoardT, int], str]
    """Takes the board, the goal and the move count, as does `draw_svg`."""
    draw_svg: Callable[[BoardT, BoardT, int], str]
    known_par: Callable[[BoardT, BoardT], int | None]
    """The fewest moves from a start to a goal, if that is known without a search."""
    solve: Solver[BoardT]
    """Runs in a solver process, and its results are stored, unless the puzzle `has_formula`."""
    warm_up: Callable[[], None] | None = None
    """Makes a process ready for `solve`."""
    has_compiled: Callable[[], bool] = lambda: False
    """Whether `warm_up` had to compile code that the next process will only load."""
    distrust: Callable[[], None] = lambda: None
    """Called once a bound has proved false: `solve` must check what it keeps before using it."""
    is_quick: Callable[[BoardT], bool] = lambda _goal: True
    """Whether `solve` as a rule proves its answer for this goal at once, whatever its seconds."""
    recorded_start: Callable[[BoardT], BoardT | None] = lambda _goal: None
    """The start of all games with this goal, if there is one and its par takes a search.

    What a search outside any game finds from there is then stored too.
    """
    read_move_from_one: Callable[[object], MoveT] | None = None
    """`read_move` for those who number the pegs from 1. Without it, `first_peg` is refused."""
    numbering_advice: Callable[[Sequence[object]], str | None] = no_advice
    """What to add to a refusal, if the entries seem to number the pegs from 1."""
    configure: Callable[[SolverSettings], None] = lambda _settings: None
    """Sets what `solve` uses in this process from now on. Until then it uses the defaults."""
    has_formula: bool = False
    """Whether `solve` gives a shortest solution at once from any board, with no search."""
    finder: type[Finder] = Finder
    """Finds the moves in a text. The default looks for single words that `read_move` reads."""
    table_seconds: float = 0
    """If `solve` reads a shortest solution from a table: how long making that may take at worst.

    It then pays no heed to its seconds, and raises `Stopped` if it is stopped meanwhile.
    """
    variant: "Callable[[BoardT], Puzzle[BoardT, MoveT] | None] | None" = None
    """What takes its place on boards for which any of the above differs, the name aside."""

    @property
    def searches(self) -> bool:
        """Whether `solve` belongs in a solver process."""
        return not self.has_formula

    @property
    def is_always_exact(self) -> bool:
        return self.has_formula or bool(self.table_seconds)

    def on(self, board: BoardT) -> "Puzzle[BoardT, MoveT]":
        """The puzzle as it is played on this board, and on all that can be reached from it."""
        return (self.variant and self.variant(board)) or self

    def numbered_from(self, first_peg: int) -> Self:
        """The puzzle, reading moves that number the pegs from 0 or 1. Raises `NoPegs`."""
        if not first_peg:
            return self
        if self.read_move_from_one is None:
            raise NoPegs(f"In {self.name}, moves always count from 0. Leave this out.")
        return replace(self, read_move=self.read_move_from_one, numbering_advice=no_advice)


AnyPuzzle = Puzzle[Any, Any]

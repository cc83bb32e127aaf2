"""Games and challenges as the service handles them, with boards in the puzzle's compact text."""

from collections.abc import Mapping
from datetime import UTC, datetime
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from stackpar_puzzles.puzzle import Method, Notation, Par
from stackpar_puzzles.registry import PUZZLES

Status = Literal["playing", "solved", "quit"]


class Ends(NamedTuple):
    """A start and a goal, which between them have one par."""

    puzzle: str
    start: str
    goal: str

    @classmethod
    def of(cls, puzzle: str, start: Any, goal: Any) -> "Ends":
        encode = PUZZLES[puzzle].notation.encode
        return cls(puzzle, encode(start), encode(goal))

    @property
    def boards(self) -> tuple[Any, Any]:
        decode = PUZZLES[self.puzzle].notation.decode
        return decode(self.start), decode(self.goal)

    @property
    def method(self) -> Method:
        puzzle = PUZZLES[self.puzzle]
        return puzzle.solver.method(puzzle.notation.decode(self.goal))


class Setup(NamedTuple):
    """All that a new game is made from."""

    puzzle: str
    settings: str
    """The puzzle's settings schema, as JSON."""
    start: str
    goal: str

    @property
    def ends(self) -> Ends:
        return Ends(self.puzzle, self.start, self.goal)


class ChallengeRecord(NamedTuple):
    id: str
    maker: str | None
    """None for a daily one."""
    name: str
    setups: list[Setup]
    closes_at: datetime | None
    created_at: datetime
    code: str | None = None
    """None for a daily one."""
    tabled_pars: Mapping[int, int] = MappingProxyType({})
    """By item, the pars that a solver had to read from a table."""

    def is_open_at(self, moment: datetime) -> bool:
        return self.closes_at is None or moment <= self.closes_at

    @property
    def is_closed(self) -> bool:
        """Even in the very tick of the clock in which it was closed, which is long on Windows."""
        return self.closes_at is not None and self.closes_at <= datetime.now(UTC)


class StoredMove(NamedTuple):
    number: int
    move: str
    board: str


class GameRecord(NamedTuple):
    """A frozen copy of a row of `games`. A turn makes a new one, as a move makes a new board."""

    number: int
    id: str
    owner: str
    puzzle: str
    settings: str
    start: str
    goal: str
    board: str
    status: Status
    attempt: int
    move_count: int
    best: int | None
    assisted: bool
    par_length: int
    par_lower_bound: int
    version: int
    created_at: datetime
    updated_at: datetime
    ended_at: datetime | None
    attempt_assisted: bool
    best_unaided: int | None
    challenge: str | None
    item: int | None

    @classmethod
    def of(cls, row: object) -> "GameRecord":
        """Takes a `GameRow`. To import that would add half a second to every command's start."""
        return cls._make(getattr(row, name) for name in cls._fields)

    @property
    def notation(self) -> Notation[Any, Any]:
        return PUZZLES[self.puzzle].notation

    @property
    def ends(self) -> Ends:
        return Ends(self.puzzle, self.start, self.goal)

    @property
    def par(self) -> Par:
        return Par.of(self.par_length, self.par_lower_bound)

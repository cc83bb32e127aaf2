"""What the reader of listings asks of a puzzle: where a line has moves, and which they are."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from puzzles.errors import GarbledMove, MalformedMove
from puzzles.text import quote

_WORD = re.compile(r"\w+")


class Entry(NamedTuple):
    """One move as its writer put it."""

    text: str
    parts: tuple[str, ...] = ()
    """The move's notation, or its two pegs. A garbled move has none."""
    block: str | None = None


class Hit(NamedTuple):
    """A move in a line."""

    start: int
    end: int
    entry: Entry
    form: str
    """The same for moves that are written alike."""


class Tuples(NamedTuple):
    """A line of nothing but values, which may be moves or may draw a board."""

    entries: list[Entry]
    form: str
    are_possible: bool = True
    """Whether some board would allow them."""
    may_be_board: bool = False
    is_tower: bool = False


class Moves(NamedTuple):
    moves: Sequence[Any]
    """A `MalformedMove` stands for each entry that is none."""
    first_peg: int | None = None
    """Null unless the entries number the pegs."""


class Setting(NamedTuple):
    """The game that a text is about, and what the user has said of its pegs."""

    read_move: Callable[[object], Any]
    start: Any
    goal: Any
    first_peg: int | None = None
    peg_names: Sequence[str] | None = None


class Finder:
    """Finds the words that `read_move` reads. A puzzle with more ways to write extends it."""

    has_pegs = False
    peg_words: tuple[str, ...] = ()
    """Those that name a peg, longest first."""
    words: frozenset[str] = frozenset()
    """Those that can be a part of a move."""
    most_in_a_row = 2
    """How far a column can count up before its numbers must be the rows'."""

    def __init__(self, setting: Setting) -> None:
        self._read_move = setting.read_move

    def search(self, text: str) -> list[Hit]:
        """The moves that a line's own wording shows to be moves, and those that are garbled."""
        words = ((word, self._entry_or_none(word[0])) for word in _WORD.finditer(text))
        return [Hit(*word.span(), entry, "word") for word, entry in words if entry]

    def tuples(self, text: str) -> Tuples | None:
        return None

    def guess(self, text: str) -> Hit | None:
        """What a line in an unknown language would say, if it is a move."""
        return None

    def columns(self, names: Sequence[str]) -> dict[str, int] | None:
        """Where each part of a move stands, if these names are the header of a table of moves."""
        return None

    def entry_in_parts(self, text: str, parts: Mapping[str, str]) -> Entry:
        """From the cells of a row, or from a template's placeholders."""
        return Entry(text)

    def entry_of(self, value: object) -> Entry:
        """For an item of a JSON list."""
        return self._entry_or_none(value) or Entry(quote(value))

    def read(self, entries: Sequence[Entry]) -> Moves:
        known = {entry: self._move_of(entry) for entry in set(entries)}
        return Moves([known[entry] for entry in entries])

    def other_readings(self, entries: Sequence[Entry]) -> Iterator[tuple[str, Sequence[Any]]]:
        """What else the entries may mean: the advice to give if that wins, and its moves."""
        return iter(())

    def advice(self, entries: Sequence[Entry], board: Any) -> Iterator[str]:
        """What only this puzzle can tell of a list that got no further than this board."""
        return iter(())

    def _entry_or_none(self, value: object) -> Entry | None:
        try:
            return Entry(quote(value), (str(self._read_move(value)),))
        except MalformedMove as error:
            return Entry(quote(value)) if isinstance(error, GarbledMove) else None

    def _move_of(self, entry: Entry) -> Any:
        try:
            if entry.parts:
                return self._read_move(*entry.parts)
            self._read_move(entry.text)
        except MalformedMove as error:
            return error
        return MalformedMove(f"'{quote(entry.text)}' is not a move.")

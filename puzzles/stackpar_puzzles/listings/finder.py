"""What the reader of listings asks of a puzzle: where a line has moves, and which they are."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import IntEnum, auto
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple, TypeVar, TypeVarTuple

from stackpar_puzzles.errors import GarbledMove, MalformedMove
from stackpar_puzzles.text import LONGEST_WORDING, quote

Keys = TypeVarTuple("Keys")
ResultT = TypeVar("ResultT")


def remembering(read: Callable[[str, *Keys], ResultT]) -> Callable[[str, *Keys], ResultT]:
    """A long list says the same few things again and again, and so do many answers."""
    cached: Callable[..., ResultT] = lru_cache(maxsize=4096)(read)
    return lambda text, *keys: (cached if len(text) <= LONGEST_WORDING else read)(text, *keys)


class Evidence(IntEnum):
    """What shows an entry to be a move. For all but the first, it takes the other lines too."""

    WORDING = auto()
    TWO_PEGS = auto()
    """A line in an unknown language names just two."""
    TUPLE = auto()
    TUPLE_OR_BOARD = auto()
    UNLIKELY_TUPLE = auto()


class Entry(NamedTuple):
    """One move as its writer put it."""

    text: str
    parts: tuple[str, ...] = ()
    """The move's notation, or its two pegs. A garbled move has none."""
    block: str | None = None
    form: str = ""
    """The same for moves that are written alike."""
    span: tuple[int, int] = (0, 0)
    evidence: Evidence = Evidence.WORDING


class Setting(NamedTuple):
    """A game like the one that a text is about, and what the user has said of its pegs."""

    read_move: Callable[[object, Any, int], Any]
    start: Any
    goal: Any
    first_peg: int | None = None
    peg_names: Sequence[str] | None = None


class Finder:
    """Finds the words that `read_move` reads. A puzzle with more ways to write extends it."""

    words: ClassVar[frozenset[str]] = frozenset()
    """Those that can be a part of a move."""
    columns: ClassVar[Mapping[str, Sequence[str]]] = {}
    """The parts of a move, with the names that a table may give each. Only `block` is optional."""
    peg_words: tuple[str, ...] = ()
    most_in_a_row = 2
    """How far a column can count up before its numbers must be the rows'."""

    def __init__(self, setting: Setting) -> None:
        self._setting = setting

    @staticmethod
    def stand_in_for(start: Any, goal: Any) -> tuple[Any, Any]:
        """One start and goal for all games whose texts read alike, so that they share a finder."""
        return start, goal

    def search(self, text: str) -> list[Entry]:
        """The moves in a line, and those that are garbled."""
        words = ((word, self._word(word[0])) for word in re.finditer(r"\w+", text))
        return [entry._replace(span=word.span()) for word, entry in words if entry]

    def entry_of(self, value: object) -> Entry:
        """For an item of a JSON list, or an object of the `columns`."""
        return self._word(value) or Entry(quote(value))

    def is_notation(self, word: str) -> bool:
        """Whether it is a move just as the game writes it."""
        move = self._move_in(Entry(word))
        return not isinstance(move, MalformedMove) and str(move) == word

    def read(self, entries: Sequence[Entry]) -> tuple[list[Any], int | None]:
        """Each move or its `MalformedMove`, and the number of the first peg if that applies."""
        known = {entry: self._move_in(entry) for entry in set(entries)}
        return [known[entry] for entry in entries], None

    def other_readings(self, entries: Sequence[Entry]) -> Iterator[tuple[str, Iterable[Any]]]:
        """What else the entries may mean: the advice to give if that wins, and its moves."""
        return iter(())

    def advice(self, entries: Sequence[Entry], start: Any, end: Any, goal: Any) -> Iterator[str]:
        """What only this puzzle can tell of a list that got no further than `end`."""
        return iter(())

    def _read(self, value: object) -> Any:
        return self._setting.read_move(value, self._setting.start, 0)

    def _word(self, value: object) -> Entry | None:
        try:
            return Entry(quote(value), (str(self._read(value)),))
        except MalformedMove as error:
            return Entry(quote(value)) if isinstance(error, GarbledMove) else None

    def _move_in(self, entry: Entry) -> Any:
        try:
            return self._read(entry.parts[0] if entry.parts else entry.text)
        except MalformedMove as error:
            return error

"""The lines of a text, each with the entries that it holds."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

MAX_PASSED_OVER = 1000


class TextLine(NamedTuple):
    number: int
    """From 1."""
    text: str
    entries: list[object]
    """For `read_move`. There are none if the line holds no move, and does not try to."""


class MoveFinder(Protocol):
    """A way to tell the moves in a text from the rest."""

    def lines_in(self, text: str) -> Iterator[TextLine]:
        """Those that are not blank."""

    def has_moves(self, text: str) -> bool: ...

    def last_run(self, text: str) -> range:
        """The line numbers of the last moves that only blank lines part. Empty without moves."""

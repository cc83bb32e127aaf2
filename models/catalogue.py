"""What `/puzzles` tells about every puzzle."""

from models.base import Answer
from models.common import MAX_MOVES_READ, MAX_SEQUENCE_ENTRIES, MAX_UNDO
from puzzles.turn import MAX_ATTEMPT_MOVES


class Limits(Answer):
    """A puzzle's limits."""

    default_max_moves: int
    """The entries of a sequence that are read when it has no `max_moves`."""
    max_moves: int = MAX_MOVES_READ
    """The highest `max_moves`."""
    sequence_entries: int = MAX_SEQUENCE_ENTRIES
    """The entries that a sequence may hold, read or not."""
    attempt_moves: int = MAX_ATTEMPT_MOVES
    """The moves that one attempt may hold."""
    undo_count: int = MAX_UNDO
    """The moves that one undo may take back."""


class BasePuzzleInfo(Answer):
    name: str
    title: str
    """The puzzle's name for people."""
    rules: list[str]
    """The rules in brief."""
    notation: str
    """How a move is written."""
    reasons: list[str]
    """The reasons for which the rules refuse a move."""
    limits: Limits
    """How much one request may ask."""

"""Moves, sequences, undo and history."""

from datetime import datetime
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, WithJsonSchema

from stackpar_models.base import Answer, Body, Omissible, Page, Parameters, invalid
from stackpar_models.common import (
    MAX_MOVES_READ,
    MAX_SEQUENCE_ENTRIES,
    MAX_UNDO,
    MOVE_SCHEMA,
    FirstPeg,
)
from stackpar_models.games import Board, Game
from stackpar_models.paging import PageQuery
from stackpar_models.records import Status
from stackpar_puzzles.text import quote, split_sequence
from stackpar_puzzles.turn import Turn

_SEQUENCE_SCHEMA = {
    "anyOf": [
        {"type": "string", "minLength": 1},
        {"type": "array", "items": MOVE_SCHEMA, "minItems": 1, "maxItems": MAX_SEQUENCE_ENTRIES},
    ]
}


def _entries(moves: object) -> list[object]:
    entries = split_sequence(moves) if isinstance(moves, str) else moves
    if not isinstance(entries, list):
        raise invalid('Must be a list of moves, or one string like "1u 1l".')
    if not 1 <= len(entries) <= MAX_SEQUENCE_ENTRIES:
        raise invalid(f"Must hold 1 to {MAX_SEQUENCE_ENTRIES:,} moves, not {len(entries):,}.")
    return entries


class MoveRequest(Body):
    """One move."""

    move: Annotated[object, WithJsonSchema(MOVE_SCHEMA)]
    """Such as `1u` in AbacoStack, or `0>2` in Hanoi."""
    first_peg: FirstPeg = 0
    """Whether `move` numbers Hanoi's pegs from 0 or from 1. All else counts from 0."""


class SequenceRequest(Body):
    """Moves to play in order, as one turn."""

    moves: Annotated[list[object], BeforeValidator(_entries), WithJsonSchema(_SEQUENCE_SCHEMA)]
    """A list of moves, or one string with spaces, commas, semicolons or line ends between them."""
    max_moves: Annotated[int, Field(ge=1, le=MAX_MOVES_READ)] | None = None
    """How many entries to read: 5 in AbacoStack and 1,000 in Hanoi, unless this says otherwise."""
    boards: bool = False
    """Whether to add the board after each applied move."""
    first_peg: FirstPeg = 0
    """Whether `moves` numbers Hanoi's pegs from 0 or from 1. All else counts from 0."""


class RejectedMove(Answer):
    """The entry at which a sequence stopped."""

    index: int
    """Its place in the sequence, from 0."""
    move: str
    """The entry as it was sent, shortened and made printable where need be."""
    reason: str
    """The rule that refused it, or `malformed_move` if it could not be read."""
    detail: str
    """The same for people."""


class SequenceResult(Answer):
    """What became of each entry of a sequence."""

    game: Game
    """The game after the turn."""
    applied: list[str]
    """The moves that were played."""
    rejected: RejectedMove | None
    """Null when every entry that was read was a legal move."""
    skipped: list[str]
    """The entries within `max_moves` that came after the rejected one."""
    ignored: list[str]
    """The entries beyond `max_moves`."""
    boards: Omissible[list[Board]]
    """If asked for, the board after each applied move."""


class UndoRequest(Body):
    """How much to take back."""

    count: int = Field(default=1, ge=1, le=MAX_UNDO)
    """The number of moves."""


class UndoResult(Answer):
    """The moves that were taken back."""

    game: Game
    """The game without them."""
    undone: list[str]
    """In the order in which they were played, so that playing them is a redo."""


class PlayedMove(Answer):
    """A move of an attempt's history."""

    number: int
    """Its place in the attempt, from 1."""
    move: str
    """The move."""
    board: Omissible[Board]
    """If asked for, the board after it."""


class _MoveOptions(Parameters):
    attempt: int | None = Field(default=None, ge=1)
    """By default the current one."""
    boards: bool = False
    """Whether to add the board after each move."""


class MoveQuery(PageQuery, _MoveOptions):
    listing = "moves"


class MovePage(Page[PlayedMove]):
    """An attempt's moves, oldest first."""


class Attempt(Answer):
    """One try at a game. Each reset begins another."""

    attempt: int
    """Its number, from 1."""
    status: Status
    """How it stands or ended. One that was reset while in play is `quit`."""
    move_count: int
    """The length of its history."""
    assisted: bool
    """Whether a hint, solution or review came before this attempt ended. That never changes."""
    ended_at: datetime | None
    """When it was won, quit or reset. Null while in play, or if its time was not stored."""


class AttemptQuery(PageQuery):
    listing = "attempts"


class AttemptPage(Page[Attempt]):
    """A game's attempts, oldest first."""


def show_rejection(turn: Turn[Any]) -> RejectedMove | None:
    return turn.rejected and RejectedMove(
        index=len(turn.applied),
        move=quote(turn.rejected.entry),
        reason=turn.rejected.reason,
        detail=str(turn.rejected.error),
    )

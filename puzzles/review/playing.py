"""Reading a list of moves and playing it, which is all of a review that takes no search."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Generic, NamedTuple

from puzzles.errors import IllegalMove, PuzzleError
from puzzles.listings.lines import TextLine
from puzzles.listings.listing import read_listing
from puzzles.listings.reading import Reading
from puzzles.puzzle import Advice, AnyPuzzle, BoardT, Played, Puzzle, Step
from puzzles.review.advice import on_listing
from puzzles.review.trial import Trial
from puzzles.text import quote
from puzzles.turn import play_turn

MAX_MOVES = 100_000
_REMEMBERED = 4096


class TooManyMoves(PuzzleError):
    """A list that is too long to review."""

    code, field = "invalid_request", "moves"


class Rejected(NamedTuple):
    move: str
    reason: str
    detail: str
    line: int | None


@dataclass(frozen=True)
class Playthrough(Generic[BoardT]):
    steps: Sequence[Step[BoardT]]
    rejected: Rejected | None
    is_illegal: bool
    """Whether the rejected entry is a move that was read beyond doubt."""
    lacks_marker: bool
    passed_over: list[TextLine]
    advice: list[str]


def play_through(
    puzzle: Puzzle[BoardT, Any],
    start: BoardT,
    goal: BoardT,
    moves: str | Sequence[object],
    reading: Reading,
) -> Playthrough[BoardT]:
    """Raises `TooManyMoves`."""
    reader = _remembering(reading.applied_to(puzzle))
    listing = read_listing(reader, moves, MAX_MOVES, reading) if isinstance(moves, str) else None
    entries = listing.entries if listing else moves
    if len(entries) > MAX_MOVES:
        raise TooManyMoves(f"A review takes {MAX_MOVES:,} moves at most, and this has more.")
    turn = play_turn(reader, start, goal, entries, max_moves=MAX_MOVES)
    count, refused = len(turn.applied), turn.rejected
    advice: list[Advice] = []
    if refused and (numbering := reader.numbering_advice(entries)):
        advice.append(Advice(numbering.replace("first_peg", "`first_peg`"), casts_doubt=True))
    if listing:
        advice += on_listing(listing, reading, Trial(reader, start, goal, turn))
    if refused or not turn.won:
        board = turn.applied[-1].board if count else start
        error = refused and refused.error
        advice += puzzle.advise(Played(start, goal, entries, reader.read_move, board, error))
    line = listing.lines[count] if listing and refused else None
    breaks_a_rule = refused is not None and isinstance(refused.error, IllegalMove)
    return Playthrough(
        steps=turn.applied,
        rejected=refused
        and Rejected(quote(refused.entry), refused.reason, str(refused.error), line),
        is_illegal=breaks_a_rule and not any(each.casts_doubt for each in advice),
        lacks_marker=bool(listing and listing.lacks_marker),
        passed_over=listing.passed_over if listing else [],
        advice=[each.text for each in advice],
    )


def _remembering(puzzle: AnyPuzzle) -> AnyPuzzle:
    """A long list says the same few things again and again, and each is read more than once."""
    read_text = lru_cache(_REMEMBERED)(read_move := puzzle.read_move)
    return replace(
        puzzle, read_move=lambda entry: read_text(entry) if type(entry) is str else read_move(entry)
    )

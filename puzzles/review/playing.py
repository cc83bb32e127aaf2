"""Reading an answer and playing it, which is all of a review that takes no search."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Generic, Literal, NamedTuple

from puzzles.errors import IllegalMove, MalformedMove, PuzzleError
from puzzles.listings import reply
from puzzles.listings.finder import Entry, Finder, Setting
from puzzles.listings.lines import MAX_LINES, Line, TooManyLines, entries_of
from puzzles.listings.listing import Listing, Reading, how_to_read, read_listing
from puzzles.puzzle import BoardT, Puzzle, Step
from puzzles.text import quote

MAX_MOVES = 100_000
_MAX_LINE_SHOWN = 200

Failure = Literal["unfinished", "illegal", "unreadable", "empty"]


class TooManyMoves(PuzzleError):
    """A list that is too long to review."""

    code, field = "invalid_request", "moves"


class Unreadable(NamedTuple):
    """Stands for an answer that is not to be read, and yet must have its verdict."""

    why: str


class Rejected(NamedTuple):
    move: str
    reason: str
    detail: str
    line: int | None


class PassedOver(NamedTuple):
    line: int
    text: str


class ReadAs(NamedTuple):
    first_line: int | None = None
    last_line: int | None = None
    first_peg: int | None = None


@dataclass(frozen=True)
class Playthrough(Generic[BoardT]):
    failure: Failure | None
    advice: list[str]
    steps: Sequence[Step[BoardT]] = ()
    rejected: Rejected | None = None
    read_as: ReadAs = field(default_factory=ReadAs)
    passed_over: list[PassedOver] = field(default_factory=list)


def play_through(
    puzzle: Puzzle[BoardT, Any], start: BoardT, goal: BoardT, answer: object, reading: Reading
) -> Playthrough[BoardT]:
    """The answer is a text, a list of moves or chat messages. Raises `TooManyMoves`."""
    if isinstance(answer, list) and reply.is_chat(answer):
        answer = reply.last_reply(answer)
    answer = "" if answer is None else answer
    if not isinstance(answer, str | list):
        no_moves = f"The answer must be text or a list, and not {quote(answer)}."
        return Playthrough("unreadable", [answer.why if type(answer) is Unreadable else no_moves])
    setting = Setting(puzzle.read_move, start, goal, reading.first_peg, reading.peg_names)
    finder = puzzle.finder(setting)
    if isinstance(answer, str):
        try:
            listing = read_listing(answer, finder, reading)
        except TooManyLines:
            return Playthrough("unreadable", [f"The answer has more than {MAX_LINES:,} lines."])
        entries = entries_of(listing.moves)
    else:
        listing, entries = Listing(), list(map(finder.entry_of, answer[: MAX_MOVES + 1]))
    if len(entries) > MAX_MOVES:
        raise TooManyMoves(f"A review takes {MAX_MOVES:,} moves at most, and this has more.")

    moves, first_peg = finder.read(entries)
    steps, error = _play(puzzle, start, moves)
    board = steps[-1].board if steps else start
    line = _line_of(listing, len(steps)) if error else None
    failure, advice = _failure(error, board == goal and not listing.lacks_marker, steps), []
    if failure == "unreadable" and line:
        unread = f"Line {line.number} could not be read. {how_to_read(finder, reading)}"
        advice = [listing.doubt_about(line) or unread]
    elif failure and entries:
        others = _other_readings(listing, entries, finder)
        doubt = next((why for why, other in others if _wins(puzzle, start, goal, other)), None)
        if doubt := doubt or (
            listing.doubt_about(line or listing.moves[-1]) if listing.moves else None
        ):
            failure, advice = "unreadable", [doubt]
    lines = (listing.moves[0].number, listing.moves[-1].last_number) if listing.moves else ()
    return Playthrough(
        failure,
        [*advice, *(finder.advice(entries, board) if failure else ()), *listing.advice],
        steps,
        _rejected(entries[len(steps)], error, line) if error else None,
        ReadAs(*lines, first_peg=first_peg),  # type: ignore[misc]
        [PassedOver(each.number, _shown(each.text)) for each in listing.passed_over],
    )


def _play(
    puzzle: Puzzle[BoardT, Any], board: BoardT, moves: Sequence[Any]
) -> tuple[list[Step[BoardT]], IllegalMove | MalformedMove | None]:
    steps: list[Step[BoardT]] = []
    for move in moves:
        if isinstance(move, MalformedMove):
            return steps, move
        try:
            board = puzzle.play(board, move)
        except IllegalMove as error:
            return steps, error
        steps.append(Step(str(move), board))
    return steps, None


def _failure(error: Exception | None, is_won: bool, steps: Sequence[object]) -> Failure | None:
    if error:
        return "illegal" if isinstance(error, IllegalMove) else "unreadable"
    return None if is_won else "unfinished" if steps else "empty"


def _other_readings(
    listing: Listing, entries: list[Entry], finder: Finder
) -> Iterator[tuple[str, Sequence[Any]]]:
    """One that wins shows that the text is in doubt. It never makes a win."""
    yield from finder.other_readings(entries)
    for advice, lines in listing.other_readings():
        if lines != listing.moves and len(other := entries_of(lines)) <= MAX_MOVES:
            yield advice, finder.read(other)[0]


def _wins(puzzle: Puzzle[BoardT, Any], start: BoardT, goal: BoardT, moves: Sequence[Any]) -> bool:
    steps, error = _play(puzzle, start, moves)
    return bool(steps) and not error and steps[-1].board == goal


def _line_of(listing: Listing, index: int) -> Line | None:
    lines = (line for line in listing.moves for _ in line.found.entries)
    return next(islice(lines, index, None), None)


def _rejected(entry: Entry, error: IllegalMove | MalformedMove, line: Line | None) -> Rejected:
    reason = error.reason if isinstance(error, IllegalMove) else error.code
    return Rejected(quote(entry.text), reason, str(error), line.number if line else None)


def _shown(line: str) -> str:
    """JSON can bring half of a surrogate pair, which cannot be sent back."""
    return line[:_MAX_LINE_SHOWN].encode(errors="replace").decode()

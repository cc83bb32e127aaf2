"""Reading an answer and playing it, which is all of a review that takes no search."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import chain, islice
from typing import Any, Generic, Literal, NamedTuple

from stackpar_puzzles.errors import IllegalMove, MalformedMove, PuzzleError
from stackpar_puzzles.listings import reply
from stackpar_puzzles.listings.finder import Entry, Finder, Setting
from stackpar_puzzles.listings.lines import MAX_LINES, Line, LineSearch, TooManyLines, entries_of
from stackpar_puzzles.listings.listing import Layout, Listing, Reading, how_to_read, read_listing
from stackpar_puzzles.puzzle import AnyPuzzle, BoardT, Puzzle
from stackpar_puzzles.text import quote

MAX_MOVES = 100_000
MAX_CHARACTERS = 2**23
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
    moves: Sequence[object]
    """Those that were played."""
    boards: list[BoardT]
    """The start, and the board after each."""
    rejected: Rejected | None
    read_as: ReadAs
    passed_over: list[PassedOver]


def moves_to_win(
    puzzle: Puzzle[BoardT, Any], start: BoardT, goal: BoardT, answer: object, reading: Reading
) -> int | None:
    """None if it does not win, with no time spent on the reason. Raises `TooManyMoves`."""
    finder, listing = _read(puzzle, start, goal, answer, reading)
    played = _play(puzzle, start, finder.read(listing.entries)[0])
    return len(listing.entries) if played.reaches(goal) and not listing.failure else None


def play_through(
    puzzle: Puzzle[BoardT, Any], start: BoardT, goal: BoardT, answer: object, reading: Reading
) -> Playthrough[BoardT]:
    """The answer is a text, a list of moves or chat messages. Raises `TooManyMoves`."""
    finder, listing = _read(puzzle, start, goal, answer, reading)
    entries, play = listing.entries, partial(_play, puzzle, start)
    moves, first_peg = finder.read(entries)
    boards, error = played = play(moves)
    count, advice, rejected = len(boards) - 1, [], None
    failure: Failure | None = listing.failure
    if not (failure or played.reaches(goal)):
        layout = listing.layout()
        lines = (line for line in layout.moves for _ in line.found.entries)
        line = next(islice(lines, count, None), None) if error else None
        if isinstance(error, MalformedMove):
            doubt = _why_unread(line, layout, how_to_read(finder, reading)) if line else None
        else:
            # Another reading that wins shows that the text is in doubt. It never makes a win.
            of_lines = ((why, finder.read(entries_of(e))[0]) for why, e in layout.other_readings())
            others = chain(finder.other_readings(entries) if error else (), of_lines)
            doubts = (why for why, other in others if play(other).reaches(goal))
            doubt = next(doubts, None) or layout.doubt_about(line)
        is_unread = doubt or isinstance(error, MalformedMove)
        failure = "unreadable" if is_unread else "illegal" if error else _short_of_goal(count)
        advice = [*filter(None, [doubt]), *finder.advice(entries, start, boards[-1], goal)]
        rejected = _rejected(entries[count], error, line) if error else None
    return Playthrough(
        failure,
        [*advice, *listing.advice],
        moves[:count],
        boards,
        rejected,
        ReadAs(listing.first_line, listing.last_line, first_peg),
        [PassedOver(each.number, _shown(each.text)) for each in listing.passed_over],
    )


def _read(
    puzzle: AnyPuzzle, start: Any, goal: Any, answer: object, reading: Reading
) -> tuple[Finder, Listing]:
    like = puzzle.notation.finder.stand_in_for(start, goal)
    search = _search_for(puzzle, *like, reading.first_peg, reading.peg_names)
    if reply.is_chat(messages := answer if isinstance(answer, list) else [answer]):
        answer = reply.last_reply(messages)
    if isinstance(answer, list):
        listing = Listing(list(map(search.finder.entry_of, answer[: MAX_MOVES + 1])))
    elif isinstance(answer, str | None):
        listing = _listing_in(answer or "", search, reading)
    elif isinstance(answer, Unreadable):
        listing = _unreadable(answer.why)
    else:
        listing = _unreadable(f"The answer must be text or a list, and not {quote(answer)}.")
    if len(listing.entries) > MAX_MOVES:
        raise TooManyMoves(f"A review takes {MAX_MOVES:,} moves at most, and this has more.")
    return search.finder, listing


def _listing_in(text: str, search: LineSearch, reading: Reading) -> Listing:
    if len(text) > MAX_CHARACTERS:
        return _unreadable(f"The answer has more than {MAX_CHARACTERS:,} characters.")
    try:
        return read_listing(text, search, reading)
    except TooManyLines:
        return _unreadable(f"The answer has more than {MAX_LINES:,} lines.")


def _unreadable(why: str) -> Listing:
    return Listing(advice=[why], failure="unreadable")


@lru_cache(maxsize=256)
def _search_for(puzzle: AnyPuzzle, *setting: Any) -> LineSearch:
    """What it has found is remembered, and many answers have most of their lines in common."""
    return LineSearch(puzzle.notation.finder(Setting(puzzle.notation.read_move, *setting)))


class _Played(NamedTuple):
    boards: list[Any]
    error: IllegalMove | MalformedMove | None = None

    def reaches(self, goal: object) -> bool:
        return self.error is None and self.boards[-1] == goal


def _play(puzzle: AnyPuzzle, board: Any, moves: Iterable[Any]) -> _Played:
    boards, play = [board], puzzle.rules.play
    try:
        for move in moves:
            if isinstance(move, MalformedMove):
                return _Played(boards, move)
            boards.append(board := play(board, move))
    except IllegalMove as error:
        return _Played(boards, error)
    return _Played(boards)


def _why_unread(line: Line, layout: Layout, how: str) -> str:
    return layout.doubt_about(line) or f"Line {line.number} could not be read. {how}"


def _short_of_goal(move_count: int) -> Failure:
    return "unfinished" if move_count else "empty"


def _rejected(entry: Entry, error: IllegalMove | MalformedMove, line: Line | None) -> Rejected:
    reason = error.reason if isinstance(error, IllegalMove) else error.code
    return Rejected(quote(entry.text), reason, str(error), line.number if line else None)


def _shown(line: str) -> str:
    """JSON can bring half of a surrogate pair, which cannot be sent back."""
    return line[:_MAX_LINE_SHOWN].encode(errors="replace").decode()

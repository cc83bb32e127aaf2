"""Reading an answer and playing it, which is all of a review that takes no search."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import chain, islice
from typing import Any, Generic, Literal, NamedTuple

from stackpar_puzzles.errors import IllegalMove, MalformedMove, PuzzleError
from stackpar_puzzles.listings import reply
from stackpar_puzzles.listings.finder import Entry, Finder, Setting
from stackpar_puzzles.listings.lines import MAX_LINES, Line, LineSearch, TooManyLines, entries_of
from stackpar_puzzles.listings.listing import Listing, Reading, how_to_read, read_listing
from stackpar_puzzles.puzzle import AnyPuzzle, BoardT, Puzzle, Step
from stackpar_puzzles.text import quote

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
    setting = Setting(puzzle.notation.read_move, start, goal, reading.first_peg, reading.peg_names)
    search = _search_for(puzzle, setting)
    try:
        listing = read_listing(answer, search, reading) if isinstance(answer, str) else Listing()
    except TooManyLines:
        return Playthrough("unreadable", [f"The answer has more than {MAX_LINES:,} lines."])
    listed = answer[: MAX_MOVES + 1] if isinstance(answer, list) else ()
    entries = [*entries_of(listing.moves), *map(search.finder.entry_of, listed)]
    if len(entries) > MAX_MOVES:
        raise TooManyMoves(f"A review takes {MAX_MOVES:,} moves at most, and this has more.")
    return _judged(partial(_play, puzzle, start), goal, search.finder, listing, entries, reading)


@lru_cache(maxsize=8)
def _search_for(puzzle: AnyPuzzle, setting: Setting) -> LineSearch:
    """It remembers lines, and the answers to one task have most of theirs in common."""
    return LineSearch(puzzle.notation.finder(setting))


class _Played(NamedTuple):
    steps: list[Step[Any]]
    board: Any
    error: IllegalMove | MalformedMove | None = None


def _play(puzzle: AnyPuzzle, board: Any, moves: Iterable[Any]) -> _Played:
    steps: list[Step[Any]] = []
    for move in moves:
        if isinstance(move, MalformedMove):
            return _Played(steps, board, move)
        try:
            board = puzzle.rules.play(board, move)
        except IllegalMove as error:
            return _Played(steps, board, error)
        steps.append(Step(str(move), board))
    return _Played(steps, board)


def _judged(
    play: Callable[[Iterable[Any]], _Played],
    goal: BoardT,
    finder: Finder,
    listing: Listing,
    entries: list[Entry],
    reading: Reading,
) -> Playthrough[BoardT]:
    moves, first_peg = finder.read(entries)
    steps, board, error = play(moves)
    lines = (line for line in listing.moves for _ in line.found.entries)
    line = next(islice(lines, len(steps), None), None) if error else None
    failure: Failure | None = None
    advice: list[str] = []
    if isinstance(error, MalformedMove):
        failure = "unreadable"
        if line:
            unread = f"Line {line.number} could not be read. {how_to_read(finder, reading)}"
            advice.append(listing.doubt_about(line) or unread)
    elif error or board != goal or listing.lacks_marker:
        # Another reading that wins shows that the text is in doubt. It never makes a win.
        of_lines = ((why, finder.read(entries_of(e))[0]) for why, e in listing.other_readings())
        others = chain(finder.other_readings(entries) if error else (), of_lines)
        doubts = (why for why, other in others if play(other)[1:] == (goal, None))
        advice += filter(None, [next(doubts, None) or listing.doubt_about(line)])
        failure = "illegal" if error else "unfinished" if steps else "empty"
        failure = "unreadable" if advice else failure
    first, last = (listing.moves[0], listing.moves[-1]) if listing.moves else (None, None)
    return Playthrough(
        failure,
        [*advice, *(finder.advice(entries, board) if failure else ()), *listing.advice],
        steps,
        _rejected(entries[len(steps)], error, line) if error else None,
        ReadAs(first.number if first else None, last.last_number if last else None, first_peg),
        [PassedOver(each.number, _shown(each.text)) for each in listing.passed_over],
    )


def _rejected(entry: Entry, error: IllegalMove | MalformedMove, line: Line | None) -> Rejected:
    reason = error.reason if isinstance(error, IllegalMove) else error.code
    return Rejected(quote(entry.text), reason, str(error), line.number if line else None)


def _shown(line: str) -> str:
    """JSON can bring half of a surrogate pair, which cannot be sent back."""
    return line[:_MAX_LINE_SHOWN].encode(errors="replace").decode()

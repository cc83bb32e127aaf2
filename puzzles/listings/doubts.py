"""What else a listing that did not win may mean. This leads only to advice, never to a win."""

import re
from collections.abc import Iterator
from operator import attrgetter

from puzzles.listings.lines import Kind, Line, entries_of, words_in
from puzzles.listings.listing import Listing
from puzzles.listings.look_alikes import is_heading
from puzzles.text import quote

_BREAKS_TO_TRY = 5
_PART_OF_A_BOARD = re.compile(r"\[[0-9]?\]|[0-9]|0 0 0|[0-9] \| \|")
_TEMPLATE = "give a `template` that only the moves match"


def other_readings(listing: Listing) -> Iterator[tuple[str, list[Line]]]:
    """The advice to give if a reading wins, and its lines."""
    moves, lists = listing.moves, listing.lists
    if not (lists and moves):
        return
    for at in lists.breaks_in(moves)[-_BREAKS_TO_TRY:]:
        if len(entries_of(moves[at : at + 2])) > 1:  # One move may as well be a move too many.
            several = f"The text may have several lists, with a new one on line {moves[at].number}."
            yield f"{several} To judge that one, give the text before it as `after`.", moves[at:]
            yield f"{several} To judge the one before, put it in <answer> tags.", moves[:at]
    begins = f"The list was taken to begin on line {moves[0].number}. If it begins"
    yield f"{begins} earlier, set `answer` to all.", lists.as_one()
    yield f"{begins} later, leave out `answer`.", lists.last()
    yield from _without_some(moves)
    yield from _with_more(listing)
    advice = "A move was passed over, since other text shares its line."
    loosely = [line for line in listing.read_loosely() if line.found.entries]
    yield f"{advice} Put {{*}} in the `template` where that text stands.", loosely


def _without_some(moves: list[Line]) -> Iterator[tuple[str, list[Line]]]:
    one, other = moves[0].found, moves[1 % len(moves)].found
    is_unlike = one.form != other.form or other.entries[0].block
    may_be_title = is_unlike and not (one.lead or one.entries[0].block or one.kind is Kind.GUESS)
    prose = [line for line in moves if line.found.kind is Kind.PROSE]
    for remarks in moves[:1] if may_be_title else [], prose:
        if remarks:
            advice = f"{_named(remarks[0])} was read as a move. If it is none, {_TEMPLATE}."
            yield advice, sorted({*moves} - {*remarks}, key=attrgetter("number"))


def _with_more(listing: Listing) -> Iterator[tuple[str, list[Line]]]:
    held = set(listing.moves)
    others = [line for line in listing.lines if line.found.entries and line not in held]
    for kinds in [Kind.PROSE], [Kind.PROSE, Kind.MENTION], [Kind.GUESS]:
        missed = [line for line in others if line.found.kind in kinds and not line.is_garbled]
        # Closing words often say that the tower went from the first peg to the last.
        if missed and (missed[1:] or missed[0].number < listing.moves[-1].number):
            advice = f"{_named(missed[0])} was passed over. If it is a move, {_TEMPLATE}."
            yield advice, sorted([*held, *missed], key=attrgetter("number"))


def doubt_about(listing: Listing, refused: Line) -> str | None:
    """Why a move that the rules refused may be none, or may follow one that was missed."""
    played = listing.moves[: listing.moves.index(refused) + 1]
    tuples = filter(None, (line.found.tuples for line in played))
    may_be_board = any(each.may_be_board or not each.are_possible for each in tuples)
    is_lone = len(entries_of(listing.moves[:2])) == 1 and len(listing.lines) > 2
    has_boards = any(_PART_OF_A_BOARD.fullmatch(line.body) for line in listing.lines)
    is_unsure = (may_be_board and (is_lone or has_boards)) or (is_lone and (refused.index or 0) > 1)
    if is_unsure and listing.lists:
        return f"A board, a count or a heading may have been read as a move. If so, {_TEMPLATE}."
    has_template, held = refused.found.form == "template", set(played)
    usual = set.intersection(*({*words_in(line.body)} for line in played)) if has_template else None
    for line in listing.lines[listing.lines.index(played[0]) : listing.lines.index(refused)]:
        is_counted = refused.counts_on_from(line) and not is_heading(line)
        if line not in held and (usual <= {*words_in(line.body)} if usual else is_counted):
            return (
                f"{_named(line)} was passed over, but is like the moves. If it is one, give a "
                "`template` that matches it, with {*} for other text, or give `peg_names`."
            )
    return None


def _named(line: Line) -> str:
    return f"Line {line.number}, '{quote(line.text)}',"

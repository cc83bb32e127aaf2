"""Moves that stand together and are written alike. Most texts need no more reading than this."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from stackpar_puzzles.listings.finder import Entry, Evidence, remembering
from stackpar_puzzles.listings.lines import MAX_LINES, Line, LineSearch, stands_alone
from stackpar_puzzles.text import LONGEST_WORDING


def plain_run(lines: list[Line]) -> list[Line] | None:
    """The moves, if they are such. Other lines may stand before and after them."""
    moves = [line for line in lines if line.found.entries]
    ways = {(line.marker, line.frame, line.opening) for line in moves}
    if len(ways) != 1 or moves[-1].number - moves[0].number >= len(moves):
        return None
    distinct = {id(line.found): line.found for line in moves}.values()
    entries = [found.entries[0] for found in distinct]
    is_plain = not any(found.is_prose or found.is_mention for found in distinct)
    are_alike = len({entry.form for entry in entries}) == 1 and all(e.parts for e in entries)
    is_sure = {Evidence.WORDING, Evidence.TUPLE} & {entry.evidence for entry in entries}
    counts_on = moves[0].index is None or all(b.counts_on_from(a) for a, b in pairwise(moves))
    return moves if is_plain and are_alike and is_sure and counts_on else None


def bare_run(texts: list[str], search: LineSearch) -> list[Entry] | None:
    """The entries of a plain run that has no other line at all.

    It looks at each different line once, and is several times as quick as `plain_run`.
    """
    if len(texts) > MAX_LINES:
        return None
    if len(texts) == 1 and all(_is_notation(word, search) for word in set(texts[0].split())):
        texts = texts[0].split() or texts  # This is what a task's prompt asks for.
    known: dict[str, _Alone] = {}
    for text in set(texts):
        if not (alone := _alone(text, search)):
            return None
        known[text] = alone
    way, first, _ = known[texts[0]]
    if any(each.way != way for each in known.values()):
        return None
    if first is not None and any(known[e].numbered != at for at, e in enumerate(texts, first)):
        return None
    return [entry for text in texts for entry in known[text].entries]


class _Alone(NamedTuple):
    way: str
    numbered: int | None
    entries: Sequence[Entry]


@remembering
def _alone(text: str, search: LineSearch) -> _Alone | None:
    """For a line that is a plain run by itself."""
    match len(text) <= LONGEST_WORDING and plain_run(search.lines_in(text)):
        case [line] if stands_alone(line):
            way = f"{line.marker}\n{line.opening}\n{line.first.form}"
            return _Alone(way, line.index, line.found.entries)
    return None


@remembering
def _is_notation(word: str, search: LineSearch) -> bool:
    return search.finder.is_notation(word.removesuffix(","))

"""A listing: a list of moves as a program printed it, perhaps with other lines around it."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from puzzles.listings.answer import Part, last_answer, thoughts_in, without
from puzzles.listings.drafts import with_final_answer
from puzzles.listings.lines import MAX_PASSED_OVER, MoveFinder, TextLine
from puzzles.listings.listing_line import MUCH_PATIENCE, PATIENCE, LineReader, TooMuchText
from puzzles.listings.numbers import without_boards, without_counts
from puzzles.listings.plain_lines import PlainLines
from puzzles.listings.reading import AS_IT_STANDS, Reading
from puzzles.listings.template_lines import TemplateLines
from puzzles.listings.typesetting import without_typesetting
from puzzles.puzzle import AnyPuzzle

_INVISIBLE = re.compile("[\ufeff\u200b\x1a]|\x1b\\[[0-9;]{0,20}m")


class Listing(NamedTuple):
    entries: list[object]
    """For `play_turn`. Unless it is skipped, a line between moves that holds none is one too."""
    lines: list[int]
    """The line of each entry, from 1."""
    passed_over: list[TextLine]
    """The first lines that hold no move and are no entry."""
    found: list[TextLine]
    """The lines of the part that was read."""
    text: str
    """All that the options `after` and `answer` could choose from."""
    has_thoughts: bool = False
    lacks_marker: bool = False

    @property
    def lines_between(self) -> list[TextLine]:
        """Those without a move that stand between moves."""
        first, last = (self.lines[0], self.lines[-1]) if self.lines else (0, 0)
        return [line for line in self.found if not line.entries and first < line.number < last]


def read_listing(
    puzzle: AnyPuzzle, text: str, most: int, reading: Reading = AS_IT_STANDS
) -> Listing:
    """Stops soon after it has more than `most` entries. `reading` was applied to the puzzle."""
    text = _clean(text)
    cut = thoughts = thoughts_in(text)
    if reading.after is not None:
        before, marker, _ = text.rpartition(_clean(reading.after))
        if not marker:
            return Listing([], [], [], [], "", lacks_marker=True)
        cut = [Part(0, len(before + marker)), *thoughts]
    text = without(text, cut)
    if reading.answer == "last" and not reading.template:
        text = without_typesetting(text)
    # One more, in case the first entry turns out to be a count.
    found = list(_up_to(most + 1, _lines_of_answer(puzzle, text, most + 1, reading)))
    if reading.template is None:
        found = without_boards(found) if reading.other_lines == "skip" else found
        found = without_counts(found)
        found = with_final_answer(puzzle, text, found) if reading.answer == "all" else found
    skips = reading.template is not None or reading.other_lines == "skip"
    with_moves = [index for index, line in enumerate(found) if line.entries]
    span = range(with_moves[0], with_moves[-1]) if with_moves and not skips else range(0)
    listing = Listing([], [], [], found, text, has_thoughts=bool(thoughts))
    for index, line in enumerate(found):
        if entries := line.entries or ([line.text] if index in span else []):
            listing.entries.extend(entries)
            listing.lines.extend([line.number] * len(entries))
        elif len(listing.passed_over) < MAX_PASSED_OVER:
            listing.passed_over.append(line)
    return listing


def _clean(text: str) -> str:
    return _INVISIBLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")


def _lines_of_answer(
    puzzle: AnyPuzzle, text: str, most: int, reading: Reading
) -> Iterable[TextLine]:
    if reading.answer == "last":
        try:
            text = last_answer(text, _finder(puzzle, most, reading))
        except TooMuchText as error:
            return [TextLine(text.count("\n") + 1, "", [str(error)])]
    return _finder(puzzle, most, reading).lines_in(text)


def _finder(puzzle: AnyPuzzle, most: int, reading: Reading) -> MoveFinder:
    expects_other_lines = reading.template or reading.other_lines == "skip"
    reader = LineReader(puzzle, most, MUCH_PATIENCE if expects_other_lines else PATIENCE)
    if reading.template:
        return TemplateLines(reading.template, reading.peg_names or puzzle.peg_words, reader)
    return PlainLines(reader)


def _up_to(most: int, lines: Iterable[TextLine]) -> Iterator[TextLine]:
    count = 0
    for line in lines:
        yield line
        count += len(line.entries)
        if count > most:
            return

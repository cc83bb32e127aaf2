"""Finding the moves in a text by its template."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from puzzles.listings.lines import MAX_PASSED_OVER, TextLine
from puzzles.listings.listing_line import LineReader, TooMuchText
from puzzles.listings.phrases import leading_moves
from puzzles.listings.template import Template
from puzzles.text import MoveInParts, folded

_compiled = lru_cache(maxsize=16)(Template.compile)


class TemplateLines:
    """A `MoveFinder`."""

    def __init__(self, template: Template, peg_names: Sequence[str], reader: LineReader) -> None:
        self._pattern = _compiled(template, tuple(peg_names))
        self._is_open_ended, self._reader = template.is_open_ended, reader

    def lines_in(self, text: str) -> Iterator[TextLine]:
        """A match is one line. Of those that do not match, only the first ones are given."""
        lines = text.split("\n")
        room, done = MAX_PASSED_OVER, 0
        for span, entries in self._matches(text, lines):
            others = list(islice(_not_blank(lines, range(done, span.start)), room))
            yield from others
            room, done = room - len(others), span.stop
            yield TextLine(span.start + 1, lines[span.start].strip(), entries)
        yield from islice(_not_blank(lines, range(done, len(lines))), room)

    def has_moves(self, text: str) -> bool:
        return any(self._matches(text, text.split("\n")))

    def last_run(self, text: str) -> range:
        lines, run = text.split("\n"), range(0)
        for span, _ in self._matches(text, lines):
            is_parted = not run or any(_not_blank(lines, range(run.stop, span.start)))
            run = span if is_parted else range(run.start, span.stop)
        return range(run.start + 1, run.stop + 1)

    def _matches(self, text: str, lines: list[str]) -> Iterator[tuple[range, list[object]]]:
        """The indexes of each match's lines, and its entries."""
        text = folded(text)
        first = counted_to = 0
        for match in self._pattern.finditer(text):
            first += text.count("\n", counted_to, match.start())
            counted_to = match.start()
            span = range(first, first + match[0].count("\n") + 1)
            try:
                entries = self._entries(match, lines[span.start : span.stop])
            except TooMuchText as error:
                yield span, [str(error)]
                return
            if entries:
                yield span, entries

    def _entries(self, match: re.Match[str], lines: list[str]) -> list[object]:
        parts = match.groupdict()
        if "moves" not in parts:
            written = " ".join(" ".join(lines).split())
            return [MoveInParts(written, parts["from"], parts["to"], parts.get("block"))]
        moves = parts["moves"].strip()
        if self._is_open_ended:
            return [*leading_moves(moves, self._reader.is_move, self._reader.is_meant_as_move)]
        return [*self._reader.entries_in(moves)]


def _not_blank(lines: list[str], indexes: range) -> Iterator[TextLine]:
    return (TextLine(at + 1, text, []) for at in indexes if (text := lines[at].strip()))

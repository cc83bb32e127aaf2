"""Finding the moves in a text that comes with no template, by trying to read each line."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from puzzles.listings.lines import TextLine
from puzzles.listings.listing_line import LineReader, TooMuchText
from puzzles.listings.numbers import could_be_count, is_read_as_move, is_row

# Printed JSON may spread one move, such as `[1, 0, 2]`, over several lines. They count as one.
_FIRST_VALUE = r"""\s*+(?:[0-9]{1,2}|["']?\w["']?),"""
_MORE_VALUES = r"[^\[\](){}#/]{0,200}+"
_SPREAD_MOVE = rf"[\[(]{_FIRST_VALUE}{_MORE_VALUES}[\])]|\{{{_MORE_VALUES}\}}"
_LINE = re.compile(rf"(?=\S)(?:[^\n\[({{]++|{_SPREAD_MOVE}|[\[({{])++")
_LIST_PUNCTUATION = re.compile(
    r"""(?:[\w"' {]{1,40}[:=]\s*+(?=[\[({]))?[\[\](){},;][\[\](){},;\s]*+(?:(?:#|//).*)?"""
)
_LINES_TO_FIND_A_COLUMN = 50


class PlainLines:
    """A `MoveFinder`."""

    def __init__(self, reader: LineReader) -> None:
        self._reader = reader

    def lines_in(self, text: str) -> Iterator[TextLine]:
        """The brackets and comments of a printed list are left out."""
        lines = _numbered_lines(text)
        opening = list(islice(lines, _LINES_TO_FIND_A_COLUMN))
        number, line = opening[0] if opening else (1, "")
        has_begun, open_lists, row = False, 0, 1
        plain_moves: dict[str, tuple[str, list[object]]] = {}
        try:
            self._reader.look_for_number_column([line for _, line in opening])
            for number, line in chain(opening, lines):
                if line in plain_moves and not open_lists:  # Most lines, in a long listing.
                    yield TextLine(number, *plain_moves[line])
                    continue
                is_comment = open_lists and line.startswith(("#", "//"))
                if is_comment or _LIST_PUNCTUATION.fullmatch(line):
                    self._reader.count_other_line()
                    open_lists = _still_open(open_lists, line)
                    continue
                entries: list[object] = [*self._reader.entries_in(line)]
                if is_row(row, line):
                    entries, row = [] if is_read_as_move(row, line, entries) else entries, row + 1
                if open_lists and has_begun and not entries and not line.startswith("```"):
                    entries = [line]  # Whatever stands in a list, such as `...`, is a part of it.
                if entries:
                    has_begun, open_lists = True, _still_open(open_lists, line)
                if entries == [line] and self._is_plain_move(line):
                    plain_moves[line] = line, entries  # Equal lines share their memory.
                yield TextLine(number, line, entries)
        except TooMuchText as error:
            yield TextLine(number, line, [str(error)])

    def _is_plain_move(self, line: str) -> bool:
        """Whether it is one move wherever it stands: it opens no list, and is no row's number."""
        return "[" not in line and not line.isdigit() and self._reader.is_move(line)

    def has_moves(self, text: str) -> bool:
        return any(line.entries for line in self.lines_in(text))

    def last_run(self, text: str) -> range:
        """It reads from the end, so that the reasoning before an answer costs nothing.

        Raises `TooMuchText`.
        """
        run: list[tuple[int, str]] = []
        has_moves, open_lists = False, 0
        for number, line in reversed(list(_numbered_lines(text))):
            is_in_list = open_lists > 0 and "```" not in line
            if entries := self._reader.entries_in_any_row(line):
                # A count that stands alone after the answer is no run.
                has_moves = has_moves or entries != [line] or not could_be_count(line)
            elif not (is_in_list or _LIST_PUNCTUATION.fullmatch(line)):
                if has_moves:
                    break
                run, open_lists = [], 0
                continue
            run.append((number, line))
            open_lists += line.count("]") - line.count("[")
        if not has_moves:
            return range(0)
        (first, _), (last, line) = run[-1], run[0]
        return range(first, last + line.count("\n") + 1)


def _still_open(open_lists: int, line: str) -> int:
    return max(0, open_lists + line.count("[") - line.count("]"))


def _numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank."""
    number, counted_to = 1, 0
    for line in _LINE.finditer(text):
        number += text.count("\n", counted_to, line.start())
        counted_to = line.start()
        yield number, line[0].rstrip()

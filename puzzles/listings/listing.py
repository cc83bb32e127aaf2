"""A listing: a list of moves as a program printed it, perhaps with other lines around it."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from puzzles.listings.listing_line import LineReader, TooMuchText
from puzzles.puzzle import AnyPuzzle
from puzzles.text import split_sequence

MAX_OTHER_LINES = 5000
"""After so many lines that are not plain moves, the rest of a text is not read."""

# Printed JSON may spread one move, such as `[1, 0, 2]`, over several lines. They count as one.
_FIRST_VALUE = r"""\s*+(?:[0-9]{1,2}|["']?\w["']?),"""
_MORE_VALUES = r"[^\[\](){}#/]{0,200}+"
_SPREAD_MOVE = rf"[\[(]{_FIRST_VALUE}{_MORE_VALUES}[\])]|\{{{_MORE_VALUES}\}}"
_LINE = re.compile(rf"(?=\S)(?:[^\n\[({{]++|{_SPREAD_MOVE}|[\[({{])++")
_INVISIBLE = re.compile("[\ufeff\u200b\x1a]|\x1b\\[[0-9;]{0,20}m")
_LIST_PUNCTUATION = re.compile(
    r"""(?:[\w"' {]{1,40}[:=]\s*+(?=[\[({]))?[\[\](){},;][\[\](){},;\s]*+(?:(?:#|//).*)?"""
)
_COUNT = re.compile(r"[1-9][0-9]")
_LINES_TO_FIND_A_COLUMN = 50


class Listing(NamedTuple):
    entries: list[object]
    """For `play_turn`. A line between moves that holds none is an entry that it refuses."""
    lines: list[int]
    """The line of each entry, from 1."""
    passed_over: list[tuple[int, str]]
    """The number and text of each line without a move, before the first or after the last."""


class _Line(NamedTuple):
    number: int
    text: str
    entries: list[str]


def read_listing(puzzle: AnyPuzzle, text: str, most: int) -> Listing:
    """Stops soon after it has more than `most` entries."""
    text = _INVISIBLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")
    # One more, in case the first entry turns out to be a count.
    lines = list(_read_lines(puzzle, text, most + 1))
    with_moves = [index for index, line in enumerate(lines) if line.entries]
    total = sum(len(line.entries) for line in lines)
    for edge, inner in ((0, 1), (-1, -2)):
        if len(with_moves) > 1 and _is_count(
            lines[with_moves[edge]], lines[with_moves[inner]], total - 1
        ):
            del with_moves[edge]
            total -= 1
    span = range(with_moves[0], with_moves[-1] + 1) if with_moves else range(0)

    listing = Listing([], [], [])
    for index, line in enumerate(lines):
        if index in span:
            entries = line.entries or [line.text]
            listing.entries.extend(entries)
            listing.lines.extend([line.number] * len(entries))
        else:
            listing.passed_over.append((line.number, line.text))
    return listing


def _numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank."""
    number, counted_to = 1, 0
    for line in _LINE.finditer(text):
        number += text.count("\n", counted_to, line.start())
        counted_to = line.start()
        yield number, line[0].rstrip()


def _read_lines(puzzle: AnyPuzzle, text: str, most: int) -> Iterator[_Line]:
    """Each line with its entries, but for the brackets and comments of a printed list."""
    lines = _numbered_lines(text)
    opening = list(islice(lines, _LINES_TO_FIND_A_COLUMN))
    reader = LineReader(puzzle, most, [line for _, line in opening])
    entry_count = other_lines = open_lists = 0
    for number, line in chain(opening, lines):
        is_layout = _LIST_PUNCTUATION.fullmatch(line) or (
            open_lists and line.startswith(("#", "//"))
        )
        try:
            entries = [] if is_layout else reader.entries_in(line)
            other_lines += not reader.are_moves(entries)
            if other_lines > MAX_OTHER_LINES:
                raise TooMuchText
        except TooMuchText:
            yield _Line(number, line, ["(too much text that is not moves)"])
            return
        if not is_layout:
            # Whatever stands in a list of moves, such as `...`, was meant as a part of it.
            is_in_list = open_lists and entry_count and not line.startswith("```")
            entries = entries or ([line] if is_in_list else [])
            yield _Line(number, line, entries)
        if is_layout or entries:
            open_lists = max(0, open_lists + line.count("[") - line.count("]"))
        entry_count += len(entries)
        if entry_count > most:
            return


def _is_count(line: _Line, neighbour: _Line, other_moves: int) -> bool:
    """Whether a first or last line such as `15` counts the moves, though it reads as `1>5`."""
    beside = neighbour.entries[0]
    if not _COUNT.fullmatch(line.text.strip("*`.")) or beside.isdigit():
        return False
    could_be_one_sequence = split_sequence(neighbour.text) == neighbour.entries
    return line.entries == [str(other_moves)] or not could_be_one_sequence

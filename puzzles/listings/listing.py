"""A listing: moves as a program printed them or a language model wrote them, among other text."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from typing import Literal

from puzzles.errors import BadPegNames, BadTemplate
from puzzles.listings import reply
from puzzles.listings.finder import Entry, Finder
from puzzles.listings.lines import Found, Line, LineSearch, entries_of
from puzzles.listings.lists import Lists
from puzzles.listings.template import Template
from puzzles.puzzle import AnyPuzzle
from puzzles.text import quote

MAX_PASSED_OVER = 1000

_PUNCTUATION = re.compile(
    r"""(?:[\w"' {]{1,40}[:=] ?(?=[\[({]))?[\[\](){},;\\$][\[\](){},;\\$\s]*+(?:(?:#|//).*)?"""
)
_CRASH = re.compile(r"Traceback \(most recent call last\)|Exception in thread|Segmentation fault")


@dataclass(frozen=True)
class Reading:
    """The fields of the same names in `POST /reviews`."""

    first_peg: int | None = None
    after: str | None = None
    answer: Literal["all", "last"] = "last"
    template: Template | None = None
    peg_names: tuple[str, ...] | None = None
    other_lines: Literal["reject", "skip"] = "skip"

    def check_for(self, puzzle: AnyPuzzle) -> None:
        """Raises a `PuzzleError` for an option that the puzzle has no use for."""
        puzzle.numbered_from(self.first_peg or 0)
        if not puzzle.finder.has_pegs:
            if self.template and self.template.names_pegs:
                raise BadTemplate(f"In {puzzle.name}, a move names no pegs. Use {{moves}} for it.")
            if self.peg_names:
                raise BadPegNames(f"In {puzzle.name}, there are no pegs to name. Leave this out.")


@dataclass(frozen=True)
class Listing:
    moves: list[Line] = field(default_factory=list)
    """The lines to judge."""
    lines: list[Line] = field(default_factory=list)
    """All of the part that was read."""
    lists: Lists | None = None
    advice: list[str] = field(default_factory=list)
    lacks_marker: bool = False
    read_loosely: Callable[[], list[Line]] = list
    """The lines by the template, if other text may stand before and after it."""

    @property
    def passed_over(self) -> list[Line]:
        held = {line.number for line in (*self.moves, *(self.lists.moves if self.lists else ()))}
        others = (line for line in self.lines if line.number not in held)
        return list(islice(filter(_says_something, others), MAX_PASSED_OVER))


def read_listing(text: str, finder: Finder, reading: Reading) -> Listing:
    text = reply.clean(text)
    cut = thoughts = reply.thoughts_in(text)
    if reading.after is not None:
        before, marker, _ = text.rpartition(reply.clean(reading.after))
        if not marker:
            lack = f"The text lacks the marker '{quote(reading.after)}', so nothing was read."
            advice = [f"{lack} `after` must be written just as in the text."]
            return Listing(advice=advice, lacks_marker=True)
        cut = [reply.Part(0, len(before + marker)), *thoughts]
    text, search, template = reply.without(text, cut), LineSearch(finder), reading.template
    lines_in = partial(template.lines_in, search=search) if template else search.lines_in

    def count_moves(part: str) -> int:
        return sum(bool(entry.parts) for entry in entries_of(lines_in(part)))

    is_last = reading.answer == "last"
    answer = reply.marked_answer(text, count_moves) if is_last else reply.Answer(text)
    lines = lines_in(answer.text)
    if answer.is_literal and not template:
        lists, moves = (
            None,
            _rejecting_others(lines, [line for line in lines if line.found.entries]),
        )
    else:
        lists = Lists(lines)
        moves = lists.last() if is_last else lists.as_one()
        if moves and not template and reading.other_lines == "reject":
            between = lines[lines.index(moves[0]) : lines.index(moves[-1]) + 1]
            moves = _rejecting_others(between, moves)
    advice = [] if moves else list(_on_no_moves(answer, bool(thoughts), lines, finder, reading))
    if crash := _CRASH.search(text):
        number = text.count("\n", 0, crash.start()) + 1
        advice.append(f"The program seems to have crashed: line {number} says '{crash[0]}'.")
    loosely = partial(template.widened().lines_in, answer.text, search) if template else list
    return Listing(moves, lines, lists, advice, read_loosely=loosely)


def how_to_read(finder: Finder, reading: Reading) -> str:
    if reading.template:
        how = "A `template` must match whole lines, with {*} for any other text."
    else:
        how = "If the text has its own way to write a move, describe that in a `template`."
    can_name_pegs = finder.has_pegs and not reading.peg_names
    return f"{how} If the pegs have names of their own, give `peg_names`." if can_name_pegs else how


def _says_something(line: Line) -> bool:
    return not _PUNCTUATION.fullmatch(line.body or line.text)


def _rejecting_others(lines: list[Line], moves: list[Line]) -> list[Line]:
    """Each other line becomes an entry that is no move."""
    held = set(moves)
    return [
        line if line in held else replace(line, found=Found([Entry(line.text)]))
        for line in lines
        if line in held or _says_something(line)
    ]


def _on_no_moves(
    answer: reply.Answer, has_thoughts: bool, lines: list[Line], finder: Finder, reading: Reading
) -> Iterator[str]:
    if answer.is_marked:
        number = len(answer.text) - len(answer.text.lstrip("\n")) + 1
        yield f"The final answer, which begins on line {number}, holds no move."
    elif has_thoughts:
        yield "Thinking, as between <think> and </think>, is no answer. No move stands outside it."
    if lines:
        yield f"No line was read as a move. {how_to_read(finder, reading)}"

"""A listing: moves as a program printed them or a language model wrote them, among other text."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import Literal, NamedTuple

from stackpar_puzzles.errors import BadPegNames, BadTemplate, NoPegs
from stackpar_puzzles.listings import reply
from stackpar_puzzles.listings.finder import Entry, Evidence, Finder
from stackpar_puzzles.listings.lines import MISHAP, Found, Line, LineSearch, entries_of, words_in
from stackpar_puzzles.listings.lists import Lists
from stackpar_puzzles.listings.look_alikes import is_heading
from stackpar_puzzles.listings.plain import bare_run, plain_run
from stackpar_puzzles.listings.template import Template
from stackpar_puzzles.puzzle import AnyPuzzle
from stackpar_puzzles.text import quote

MAX_PASSED_OVER = 1000
_BREAKS_TO_TRY = 5

_PUNCTUATION = re.compile(
    r"""(?:[\w"' {]{1,40}[:=] ?(?=[\[({]))?[\[\](){},;\\$][\[\](){},;\\$\s]*+(?:(?:#|//).*)?"""
)
_PART_OF_A_BOARD = re.compile(r"\[[0-9]?\]|[0-9]|0 0 0|[0-9] \| \|")
_CRASHES = "Traceback (most recent call last)", "Exception in thread", "Segmentation fault"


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
        if "from" not in puzzle.notation.finder.columns:
            if self.first_peg:
                raise NoPegs(f"In {puzzle.name}, there are no pegs to number. Leave this out.")
            if self.template and self.template.names_pegs:
                raise BadTemplate(f"In {puzzle.name}, a move names no pegs. Use {{moves}} for it.")
            if self.peg_names:
                raise BadPegNames(f"In {puzzle.name}, there are no pegs to name. Leave this out.")


@dataclass(frozen=True)
class Layout:
    """Where the moves stand among the lines, which it takes to say why an answer fails."""

    moves: list[Line] = field(default_factory=list)
    """The lines to judge."""
    lines: list[Line] = field(default_factory=list)
    """All of the part that was read."""
    lists: Lists | None = None

    @property
    def passed_over(self) -> list[Line]:
        held = {line.number for line in (*self.moves, *(self.lists.moves if self.lists else ()))}
        others = (line for line in self.lines if line.number not in held)
        return list(islice(filter(_says_something, others), MAX_PASSED_OVER))

    def other_readings(self) -> Iterator[tuple[str, list[Line]]]:
        """What else the text may mean: the advice to give if that wins, and its lines."""
        moves, lists = self.moves, self.lists
        if not (lists and moves):
            return
        for at in lists.breaks_in(moves)[-_BREAKS_TO_TRY:]:
            if len(entries_of(moves[at : at + 2])) > 1:  # One move may be a move too many.
                two = f"The text may have several lists, with a new one on line {moves[at].number}."
                yield f"{two} To judge that one, give the text before it as `after`.", moves[at:]
                yield f"{two} To judge the one before, put it in <answer> tags.", moves[:at]
        begins = f"The list was taken to begin on line {moves[0].number}. If it begins"
        yield f"{begins} earlier, set `answer` to all.", lists.as_one()
        yield f"{begins} later, leave out `answer`.", lists.last()
        held, prose = set(moves), {line for line in self.lines if line.found.is_prose}
        if not moves[0].first.block and any(line.first.block for line in moves):
            yield _say_which(moves[0], "was read as a move"), moves[1:]
        if remarks := [line for line in moves if line in prose]:
            yield _say_which(remarks[0], "was read as a move"), [e for e in moves if e not in prose]
        # Closing words often say that the tower went from the first peg to the last.
        earlier = self.lines[: self.lines.index(moves[-1])]
        if missed := [line for line in earlier if line in prose and line not in held]:
            more = [line for line in self.lines if line in held or line in prose]
            yield _say_which(missed[0], "was passed over"), more

    def doubt_about(self, stop: Line | None) -> str | None:
        """Why the line on which play ended may hold no move, or may follow one that was missed."""
        if screen := next((line for line in self.moves if line.first.form == MISHAP), None):
            return (
                f"Line {screen.number}, '{quote(screen.text)}', is from a game in which moves can "
                "be refused or taken back. Hand in only the moves that stood in the end."
            )
        last = stop or (self.moves[-1] if self.moves else None)
        if not (last and last.first.parts):
            return None
        played = self.moves[: self.moves.index(last) + 1]
        is_lone = len(entries_of(self.moves[:2])) == 1 and (self.lines[2:] or last.body.isdigit())
        evidence = max(line.first.evidence for line in played)
        is_numbers = evidence >= Evidence.TUPLE and last.first.parts[0].isdigit()
        boards = (line for line in self.lines if _PART_OF_A_BOARD.fullmatch(line.body))
        if (is_numbers and len([*boards]) > 2) or (evidence > Evidence.TUPLE and is_lone):
            return _say_which(last, "was read as a move, but boards and counts are numbers too")
        if (played[0].index or 0) > 1 and played[0].marker in ("0.", "step 0:"):
            return _say_which(played[0], "begins the list, though it is not numbered 1")
        is_template, held = last.first.form == "template", set(played)
        worded = ({*words_in(line.body)} for line in played)
        usual = set.intersection(*worded) if is_template else None
        for line in (each for each in self.lines[: self.lines.index(last)] if each not in held):
            is_counted = last.counts_on_from(line) and not is_heading(line) and played[1:]
            is_alike = usual <= {*words_in(line.body)} if usual else is_counted
            if is_alike and line.number >= played[0].number - 1:
                return _say_which(line, "is like the moves, but was passed over")
        return None


def _say_which(line: Line, what: str) -> str:
    return (
        f"Line {line.number}, '{quote(line.text)}', {what}. If that is wrong, give a `template` "
        "that matches just the moves, and `peg_names` if the pegs have names of their own."
    )


class Listing(NamedTuple):
    entries: Sequence[Entry] = ()
    advice: Sequence[str] = ()
    first_line: int | None = None
    last_line: int | None = None
    passed_over: Sequence[Line] = ()
    layout: Callable[[], Layout] = Layout
    failure: Literal["empty", "unreadable"] | None = None
    """If nothing could be read, so that not even a start that is the goal wins."""


def read_listing(text: str, search: LineSearch, reading: Reading) -> Listing:
    text = reply.clean(text)
    cut = thoughts = reply.thoughts_in(text)
    if reading.after is not None:
        before, marker, _ = text.rpartition(reply.clean(reading.after))
        if not marker:
            lack = f"The text lacks the marker '{quote(reading.after)}', so nothing was read."
            advice = [f"{lack} `after` must be written just as in the text."]
            return Listing(advice=advice, failure="empty")
        cut = [reply.Part(0, len(before + marker)), *thoughts]
    text, finder, template = reply.without(text, cut), search.finder, reading.template
    lines_in = partial(template.lines_in, search=search) if template else search.lines_in

    def count_moves(part: str) -> int:
        return sum(bool(entry.parts) for entry in entries_of(lines_in(part)))

    is_last = reading.answer == "last"
    answer = reply.marked_answer(text, count_moves) if is_last else reply.Answer(text)
    crashes = _on_a_crash(text)
    texts = answer.text.strip().split("\n")
    if not template and (entries := bare_run(texts, search)):
        first = answer.first_line

        def layout() -> Layout:
            return Layout(lines := lines_in(answer.text), lines)

        return Listing(entries, crashes, first, first + len(texts) - 1, layout=layout)

    whole = _layout_of(lines_in(answer.text), answer.is_literal, reading)
    if not (moves := whole.moves):
        advice = [*_on_no_moves(answer, bool(thoughts), whole.lines, finder, reading), *crashes]
        return Listing(advice=advice, passed_over=whole.passed_over)
    first, last = moves[0].number, moves[-1].last_number
    return Listing(entries_of(moves), crashes, first, last, whole.passed_over, lambda: whole)


def _layout_of(lines: list[Line], is_literal: bool, reading: Reading) -> Layout:
    if is_literal and not reading.template:
        moves = [line for line in lines if line.found.entries]
        return Layout(_rejecting_others(lines, moves), lines)
    if run := plain_run(lines):
        return Layout(run, lines)
    lists = Lists(lines)
    moves = lists.last() if reading.answer == "last" else lists.as_one()
    if moves and not reading.template and reading.other_lines == "reject":
        between = lines[lines.index(moves[0]) : lines.index(moves[-1]) + 1]
        moves = _rejecting_others(between, moves)
    return Layout(moves, lines, lists)


def _on_a_crash(text: str) -> list[str]:
    found = [(text.find(words), words) for words in _CRASHES if words in text]
    if not found:
        return []
    at, words = min(found)
    number = text.count("\n", 0, at) + 1
    return [f"The program seems to have crashed: line {number} says '{words}'."]


def how_to_read(finder: Finder, reading: Reading) -> str:
    if reading.template:
        how = "A `template` must match whole lines, with {*} for any other text."
    else:
        how = "If the text has its own way to write a move, describe that in a `template`."
    can_name_pegs = "from" in finder.columns and not reading.peg_names
    return f"{how} If the pegs have names of their own, give `peg_names`." if can_name_pegs else how


def _says_something(line: Line) -> bool:
    return not _PUNCTUATION.fullmatch(line.body or line.text)


def _rejecting_others(lines: list[Line], moves: list[Line]) -> list[Line]:
    """Each other line becomes an entry that is no move."""
    held = set(moves)
    kept = [line for line in lines if line in held or _says_something(line)]
    for line in set(kept) - held:
        line.found = Found([Entry(line.text)])
    return kept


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

"""Cutting a text's moves into lists, and telling the last of them from remarks on it."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from puzzles.listings.lines import Kind, Line, entries_of, words_in
from puzzles.listings.look_alikes import (
    is_aside,
    is_heading,
    lines_of_moves,
    restates,
    style_of,
)


def _any_of(phrases: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{phrases})", re.IGNORECASE | re.MULTILINE)


_ANNOUNCES = _any_of(r"answer(?: is\b|:| ?=|$)|final_answer|boxed")
_RETRACTS = _any_of(
    r"(?:^|(?<=[.!?] ))(?:no|nope|oops|sorry|wrong|actually|rather|correction)[,.!:]|start (?:over|again)"
    r"|(?:that|this)(?: is|'s| was) (?:wrong|illegal|incorrect|invalid|no good|not (?:allowed|right"
    r"|legal|valid|correct))|(?:that|this) (?:fails|does(?: not|n't) work)|try again|redo|restart"
)
_INTRODUCES = _any_of(
    r"solution|summary|in short|sequence|moves are|(?:all|list of)(?: the)?(?: \d+)? moves"
    r"|(?:complete|full|final|correct|corrected|whole) (?:list|moves)"
)
_EXPLAINS = _any_of(r"expla|verif|check|validat|breakdown|strategy|pattern|notes?\b|why\b|how it")
_GOES_ON = _any_of(
    r"^(?:then|next|now|finally|lastly|after|continu|move (?:the|all|\d+ d|dis))|remaining|rest of"
    r"|(?:second|third|next|last|final) (?:phase|part|stage|half)"
)
_IN_SEQUENCE = _any_of(r"^(?:first|then|next|finally|lastly)\b")
_LOOKS_ELSEWHERE = _any_of(r"(?:needs?|want|must|have to|is to|note|notice|key|was|only)\b|:$")
_MOST_COMPARED = 1024
"""So many moves show that a list is given again."""


class _Gap(NamedTuple):
    """What stands between two lines of moves."""

    lines: list[Line]
    prose: list[Line]
    """Those with words, unless such lines follow most moves, as boards do."""
    width: int
    """0 for nothing, 1 for blank lines and boards, and 2 for prose."""


@dataclass
class _List:
    first: int
    """How many moves come before it."""
    heading: str
    lines: list[Line] = field(default_factory=list)
    top: int | None = None
    """The highest number of its moves and headings."""
    forms_end: int = 0
    """The text's last line of moves in any of its forms."""

    @cached_property
    def moves(self) -> list[tuple[str, ...]]:
        return [entry.parts for entry in entries_of(self.lines)]

    @cached_property
    def distinct(self) -> set[tuple[str, ...]]:
        return {*self.moves, ()}


class Lists:
    def __init__(self, lines: list[Line]) -> None:
        self.moves = lines_of_moves(lines)
        self._lines, self._place = lines, {line: at for at, line in enumerate(lines)}
        self._openings = Counter(line.opening for line in lines)
        self._gaps = [self._gap(*pair) for pair in pairwise(self.moves)]
        self._usual_width = median_low([0, *(gap.width for gap in self._gaps)])
        self._routes = [entry.parts for entry in entries_of(self.moves)]

    def as_one(self) -> list[Line]:
        return self._without_remarks(self.moves)

    def last(self) -> list[Line]:
        final = None
        for later in self._cut():
            later.lines = self._without_remarks(later.lines)
            final = final if final and _only_speaks_of(later, final) else later
        return final.lines if final else []

    def breaks_in(self, lines: list[Line]) -> list[int]:
        """Where something parts the moves that is unlike what parts the others."""
        return [
            at
            for at, (above, below) in enumerate(pairwise(lines), start=1)
            if self._gap(above, below).width > self._usual_width and not below.counts_on_from(above)
        ]

    def _gap(self, above: Line, below: Line) -> _Gap:
        lines = self._lines[self._place[above] + 1 : self._place[below]]
        most = max(1, (len(self.moves) - 1) // 2)
        prose = [line for line in lines if line.opening and self._openings[line.opening] <= most]
        return _Gap(lines, prose, 2 if prose else int(below.number > above.last_number + 1))

    def _cut(self) -> list[_List]:
        lists: list[_List] = []
        last_in_form = {_form_of(line): at for at, line in enumerate(self.moves)}
        count = 0
        for at, line in enumerate(self.moves):
            above = self._gaps[at - 1].lines if at else self._lines[: self._place[line]]
            if not at or self._begins_a_list(lists[-1], at, count):
                said = [*(each.body for each in above), line.found.lead, *_boxes(line)]
                heading, above = "\n".join(filter(None, said)), []
                if at and (line.index or 0) > 1 and _RETRACTS.search(heading):
                    _take_back_from(line, lists[-1].lines)
                else:
                    lists.append(_List(count, heading))
            current, count = lists[-1], count + len(line.found.entries)
            current.lines.append(line)
            current.forms_end = max(current.forms_end, last_in_form[_form_of(line)])
            for number in _numbers(above, line):
                current.top = max(number, current.top or 0)
        return lists

    def _begins_a_list(self, current: _List, at: int, count: int) -> bool:
        above, line, gap = self.moves[at - 1], self.moves[at], self._gaps[at - 1]
        has_new_form, is_parted = current.forms_end < at, gap.width > self._usual_width
        has_mishap = Kind.MISHAP in (above.found.kind, line.found.kind) and line.index is None
        if has_mishap or (line.counts_on_from(above) and not has_new_form):
            return False
        label = [line.found.lead] if line.opening != above.opening else []
        label += _boxes(line) if not _boxes(above) else []
        said = "\n".join([*(each.body for each in gap.prose), *label])
        is_retracted = above.found.kind is Kind.PROSE and _RETRACTS.search(above.body)
        if is_retracted or _ANNOUNCES.search(said) or _RETRACTS.search(said):
            return True
        numbers = _numbers(gap.lines, line)
        # A number that goes back to 1 at every other move is the block's.
        is_fresh = is_parted or bool(gap.prose) or self._counts_up_from(at)
        has_risen = (current.top or 0) > min(numbers, default=0)
        is_first_to_count = (
            gap.width > 0 if current.top is None else gap.prose and not current.lines[1:]
        )
        starts_again = (
            is_fresh and numbers[:1] in ([0], [1]) and bool(has_risen or is_first_to_count)
        )
        has_new_frame = above.frame != line.frame and not self._is_fenced_alone(at)
        if not (starts_again or has_new_frame or has_new_form or is_parted or said):
            return False
        if self._repeats(current, count, 2 if has_new_form else _MOST_COMPARED):
            return bool(starts_again or has_new_frame or has_new_form or is_parted or gap.prose)
        is_lone = count - current.first == 1
        if is_lone and (above.index or 0) > 1 and gap.prose:
            return True  # It was the second of three steps that outline the solution.
        titles = [each.body for each in gap.prose if is_heading(each)]
        titles += [each for each in label if ":" in each]
        if any(map(_EXPLAINS.search, titles)) and (starts_again or not numbers):
            return True
        goes_on = any(_GOES_ON.search(each.body) for each in gap.lines[-3:] if each.index != 1)
        if goes_on or (numbers and numbers[0] > 1):
            return False
        if _form_of(above)[:2] == _form_of(line)[:2] and above.found.kind is not Kind.PROSE:
            # Only the number of moves on a line differs, so it takes a line that sums them all up.
            has_new_form &= 2 * len(line.found.entries) > count - current.first > 1
        is_set_off = is_parted or bool(gap.prose or titles)
        return (
            starts_again
            or has_new_frame
            or (has_new_form and is_set_off)
            or (is_lone and bool(titles) and style_of(above) != style_of(line))
            or any(map(_INTRODUCES.search, titles))
        )

    def _counts_up_from(self, at: int) -> bool:
        pairs = list(pairwise(self.moves[at : at + 3]))
        return len(pairs) == 2 and all(below.counts_on_from(above) for above, below in pairs)

    def _is_fenced_alone(self, at: int) -> bool:
        """Whether each move here has a fence to itself."""
        near = self.moves[max(0, at - 2) : at + 2]
        return len({line.frame for line in near}) == sum(len(line.found.entries) for line in near)

    def _repeats(self, current: _List, count: int, most: int) -> bool:
        """Whether the moves after so many begin as the current list did."""
        routes, first, length = self._routes, current.first, min(count - current.first, most)
        return length > 1 and routes[first : first + length] == routes[count : count + length]

    def _without_remarks(self, lines: list[Line]) -> list[Line]:
        """Without moves that are said twice, and without the title and the closing words."""
        lines = _without_restatements(lines)
        leads = Counter(tuple(words_in(line.found.lead)) for line in lines)
        styles = Counter(style_of(line) for line in lines if not line.is_garbled)

        def is_odd(line: Line) -> bool:
            if line.found.kind is Kind.PROSE:
                return leads[tuple(words_in(line.found.lead))] == 1
            is_alone = styles[style_of(line)] <= (not line.is_garbled)
            return line.found.kind is Kind.PLAIN and is_alone and is_aside(line)

        usual = [at for at, line in enumerate(lines) if not is_odd(line)]
        if not usual or 2 * len(usual) <= usual[-1] - usual[0]:
            return lines
        first, last = usual[0], usual[-1]
        while first and self._belongs(lines[first - 1], lines[first]):
            first -= 1
        while last + 1 < len(lines) and self._belongs(lines[last + 1], lines[last]):
            last += 1
        return lines[first : last + 1]

    def _belongs(self, line: Line, inner: Line) -> bool:
        """Whether a sentence at the edge of a list is one of its moves."""
        above, below = (line, inner) if line.number < inner.number else (inner, line)
        entry, *others = line.found.entries
        if others or below.counts_on_from(above):
            return True
        if (inner.index is not None and entry.parts) or _LOOKS_ELSEWHERE.search(line.body):
            return False
        is_near = self._gap(above, below).width <= self._usual_width and above.frame == below.frame
        is_particular = entry.block or len(entry.parts) != 2  # A title names only two pegs.
        return bool((entry.parts and _IN_SEQUENCE.search(line.body)) or (is_particular and is_near))


def _boxes(line: Line) -> list[str]:
    return ["boxed"] * ("\\boxed" in line.text)


def _form_of(line: Line) -> tuple[str, bool, bool]:
    found = line.found
    form = "" if found.kind is Kind.GUESS else found.form
    return form, found.entries[0].block is None, len(found.entries) > 1


def _numbers(above: list[Line], line: Line) -> list[int]:
    """Of the headings above a move, and of the move. Not those of a board's pegs."""
    headings = [
        each
        for each in above
        if is_heading(each)
        or (
            each.marker in ("0.", "0)")
            and " " in each.opening
            and (each.index == 1 or each is above[-1])
        )
    ]
    return [each.index for each in (*headings, line) if each.index is not None]


def _take_back_from(correction: Line, lines: list[Line]) -> None:
    """A writer may take back the last few moves, and count on from there."""
    while lines and (lines[-1].index or 0) >= (correction.index or 0):
        lines.pop()


def _without_restatements(lines: list[Line]) -> list[Line]:
    pairs = [pair for pair in pairwise(lines) if restates(*pair)]
    is_routine, styles = 3 * len(pairs) >= len(lines), Counter(map(style_of, lines))
    again: set[Line] = set()
    for pair in pairs:
        odd, usual = sorted(
            pair[::-1], key=lambda line: (not line.is_garbled, styles[style_of(line)])
        )
        if (is_routine or is_aside(odd) or odd.marker != usual.marker) and again.isdisjoint(pair):
            again.add(odd)
    return [line for line in lines if line not in again]


def _only_speaks_of(later: _List, earlier: _List) -> bool:
    """Whether a later list is no answer, but remarks on the earlier one."""
    moves, before = len(later.moves), len(earlier.moves)
    is_prose = all(line.found.kind is Kind.PROSE or line.is_garbled for line in later.lines)
    if moves == 1 and later.lines[0].found.kind is Kind.PROSE:
        return before > 1 or earlier.lines[0].found.kind is not Kind.PROSE
    if _ANNOUNCES.search(later.heading) or _RETRACTS.search(later.heading):
        return False
    if before > 1 and (_ANNOUNCES.search(earlier.lines[0].found.lead) or _boxes(earlier.lines[0])):
        return True
    is_short = moves == 1 < before or (is_prose and 2 * moves <= before)
    is_explanation = moves < before and _EXPLAINS.search(later.heading)
    return bool(is_short or is_explanation) and later.distinct <= earlier.distinct

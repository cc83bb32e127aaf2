"""Cutting a text's moves into lists, and telling the last of them from remarks on it."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median_low

from stackpar_puzzles.listings.finder import Evidence
from stackpar_puzzles.listings.lines import MISHAP, Line, entries_of, words_in
from stackpar_puzzles.listings.look_alikes import (
    is_aside,
    is_heading,
    lines_of_moves,
    restates,
    style_of,
)


def _any_of(phrases: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{phrases})", re.IGNORECASE | re.MULTILINE)


_BEGINS_ANEW = _any_of(
    r"answer(?: is\b|:| ?=|$)|final_answer|start (?:over|again)|try again|redo|restart"
    r"|^(?:no|nope|oops|sorry|wrong|actually|rather|correction)[,.!:]"
    r"|(?:that|this)(?: is|'s| was)? (?:wrong|illegal|incorrect|invalid|no good|fails|does(?: not"
    r"|n't) work|not (?:allowed|right|legal|valid|correct))"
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
_LOOKS_ELSEWHERE = _any_of(r"(?:needs?|want|must|have to|is to|note|notice|key|was|only)\b|:$")
_MOST_COMPARED = 1024
"""So many moves show that a list is given again."""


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


class Lists:
    def __init__(self, lines: list[Line]) -> None:
        self.moves = lines_of_moves(lines)
        self._lines, self._place = lines, {line: at for at, line in enumerate(lines)}
        self._openings = Counter(line.opening for line in lines)
        self._usual_gap = median_low([0, *(self._gap(*pair) for pair in pairwise(self.moves))])
        self._routes = [entry.parts for entry in entries_of(self.moves)]

    def as_one(self) -> list[Line]:
        return self._without_remarks(self.moves)

    def last(self) -> list[Line]:
        final: list[Line] = []
        routes: Counter[tuple[str, ...]] = Counter()
        for later in self._cut():
            lines = self._without_remarks(later.lines)
            if not (final and _only_speaks_of(lines, later.heading, final[0], routes)):
                final, routes = lines, Counter(entry.parts for entry in entries_of(lines))
        return final

    def breaks_in(self, lines: list[Line]) -> list[int]:
        """Where something parts the moves that is unlike what parts the others."""
        pairs = enumerate(pairwise(lines), start=1)
        return [
            at
            for at, (a, b) in pairs
            if self._gap(a, b) > self._usual_gap and not b.counts_on_from(a)
        ]

    def _between(self, above: Line, below: Line) -> list[Line]:
        return self._lines[self._place[above] + 1 : self._place[below]]

    def _prose(self, lines: list[Line]) -> list[Line]:
        """Those with words, unless such lines follow most moves, as boards do."""
        most = max(1, (len(self.moves) - 1) // 2)
        return [line for line in lines if line.opening and self._openings[line.opening] <= most]

    def _gap(self, above: Line, below: Line) -> int:
        """0 for none, 1 for blank lines and boards, and 2 for prose."""
        if below.number == above.last_number + 1:
            return 0
        return 2 if self._prose(self._between(above, below)) else 1

    def _cut(self) -> list[_List]:
        lists, count = [_List(0, "")], 0
        last_in_form = {_form_of(line): at for at, line in enumerate(self.moves)}
        for at, line in enumerate(self.moves):
            between = self._between(self.moves[at - 1], line) if at else []
            if at and self._begins_a_list(lists[-1], at, count, between):
                lists.append(_List(count, "\n".join([*(e.body for e in between), line.found.lead])))
                between = []
            current, count = lists[-1], count + len(line.found.entries)
            current.lines.append(line)
            current.forms_end = max(current.forms_end, last_in_form[_form_of(line)])
            for number in _numbers(between, line):
                current.top = max(number, current.top or 0)
        return lists

    def _begins_a_list(self, current: _List, at: int, count: int, between: list[Line]) -> bool:
        above, line, length = self.moves[at - 1], self.moves[at], count - current.first
        has_new_form = current.forms_end < at
        has_mishap = MISHAP in (above.first.form, line.first.form) and line.index is None
        if has_mishap or (line.counts_on_from(above) and not has_new_form):
            return False
        prose = self._prose(between)
        label = [line.found.lead] if line.opening != above.opening else []
        if any(map(_BEGINS_ANEW.search, [*(each.body for each in prose), *label])):
            return True
        titles = [each.body for each in prose if is_heading(each)] + [e for e in label if ":" in e]
        is_set_off = bool(prose or titles) or self._gap(above, line) > self._usual_gap
        numbers, near = _numbers(between, line), self.moves[max(0, at - 2) : at + 2]
        # A number that goes back to 1 at every other move is the block's.
        counts_up = [b.counts_on_from(a) for a, b in pairwise(self.moves[at : at + 3])] == [
            True
        ] * 2
        has_risen = current.top is None or current.top > min(numbers, default=0) or length == 1
        starts_again = (
            numbers[:1] in ([0], [1]) and has_risen and (is_set_off or (counts_up and length > 1))
        )
        are_fenced_alone = len({each.frame for each in near}) == len(entries_of(near))
        has_new_frame = above.frame != line.frame and not are_fenced_alone
        if not (is_set_off or starts_again or has_new_frame or has_new_form):
            return False
        same, first = min(length, 2 if has_new_form else _MOST_COMPARED), current.first
        repeats = (
            same > 1 and self._routes[first : first + same] == self._routes[count : count + same]
        )
        # As in the three steps that outline a solution, of which only the second is a move.
        is_outline = length == 1 and (above.index or 0) > 1 and prose
        if repeats or is_outline or (any(map(_EXPLAINS.search, titles)) and numbers[:1] <= [1]):
            return True
        if numbers[:1] > [1] or any(_GOES_ON.search(e.body) for e in between[-3:] if e.index != 1):
            return False
        if _form_of(above)[0] == _form_of(line)[0] and not above.found.is_prose:
            # Only the number of moves on a line differs, so it takes a line that sums them all up.
            has_new_form &= 2 * len(line.found.entries) > length > 1
        is_introduced = any(map(_INTRODUCES.search, titles))
        return starts_again or has_new_frame or is_introduced or (has_new_form and is_set_off)

    def _without_remarks(self, lines: list[Line]) -> list[Line]:
        """Without moves that are said twice, and without the title and the closing words."""
        styles = Counter(style_of(line) for line in lines if line.first.parts)
        pairs, again = [pair for pair in pairwise(lines) if restates(*pair)], set[Line]()
        for above, below in pairs:
            odd = min(
                below, above, key=lambda line: styles[style_of(line)] * bool(line.first.parts)
            )
            is_clear = 3 * len(pairs) >= len(lines) or is_aside(odd) or above.marker != below.marker
            again |= {odd} if is_clear and above not in again else set()
        lines = [line for line in lines if line not in again]
        leads = Counter(tuple(words_in(line.found.lead)) for line in lines)

        def is_odd(line: Line) -> bool:
            if line.found.is_prose:
                return leads[tuple(words_in(line.found.lead))] == 1
            is_alone = styles[style_of(line)] <= bool(line.first.parts)
            return is_alone and is_aside(line) and line.first.evidence is Evidence.WORDING

        usual = [at for at, line in enumerate(lines) if not is_odd(line)]
        if not usual or 2 * len(usual) <= usual[-1] - usual[0]:
            return lines
        first, last = usual[0], usual[-1]
        while first and self._is_of_the_list(lines[first - 1], lines[first]):
            first -= 1
        while last + 1 < len(lines) and self._is_of_the_list(lines[last + 1], lines[last]):
            last += 1
        return lines[first : last + 1]

    def _is_of_the_list(self, edge: Line, inner: Line) -> bool:
        """Whether a sentence at one end of a list is one of its moves."""
        above, below = (edge, inner) if edge.number < inner.number else (inner, edge)
        if edge.found.entries[1:] or below.counts_on_from(above):
            return True
        is_unnumbered = edge.first.parts and (above.index, below.index) != (None, None)
        is_near = self._gap(above, below) <= self._usual_gap and above.frame == below.frame
        is_title = len(edge.first.parts) == 2 and not edge.first.block
        return is_near and not (is_title or is_unnumbered or _LOOKS_ELSEWHERE.search(edge.body))


def _form_of(line: Line) -> tuple[str, bool]:
    form = "" if line.first.evidence is Evidence.TWO_PEGS else line.first.form
    return form, len(line.found.entries) > 1


def _numbers(above: list[Line], line: Line) -> list[int]:
    """Of the headings above a move, and of the move. Not those of a board's pegs or of rules."""
    items = {e for e in above if e.marker in ("0.", "0)") and (e.index == 1 or e is above[-1])}
    headings = (
        each for each in above if is_heading(each) or (each in items and " " in each.opening)
    )
    return [each.index for each in (*headings, line) if each.index is not None]


def _only_speaks_of(
    lines: list[Line], heading: str, earlier: Line, routes: Counter[tuple[str, ...]]
) -> bool:
    """Whether a list is no answer, but remarks on the one that has these routes and first line."""
    moves, before = entries_of(lines), routes.total()
    if len(moves) == 1 and lines[0].found.is_prose:
        return before > 1 or not earlier.found.is_prose
    if _BEGINS_ANEW.search(heading):
        return False
    if before > 1 and "answer" in words_in(earlier.found.lead):
        return True
    is_prose = all(line.found.is_prose or not line.first.parts for line in lines)
    is_short = len(moves) == 1 < before or (is_prose and 2 * len(moves) <= before)
    is_remark = is_short or (len(moves) < before and _EXPLAINS.search(heading))
    return bool(is_remark) and all(not move.parts or move.parts in routes for move in moves)

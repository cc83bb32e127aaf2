"""Telling moves from the boards, counts and headings that look like them, by the other lines."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import pairwise

from puzzles.listings.lines import Kind, Line, entries_of

_MANY = 3
_LONGEST_ASIDE = 20
"""In lines."""
_DRAWING = re.compile(r"\[ ?\]|^[\[(]?[0-9][\])]?$|\| \||^\|? ?[0-9] \|$")


def lines_of_moves(lines: list[Line]) -> list[Line]:
    worded, (tuples, board_like) = _worded(lines), _tuples(lines)
    chosen = {*worded, *tuples}
    if len(entries_of(chosen)) < _MANY:
        has_plain = any(line.found.kind is Kind.PLAIN for line in worded)
        is_better = not (tuples or has_plain) or len(board_like) >= _MANY
        chosen.update(_guesses(lines) or (board_like if is_better else ()))
    moves = [line for line in lines if line in chosen] or _of_kind(lines, Kind.MENTION)
    return _without_headings(moves)


def style_of(line: Line) -> tuple[str, str, str]:
    return line.marker, line.found.form, line.opening.partition(" ")[0]


def is_heading(line: Line) -> bool:
    is_titled = "#" in line.marker or line.marker.lstrip("- ")[:1].isalpha()
    return is_titled or line.body.endswith(":") or line.text.endswith("**")


def is_aside(line: Line) -> bool:
    kind = line.found.kind
    return kind is not Kind.MISHAP and (kind is Kind.PROSE or is_heading(line) or line.is_garbled)


def restates(above: Line, below: Line) -> bool:
    """Whether two neighbours give one move in two ways. No move can be played twice in a row."""
    match above.found.entries, below.found.entries:
        case [one], [other] if style_of(above) != style_of(below):
            pass
        case _:
            return False
    blocks = [block for block in (one.block, other.block) if block]
    differ = len(set(blocks)) == 2 and blocks[0].isdigit() == blocks[1].isdigit()
    if differ or below.counts_on_from(above):
        return False
    return one.parts == other.parts if one.parts and other.parts else len(blocks) == 2


def _of_kind(lines: Iterable[Line], *kinds: Kind) -> list[Line]:
    return [line for line in lines if line.found.kind in kinds]


def _worded(lines: list[Line]) -> list[Line]:
    worded = _of_kind(lines, Kind.PLAIN, Kind.PROSE)
    whole = {style_of(line) for line in worded if not line.is_garbled}
    garbled = Counter(style_of(line) for line in worded if style_of(line) not in whole)
    has_others = bool(whole) or len(_of_kind(lines, Kind.TUPLES)) >= _MANY
    numbered = {(line.marker, line.index + 1) for line in worded if line.index is not None}
    return [
        # A sentence after each move need not name both pegs.
        *(line for line in worded if not has_others or garbled[style_of(line)] < 2),
        *(line for line in _of_kind(lines, Kind.MENTION) if (line.marker, line.index) in numbered),
        *_of_kind(lines, Kind.MISHAP),
    ]


def _tuples(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """Lines of one form stand or fall together. Gives those that stand, and the most that fall."""
    places: defaultdict[str, list[int]] = defaultdict(list)
    counts = _counts(lines)
    for at, line in enumerate(lines):
        if line.found.kind is Kind.TUPLES and not line.is_garbled and line not in counts:
            places[line.found.form].append(at)
    is_drawn = any(_DRAWING.search(line.body) for line in lines if not line.found.entries)
    forms = [form for form in places if not _are_boards(lines, places[form], is_drawn)]
    garbled = (line for line in _of_kind(lines, Kind.TUPLES) if line.is_garbled)
    kept = [
        *(lines[at] for form in forms for at in places[form]),
        *(line for line in garbled if any(form.startswith(line.found.form) for form in forms)),
    ]
    others = (places[form] for form in places if form not in forms)
    return kept, [lines[at] for at in max(others, key=len, default=[])]


def _counts(lines: list[Line]) -> set[Line]:
    """A line such as `15` may count the moves or the rows, though it reads as `1>5`."""
    digits = [line for line in _of_kind(lines, Kind.TUPLES) if line.body.strip(".").isdigit()]
    numbers = {line for line in digits if line.body[0] != "0" and line.index is None}
    if not numbers or any(line.body == "9" for line in lines):
        return numbers
    if len(digits) >= _MANY or len(digits) == len(lines):  # Then all moves are written so.
        ends = {digits[0], digits[-1]} & numbers
        return {line for line in ends if line.found.tuples and not line.found.tuples.are_possible}
    total = str(len(entries_of(lines)) - 1)
    beside_short = {
        line
        for pair in pairwise(lines)
        for line, other in (pair, pair[::-1])
        if other.found.entries and len(other.body) <= len("0>2") and line.body != total
    }
    return numbers - beside_short


def _are_boards(lines: list[Line], places: list[int], is_drawn: bool) -> bool:
    tuples = [each for at in places if (each := lines[at].found.tuples)]
    if all(each.is_tower for each in tuples) or len({lines[at].text for at in places}) == 1 < len(
        places
    ):
        return True
    if any(len(each.entries) > 1 for each in tuples) or any(lines[at].index for at in places):
        return False
    if 2 * sum(not each.are_possible for each in tuples) >= len(tuples):
        return is_drawn or len(tuples) > 1 or tuples[0].may_be_board
    has_run = any(last == first + 2 for first, last in zip(places, places[2:], strict=False))
    return is_drawn and not has_run and all(t.may_be_board or not t.are_possible for t in tuples)


def _guesses(lines: list[Line]) -> list[Line]:
    """In any language, many lines of one shape that each name two pegs are moves."""
    guesses = _of_kind(lines, Kind.GUESS)
    # A sentence after each move names the same two pegs every time.
    said = Counter((line.found.form, line.found.entries[0].parts) for line in guesses)
    totals = Counter(line.found.form for line in guesses)
    routine = {
        shape for (shape, parts), count in said.items() if _MANY <= count == totals[shape] and parts
    }
    guesses = [line for line in guesses if line.found.form not in routine]
    shapes = Counter(line.found.form for line in guesses if not line.is_garbled)
    usual = [line for line in guesses if shapes[line.found.form] > 1]
    if shapes.total() < _MANY or not usual:
        return []
    # A prompt may stand before the first move, and the base case may have other words.
    endings = tuple(shape for shape, _ in shapes.most_common(2) if shapes[shape] > 1)
    openings = {line.opening for line in usual} - {""}
    inside = range(usual[0].number, usual[-1].number + 1)
    return [
        line
        for line in guesses
        if line.found.form.endswith(endings)
        or (line.opening in openings if line.is_garbled else line.number in inside)
    ]


def _without_headings(moves: list[Line]) -> list[Line]:
    """A heading may say the move below it, and numbering shows what stands outside it."""
    outside = {
        above
        for above, below in pairwise(moves)
        if is_heading(above) and not is_heading(below) and restates(above, below)
    }
    last: dict[str, int] = {}
    for at, line in enumerate(moves):
        if line.index is not None:
            before, last[line.marker] = last.get(line.marker, at), at
            if 1 < at - before < _LONGEST_ASIDE and line.counts_on_from(moves[before]):
                outside.update(filter(is_aside, moves[before + 1 : at]))
    return [line for line in moves if line not in outside]

"""Telling moves from the boards, counts and headings that look like them, by the other lines."""

import re
from collections import Counter, defaultdict
from itertools import pairwise

from stackpar_puzzles.listings.finder import Evidence
from stackpar_puzzles.listings.lines import MISHAP, Line, entries_of

_MANY = 3
_DRAWING = re.compile(r"\[ ?\]|^[\[(]?[0-9][\])]?$|\| \||^\|? ?[0-9] \|$")


def lines_of_moves(lines: list[Line]) -> list[Line]:
    found = [line for line in lines if line.found.entries]
    meant = [line for line in found if not line.found.is_mention]
    worded = [line for line in meant if line.first.evidence is Evidence.WORDING]
    tuples, board_like = _tuples([e for e in meant if e.first.evidence >= Evidence.TUPLE], lines)
    chosen = {*worded, *tuples}
    whole = {style_of(line) for line in chosen if line.first.parts}
    # A sentence after each move need not name both pegs.
    garbled = Counter(style_of(line) for line in worded if style_of(line) not in whole)
    chosen -= {e for e in worded if whole and garbled[style_of(e)] > 1 and e.first.form != MISHAP}
    if len(entries_of(chosen)) < _MANY:
        is_best = len(board_like) >= _MANY or all(line.found.is_prose for line in chosen)
        guesses = _guesses([line for line in meant if line.first.evidence is Evidence.TWO_PEGS])
        chosen.update(guesses or (board_like if is_best else ()))
    moves = [line for line in found if line in chosen]
    return _without_headings(moves or [line for line in found if line.found.is_mention])


def style_of(line: Line) -> tuple[str, str, str]:
    return line.marker, line.first.form, line.opening.partition(" ")[0]


def is_heading(line: Line) -> bool:
    is_titled = "#" in line.marker or line.marker.lstrip("- ")[:1].isalpha()
    return is_titled or line.body.endswith(":") or line.text.endswith("**")


def is_aside(line: Line) -> bool:
    is_garbled = not line.first.parts and line.first.form != MISHAP
    return line.found.is_prose or is_heading(line) or is_garbled


def restates(above: Line, below: Line) -> bool:
    """Whether two neighbours give one move in two ways. No move can be played twice in a row."""
    one, other = above.first, below.first
    are_alike = style_of(above) == style_of(below) or below.counts_on_from(above)
    if are_alike or len(above.found.entries) + len(below.found.entries) > 2:
        return False
    blocks = [block for block in (one.block, other.block) if block]
    differ = len(set(blocks)) == 2 and blocks[0].isdigit() == blocks[1].isdigit()
    return not differ and (
        one.parts == other.parts if one.parts and other.parts else blocks[1:] != []
    )


def _tuples(tuples: list[Line], lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """Lines of one form stand or fall together. Gives those that stand, and the most that fall."""
    forms: defaultdict[str, list[Line]] = defaultdict(list)
    for line in tuples:
        forms[line.first.form + " numbered" * (line.index is not None)].append(line)
    is_drawn = any(_DRAWING.search(line.body) for line in lines if not line.found.entries)
    total = str(len(entries_of(lines)) - 1)
    # After `0>2`, a line such as `15` is a move unless it counts the others.
    after_short = {b for a, b in pairwise(lines) if a.found.entries and len(a.body) <= len("0>2")}

    def are_moves(alike: list[Line]) -> bool:
        evidence = Counter(line.first.evidence for line in alike)
        if len(entries_of(alike)) > len(alike) or any(line.index for line in alike):
            return True
        if 2 * evidence[Evidence.UNLIKELY_TUPLE] >= len(alike) or len(
            {e.text for e in alike}
        ) == 1 < len(alike):
            return False
        has_run = any(c.number == a.number + 2 for a, c in zip(alike, alike[2:], strict=False))
        may_count = alike[0].body.isdigit() and (
            alike[0] not in after_short or alike[0].body == total
        )
        return bool(evidence[Evidence.TUPLE]) or has_run or not (is_drawn or may_count)

    whole = [form for form, alike in forms.items() if alike[0].first.parts]
    kept = [form for form in whole if are_moves(forms[form])]
    # The form of a garbled tuple is the start of a whole one's.
    garbled = [form for form in forms if form not in whole]
    kept += [form for form in garbled if any(each.startswith(form.split(" ")[0]) for each in kept)]
    standing = [line for form in kept for line in forms[form]]
    return standing, max((forms[form] for form in whole if form not in kept), key=len, default=[])


def _guesses(lines: list[Line]) -> list[Line]:
    """In any language, many lines of one shape that each name two pegs are moves."""
    shapes = Counter(line.first.form for line in lines if line.first.parts)
    routes = Counter(form for form, _ in {(line.first.form, line.first.parts) for line in lines})
    # A sentence after each move names the same two pegs every time.
    lines = [
        line for line in lines if shapes[line.first.form] < _MANY or routes[line.first.form] > 1
    ]
    usual = [line for line in lines if shapes[line.first.form] > 1]
    if shapes.total() < _MANY or not usual:
        return []
    # A prompt may stand before the first move, and the base case may have other words.
    endings, openings = (usual[0].first.form, usual[-1].first.form), {e.opening for e in usual}
    inside = range(usual[0].number, usual[-1].number + 1)
    return [
        line
        for line in lines
        if line.first.form.endswith(endings)
        or (
            line.number in inside if line.first.parts else line.opening and line.opening in openings
        )
    ]


def _without_headings(moves: list[Line]) -> list[Line]:
    """A heading may say the move below it, and numbering shows what stands outside it."""
    outside = {a for a, b in pairwise(moves) if is_heading(a) > is_heading(b) and restates(a, b)}
    numbered = [
        at for at, line in enumerate(moves) if line.index is not None and not is_heading(line)
    ]
    for before, after in pairwise(numbered):
        if moves[after].counts_on_from(moves[before]):
            outside.update(filter(is_aside, moves[before + 1 : after]))
    return [line for line in moves if line not in outside]

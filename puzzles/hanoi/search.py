"""Searching a line for Hanoi's pegs, whatever else it says."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from puzzles.hanoi.wording import ARROW, KINDS_OF_WORD, LETTERS

SIZES = {"small": "small", "smallest": "small", "medium": "medium"} | dict.fromkeys(
    ["large", "largest", "big", "biggest"], "large"
)


def _words(*kinds: str) -> list[str]:
    return [word for kind in kinds for word in KINDS_OF_WORD[kind].split()]


# A line is searched as a string with one sign for each word: `Move disk 1 from A to C` is
# `mdnfptp`. A word that adds nothing has no sign, and an unknown one has `w`.
SIGNS = {
    **dict.fromkeys([*_words("peg", "source", "target", "spare", ""), "back", "no", "over"], ""),
    **dict.fromkeys([*_words("move"), "moves", "goes"], "m"),
    **dict.fromkeys(_words("disk"), "d"),
    **dict.fromkeys(SIZES, "z"),
    **dict.fromkeys([*(f"{word}s" for word in _words("disk")), "all", "them", "both"], "s"),
    **dict.fromkeys([*LETTERS, *"abcde"], "p"),
    **dict.fromkeys(_words("to"), "t") | {"on": "o", "from": "f"},
    **dict.fromkeys(",;|[]", ",") | dict.fromkeys(".!", ".") | dict.fromkeys(":?", ":"),
}
_TOKENS = {
    ">": rf"{ARROW}|(?<=[a-e ])-++[0-9]++-++>",
    "<": r"<[-=]++(?!>)|←",
    "s": r"(?:the|a|sub|whole|entire)[ -]?(?:tower|stack|pile)(?= of| from)|n ?- ?1\b|towers? of hanoi"
    r"|(?:moves|steps)(?= [0-9]++ ?(?:to|-))",
    "p": r"(?:left|right)most|(?:first|second|third)(?= (?:peg|rod|tower|pole|post|stack))",
    "d": r"d(?=_?[0-9])",
    "": r"(?:peg|rod|tower|pole)(?=[a-e]\b)|[pt](?=_?[0-9])|(?-i:a)(?= (?!from|and|then|on)[a-z]{3})",
    "n": r"(?:(?<![\w-])-)?[0-9]++(?:\.0\b)?",
    "w": r"(?-i:[A-E](?=[A-Z][a-z]))|[a-z]++|[^\W\d_a-z]++|[,;|\[\].!:?]",
}
_ROUTE = re.compile(
    r"""f :? (?P<source1>[pn]) [^ft>]{,6}? (?: [to] [dz]++ n?+ )? [to>] :? (?P<target1>[pn])
      | [to] :? (?P<target2>[pn]) ,? f :? (?P<source2>[pn]) (?! [^ft>]{,2} [t>] :? [pn] )
      | (?P<source3> (?<![ds]) n | p ) [t>] (?P<target3>[pn])
      | (?P<target4>[pn]) < (?P<source4>[pn])""",
    re.VERBOSE,
)
_BLOCK = re.compile(r"d[.:]?(n)|(?<!w)(z)|m(n)(?=f|[pn][t>])")
# `the two disks`, `disk 1 and 2` or `Move 2 disks:`, but not the prompt `Number of disks:`.
_SEVERAL = re.compile(r"s[^dz.:]*+$|dnd?n$")
_SEVERAL_IN_A_TITLE = re.compile(r"m[^dz.:]{,9}s[^dz.:]*+:$")
_GARBLED = re.compile(
    r"n?(?:m?[zd]++n?m?|mn?)[ft>]|mdndn|n?m?f?.?>.?(?:dn)?[.,]?$|m?f?[pn]t.?\.?$|m?f.t.?\.?$"
)
_CUT_OFF = re.compile(r",?[pn]>[.,]*")


class Route(NamedTuple):
    """What a line says of one move. A garbled one lacks its pegs."""

    start: int
    end: int
    text: str
    parts: dict[str, str]
    has_arrow: bool


@lru_cache(maxsize=16)
def _tokens(names: tuple[str, ...]) -> tuple[re.Pattern[str], tuple[str, ...]]:
    """A pattern with a group for each kind of token, and the sign of each."""
    own = rf"(?<![a-z0-9])(?:{'|'.join(map(re.escape, names))})(?![a-z0-9])"
    signs, patterns = zip(*[("p", own)] * bool(names), *_TOKENS.items(), strict=True)
    return re.compile("|".join(f"({each})" for each in patterns), re.IGNORECASE), signs


def routes_in(text: str, names: tuple[str, ...]) -> Iterator[Route]:
    """`names` are the writer's own for the pegs, longest first."""
    pattern, kinds = _tokens(names)
    signs, tokens = "", []
    for token in pattern.finditer(text):
        kind = kinds[(token.lastindex or 0) - 1]
        if sign := SIGNS.get(token[0].lower(), kind) if kind == "w" else kind:
            signs += sign
            tokens.append(token)

    def block_in(start: int, end: int) -> str:
        named = [each.start(each.lastindex or 0) for each in _BLOCK.finditer(signs, start, end)]
        return tokens[max(named, key=lambda at: (signs[at] == "n", at))][0] if named else ""

    routes, done = list(_ROUTE.finditer(signs)), 0
    for route in routes:
        first, last = route.start(), route.end() - 1
        start, end, lead = tokens[first].start(), tokens[last].end(), signs[done:first][-40:]
        is_several = _SEVERAL.search(lead) or (
            len(routes) == 1 and _SEVERAL_IN_A_TITLE.search(lead)
        )
        compares = route[0] == "n>n" and tokens[first + 1][0] == ">" and " " in text[start:end]
        if not (is_several or (compares and "w" in lead)):
            clause = max(done, *(signs.rfind(sign, done, first) for sign in "m."))
            pegs = {name[0]: route.start(name) for name, sign in route.groupdict().items() if sign}
            block = block_in(max(done, clause - 3), first + 3 - (route[0][0] == "f") * 2)
            parts = {"from": tokens[pegs["s"]][0], "to": tokens[pegs["t"]][0], "block": block}
            if not block and len(routes) == 1 and signs[last + 1 :].rstrip(".") == "dn":
                parts["block"] = tokens[last + 2][0]
            written = text[tokens[clause].start() : end].lstrip(",;.: ")
            yield Route(start, end, written, parts, "t" not in route[0] and "o" not in route[0])
        done = route.end()
    is_attempt = _CUT_OFF.fullmatch(signs, done) if routes else _GARBLED.match(signs)
    if is_attempt and not text.endswith(":") and any(map(str.isalnum, text)):
        start, parts = tokens[done].start(), {"block": block_in(done, len(signs))}
        yield Route(start, len(text), text[start:].lstrip(",; "), parts, ">" in signs[done:])

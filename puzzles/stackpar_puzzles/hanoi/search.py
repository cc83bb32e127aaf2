"""Searching a line for Hanoi's pegs, whatever else it says.

A line is searched as a string with one sign for each word: `Move disk 1 from A to C` is `mdnfptp`.
A word that adds nothing has no sign, and an unknown one has `w`.
"""

import re
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import islice
from typing import NamedTuple

from stackpar_puzzles.hanoi.wording import ARROW, KINDS_OF_WORD, LETTERS
from stackpar_puzzles.listings.finder import Entry, Evidence
from stackpar_puzzles.text import folded

_SYNONYMS = {"first": "a", "second": "b", "third": "c", "leftmost": "left", "rightmost": "right"}
_SYNONYMS |= {"smallest": "small", "largest": "large", "big": "large", "biggest": "large"}
_WORDS = {kind: words.split() for kind, words in KINDS_OF_WORD.items()}
_IDLE = [word for kind in ("peg", "source", "target", "spare", "") for word in _WORDS[kind]]
SIGNS = {
    word: sign
    for sign, words in {
        "": [*_IDLE, "back", "no", "over"],
        "m": [*_WORDS["move"], "moves", "goes"],
        "d": _WORDS["disk"],
        "z": ["small", "smallest", "medium", "large", "largest", "big", "biggest"],
        "s": [*(f"{word}s" for word in _WORDS["disk"]), "all", "them", "both"],  # Several.
        "p": [*LETTERS, *"de", "leftmost", "rightmost"],
        "t": ["to", "onto", "into"],
        "o": ["on"],
        "f": ["from"],
        **{",": ",|", ";": ";", "(": "([{", ")": ")]}", ":": ":?=", ".": ".!"},
    }.items()
    for word in words
}
_TOKENS = {
    ">": rf"{ARROW}|(?<=[a-e ])-++[0-9]++-++>",
    "<": r"<[-=]++(?!>)|←",
    "f": r"""(?:source|src)(?=\w{,4}+["']? ?[:=])""",
    "t": r"""(?:target|destination|dest|dst)(?=\w{,4}+["']? ?[:=])""",
    "s": r"(?:the|a|sub|whole|entire)[ -]?(?:tower|stack|pile)(?= of| from)|towers? of hanoi"
    r"|n ?- ?1\b|(?:moves|steps)(?= [0-9]++ ?(?:to|-))|(?:aux\w*+|spare|helper|via)(?=\W?[:=])",
    "p": r"(?:first|second|third)(?= (?:peg|rod|tower|pole|post))|(?-i:[A-E](?=[A-Z][a-z]))",
    "d": r"d(?=_?[0-9])",
    "": r"(?:peg|rod|tower|pole)(?=[a-e]\b)|[pt](?=_?[0-9])|(?<=[\[( ]):(?=\w)"
    r"|(?-i:a)(?= (?!from|and|then|on)[a-z]{3})",
    "n": r"(?:(?<![\w-])-)?[0-9]{1,9}(?:\.0\b)?",
    "w": r"[a-z]++|[^\W\d_a-z]++|[,;|\[\]().!:?={}]",
    ";": r"""["'], ?(?=["'])""",  # In `["0,1", "0,2"]`, this comma parts more than the others.
    "x": r"[/+%]",
}
_STOPS = {"[": ",", "]": ",", "{": ".", "}": "."}
_ROUTE = re.compile(
    r"""f :? (?P<source1>[pn]) [^ft>.s]{,6}? (?: [to] [dz]++ n?+ )? [to>] :? (?P<target1>[pn])
      | [to] :? (?P<target2>[pn]) (?: ,[wd]:n )* ,? f :? (?P<source2>[pn])
        (?! [^ft>.]{,2} [t>] :? [pn] )
      | (?P<source3> (?<![ds]) n | p ) [t>] (?P<target3>[pn])
      | (?P<target4>[pn]) < (?P<source4>[pn])""",
    re.VERBOSE,
)
_BLOCK = re.compile(r"d[.:]?(n)|(?<!w)(z)|m(n)(?=f|[pn][t>])")
# `the two disks`, `disk 1 and 2` or `Move 2 disks:`, but not the prompt `Number of disks:`.
_SEVERAL = re.compile(r"(?:s[^dz.:]*+|dnd?n|m[^dz.:]{,9}s[^dz.:]*+(?P<title>:))$")
_GARBLED = re.compile(
    r"n?(?:m?[zd]++n?m?|mn?)[ft>]|mdndn|(?:n?m?f?.?>.?(?:dn)?|m?f?[pn]t.?|m?f.t.?)[.,]?$"
)
_TUPLE = re.compile(r"m?,?(?:(?:d?n,?)?(?:p,?p|n,?n)|p,?p,?n|[nw])")
# What one tuple is, and what may stand between two.
_WAYS_TO_SPLIT = [
    (re.compile(piece), re.compile(between))
    for piece, between in [
        (r"\([^()]*+(?:\)|$)", r"[(),;.m>n]*"),
        (r"[^()]+", ""),
        (r"[^;()]+", r"[()]*+;[();]*+"),
        (r"(?<!,).,.(?!,)|pp", ";*"),
        (r"[^,;()]+", r"[(),;]*"),
        (r"[nw]", r"[(),;]*"),
    ]
]
_SAMPLE = 9
"""So many more show whether a line is made of tuples."""
_BEFORE_TUPLES = re.compile(r"(?:.*[:.](?=.)|[wms]*(?=\())?")
_AFTER_TUPLES = re.compile(r"\)[^()]{,9}?\(?[wdz:]|[.,]{,3}$")


class Words(NamedTuple):
    text: str
    signs: str
    tokens: list[re.Match[str]]

    def value(self, at: int) -> str:
        if (token := self.tokens[at]).lastgroup == "name":
            return folded(token[0])
        word = token[0].lower().removesuffix(".0")
        return _SYNONYMS.get(word, word)

    def span(self, start: int, end: int) -> tuple[int, int]:
        return self.tokens[start].start(), self.tokens[end - 1].end()

    def without(self, signs: str) -> "Words":
        """Square brackets and braces stay as stops, so that no move runs into a board."""
        marked = zip(self.signs.replace(";", ","), self.tokens, strict=True)
        pairs = [(_STOPS.get(token[0], sign), token) for sign, token in marked]
        kept = [pair for pair in pairs if pair[0] not in signs]
        return Words(self.text, "".join(sign for sign, _ in kept), [token for _, token in kept])


@lru_cache(maxsize=16)
def _tokens(names: tuple[str, ...]) -> re.Pattern[str]:
    own = rf"(?<![a-z0-9])(?:{'|'.join(map(re.escape, names))})(?![a-z0-9])" if names else "(?!)"
    return re.compile("|".join([f"(?P<name>{own})", *map("({})".format, _TOKENS.values())]), re.I)


def words_of(text: str, names: tuple[str, ...]) -> Words:
    """`names` are the writer's own for the pegs, longest first."""
    kinds, signs, tokens = ["", "p", *_TOKENS], [], []
    for token in _tokens(names).finditer(text):
        kind = kinds[token.lastindex or 0]
        if sign := SIGNS.get(token[0].lower(), kind) if kind == "w" else kind:
            signs.append(sign)
            tokens.append(token)
    return Words(text, "".join(signs), tokens)


def routes_in(words: Words) -> Iterator[Entry]:
    """The moves whose pegs stand around `to` or an arrow, and a last one that lacks a peg."""
    text, signs, tokens = words = words.without("()x")
    routes, done = list(_ROUTE.finditer(signs)), 0
    for route in routes:
        first, lead, span = (
            route.start(),
            signs[done : route.start()][-40:],
            words.span(*route.span()),
        )
        several = _SEVERAL.search(lead)
        compares = "w" in lead and route[0] == "n>n" and " > " in text[slice(*span)]
        is_call = signs.startswith(",s:", route.end())  # It names the third peg too.
        if not (compares or is_call or (several and not (several["title"] and len(routes) > 1))):
            pegs = {name[0]: route.start(name) for name, sign in route.groupdict().items() if sign}
            clause = max(done, *(signs.rfind(sign, done, first) for sign in "m."))
            # As in `A to C (disk 1)`, or in an object whose block comes last.
            end = route.end() + 4 * signs.startswith(("dn", ",d:n"), route.end())
            is_own = len(routes) == 1 or signs.startswith(",d:n", route.end())
            block = _block_in(words, max(done, clause - 3), end if is_own else first + 3)
            written = text[tokens[clause].start() : span[1]].lstrip(",;.: ")
            form = "words" if "t" in route[0] or "o" in route[0] else "arrow"
            yield Entry(
                written, (words.value(pegs["s"]), words.value(pegs["t"])), block, form, span
            )
        done = route.end()
    rest = signs[done:].lstrip(",")
    is_attempt = rest.rstrip(".,") in ("p>", "n>") if routes else _GARBLED.match(signs)
    if is_attempt and not text.endswith(":") and any(map(str.isalnum, text)):
        start, form = tokens[-len(rest)].start(), "arrow" if ">" in rest else "words"
        yield Entry(text[start:], (), _block_in(words, done, len(signs)), form, (start, len(text)))


def _block_in(words: Words, start: int, end: int) -> str | None:
    """A number says more than a size."""
    named = [each.start(each.lastindex or 0) for each in _BLOCK.finditer(words.signs, start, end)]
    return words.value(max(named, key=lambda at: words.signs[at] == "n")) if named else None


def tuples_in(words: Words) -> list[Entry]:
    """Those of a line that has nothing else, but for a label before them and a remark after."""
    signs, label = words.signs, _BEFORE_TUPLES.match(words.signs)
    for start in sorted({len(signs) - len(signs.lstrip(",")), label.end() if label else 0}):
        after = _AFTER_TUPLES.search(signs, start)
        end = after.start() + after[0].startswith(")") if after else len(signs)
        for pattern, between in _WAYS_TO_SPLIT:
            pieces = (each for each in pattern.finditer(signs, start, end) if each[0].strip(",;m"))
            entries = map(partial(_tuple, words), pieces)
            first = next(entries, None)
            if first and first.parts and between.fullmatch(pattern.sub("", signs[start:end])):
                sample, is_bracketed = [first, *islice(entries, _SAMPLE)], first.form[0] == "("
                is_peg = signs[:start].endswith(("p:", "n:")) and len(sample) == 1
                whole = sum(bool(entry.parts) for entry in sample)
                if 2 * whole + is_bracketed > len(sample) and not is_peg:
                    return [*sample, *entries]
    return []


def _tuple(words: Words, piece: re.Match[str]) -> Entry:
    (start, end), signs = piece.span(), re.sub("[;.]", ",", piece[0]).strip("(),")
    span = words.span(start, end)
    written = words.text[slice(*span)].strip(" ,|")
    places = range(start, end) if _TUPLE.fullmatch(signs) else ()
    values = [words.value(at) for at in places if words.signs[at] in "pnw"]
    form = "(" * (piece[0][0] == "(") + "".join(sorted({*written} & {*",;|"}))
    if values and signs.endswith(("pn", "p,n")):
        values.insert(0, values.pop())
    elif len(values) == 1 and len(values[0]) == 2 and not written.istitle():
        values, form = [*values[0]], f"{form}glued"
    *block, source, target = values if values[1:] else ["00", "00"]
    # Without words, a peg is one digit: `12 10` is two moves, and not one.
    are_pegs = not any(each.isdigit() and each[1:] for each in (source, target))
    if not (are_pegs and piece[0].count("(") == piece[0].count(")")):
        return Entry(written, form=form, span=span, evidence=Evidence.TUPLE)
    form += f" {len(values)} {source.isdigit()}"
    return Entry(written, (source, target), block[0] if block else None, form, span, Evidence.TUPLE)

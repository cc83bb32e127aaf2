"""Hanoi's moves as programs print them: `0 2`, `(A, C)`, `Move disk 1 from rod A to rod C`.

Every word must be a known one, since a game plays what is read. A review is more lenient: see
`finder.py`.
"""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from stackpar_puzzles.hanoi.rules import DEFAULT_PEGS
from stackpar_puzzles.text import INTEGER, listed, words_of


class Wording(NamedTuple):
    """What a move says. Each peg is a number, or a letter or word in lower case."""

    source: int | str
    target: int | str
    block: int | None = None


LETTERS = {"a": 0, "b": 1, "c": 2, "left": 0, "middle": 1, "center": 1, "centre": 1, "right": 2}
"""What names a peg, beside its number, where there are three."""

KINDS_OF_WORD = {
    "move": "move moving moved take taking transfer shift put place",
    "disk": "disk disc block ring plate",
    "peg": "peg rod tower pole stack post pillar needle pin column stick",
    "source": "source src start origin",
    "target": "target destination dest dst end",
    "spare": "spare auxiliary aux helper temp",
    "to": "to onto into on",
    "": "the top topmost is was of size number id and it first then next now finally - \u2013",
}
_PLAIN_WORD = {word: kind for kind, words in KINDS_OF_WORD.items() for word in words.split()}
ARROW = r"(?<![-=<\u2013\u2014])[-=\u2013\u2014]*+>++|[→⇒⟶⟹➔➜➝➞➡⮕↦]\ufe0f?"
_ARROW = re.compile(rf"{ARROW}|\$?\\(?:to|rightarrow)\$?")
_INTEGER = re.compile(INTEGER)
_STEP_NUMBER = re.compile(r"\bstep\W{0,4}[0-9]+\.?|^move #?[0-9]+ ?:|^[0-9]+[.):]? (?=move )")
_SHORT_FOR_DISK = re.compile(r"\bd(?=[0-9])|\bdis[ck] no\b\.?")
_BLOCK = re.compile(r"^(?:a|1|one) disk (?=from)|\bdisk\b(?: ([0-9]+))?")
_SHORT_WORD = re.compile("[A-E][de]|[DE][a-c]")  # `Be careful` does not begin with a move.


@cache
def letters_on(pegs: int) -> dict[str, int]:
    """What names a peg, beside its number. Only three pegs have a left, a middle and a right."""
    return LETTERS if pegs == DEFAULT_PEGS else {"abcde"[peg]: peg for peg in range(pegs)}


class _Patterns:
    """Those that depend on the number of pegs, since D and E name pegs only where they exist."""

    def __init__(self, pegs: int) -> None:
        letters = "abcde"[:pegs]
        self.glued_peg = re.compile(rf"\b(?:peg|rod|tower)(?=[{letters}]\b)")

        # Without words, a peg is one character: `12 10` is two moves, and not one.
        character = f"([0-9{letters}])"
        short, gap = rf"""['"]?(-?[0-9]|[{letters}])['"]?""", r"(?: ?[,|;] ?| )"
        self.bare_pair = re.compile(rf"{character}(?: ?[-\u2013] ?)?{character}")
        self.bare_list = re.compile(rf"""(?:['"]?([0-9]+)['"]?{gap})?{short}{gap}{short}""")

        # These are matched against plain words, with one space between them.
        kind, block = "(?:peg|source|target|spare)", "(?:(?P<block>[0-9]+) )?"
        name = "|".join(LETTERS | letters_on(pegs))
        source, target = (
            rf"(?:{kind} )*(?P<{role}>-?[0-9]+|{name})(?: {kind})?" for role in ("source", "target")
        )
        self.routes = [
            re.compile(f"{block}(?:from )?{source} to {target}"),
            re.compile(f"{block}to {target} from {source}"),
        ]
        self.routes_without_to = [
            re.compile(f"{block}target {target} source {source}"),
            re.compile(f"{block}{source} {target}"),
        ]


_patterns_on = cache(_Patterns)


def name_the_pegs(pegs: int) -> str:
    return f"Name both pegs, either by numbers or as {listed('ABCDE'[:pegs])}"


@lru_cache(maxsize=1024)  # A long list says the same few things again and again.
def read_wording(text: str, pegs: int = DEFAULT_PEGS) -> Wording | None:
    if _SHORT_WORD.fullmatch(text):
        return None
    patterns, text = _patterns_on(pegs), text.lower().strip("*` ").rstrip(".,;")
    if text.endswith(":") or text.startswith("#"):  # A heading, or a comment.
        return None
    inside = text[1:-1].strip(" ,") if text[:1] + text[-1:] in ("[]", "()") else text
    if pair := patterns.bare_pair.fullmatch(inside):
        return _wording(None, *pair.groups())
    if values := patterns.bare_list.fullmatch(inside):
        return _wording(*values.groups())
    return _read_sentence(text, patterns)


def _read_sentence(text: str, patterns: _Patterns) -> Wording | None:
    words = _plain_words(text, patterns)
    sentence = " ".join(word for word in words if word != "move")
    routes = patterns.routes
    # Alone, `Source: A, target: C` is a title.
    if "move" in words or "disk" in words or text.startswith("{"):
        routes = routes + patterns.routes_without_to
    named = _BLOCK.search(sentence)
    block = named[1] if named else None
    rest = " ".join(_BLOCK.sub("", sentence, count=1).split())
    for route in routes:
        if (match := route.fullmatch(rest)) and not (block and match["block"]):
            return _wording(block or match["block"], match["source"], match["target"])
    return None


def _plain_words(text: str, patterns: _Patterns) -> list[str]:
    text = patterns.glued_peg.sub("peg ", _STEP_NUMBER.sub("", text))
    words = words_of(_ARROW.sub(" to ", _SHORT_FOR_DISK.sub("disk ", text)))
    return [plain for word in words if (plain := _PLAIN_WORD.get(word, word))]


def _wording(block: str | None, source: str, target: str) -> Wording:
    return Wording(_as_peg(source), _as_peg(target), int(block) if block else None)


def _as_peg(written: str) -> int | str:
    return int(written) if _INTEGER.fullmatch(written) else written

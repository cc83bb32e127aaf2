"""Hanoi's moves as programs print them: `0 2`, `(A, C)`, `Move disk 1 from rod A to rod C`.

Every word must be a known one. That is what keeps a title, such as `Moving 3 disks from A to C`,
from being taken for a move.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from puzzles.text import INTEGER, words_of


class Wording(NamedTuple):
    """What a move says. Each peg is a number, or a letter or word in lower case."""

    source: int | str
    target: int | str
    block: int | None = None


LETTERS = {"a": 0, "b": 1, "c": 2, "left": 0, "middle": 1, "center": 1, "centre": 1, "right": 2}
STAND_INS = "\u2180\u2181\u2182\u2185\u2186"
"""They are read as pegs, in place of a user's own names: ancient numerals that nobody types."""

_KINDS_OF_WORD = {
    "move": "move moving moved take taking transfer shift put place",
    "disk": "disk disc block ring plate",
    "peg": "peg rod tower pole stack post pillar needle pin column stick",
    "source": "source src start origin",
    "target": "target destination dest dst end",
    "spare": "spare auxiliary aux helper temp",
    "to": "to onto into on",
    "": "the top topmost is was of size number id and it first then next now finally - \u2013",
}
_PLAIN_WORD = {word: kind for kind, words in _KINDS_OF_WORD.items() for word in words.split()}
_ARROW = re.compile(
    r"(?<![-=<])[-=\u2013\u2014]*+>++|[→⇒⟶⟹➔➜➝➞➡⮕↦]\ufe0f?|\$?\\(?:to|rightarrow)\$?"
)
_INTEGER = re.compile(INTEGER)
_STEP_NUMBER = re.compile(r"\bstep\W{0,4}[0-9]+\.?|^move #?[0-9]+ ?:|^[0-9]+[.):]? (?=move )")
_SHORT_FOR_DISK = re.compile(r"\bd(?=[0-9])|\bdis[ck] no\b\.?")
_GLUED_PEG = re.compile(r"\b(?:peg|rod|tower)(?=[abc]\b)")

# Without words, a peg is one character: `12 10` is two moves, and not one.
_SHORT_PEG = rf"""['"]?(-?[0-9]|[abc{STAND_INS}])['"]?"""
_GAP = r"(?: ?[,|;] ?| )"
_BARE_PAIR = re.compile(rf"([0-9abc{STAND_INS}])(?: ?[-\u2013] ?)?([0-9abc{STAND_INS}])")
_BARE_LIST = re.compile(rf"""(?:['"]?([0-9]+)['"]?{_GAP})?{_SHORT_PEG}{_GAP}{_SHORT_PEG}""")

# These are matched against plain words, with one space between them.
_KIND_OF_PEG = "(?:peg|source|target|spare)"
_NAME = "|".join([*LETTERS, *STAND_INS])
_SOURCE, _TARGET = (
    rf"(?:{_KIND_OF_PEG} )*(?P<{role}>-?[0-9]+|{_NAME})(?: {_KIND_OF_PEG})?"
    for role in ("source", "target")
)
_BLOCK = re.compile(r"^(?:a|1|one) disk (?=from)|\bdisk\b(?: ([0-9]+))?")
_BARE_BLOCK = r"(?:(?P<block>[0-9]+) )?"
_FROM_TO = re.compile(f"{_BARE_BLOCK}(?:from )?{_SOURCE} to {_TARGET}")
_TO_FROM = re.compile(f"{_BARE_BLOCK}to {_TARGET} from {_SOURCE}")
_IN_ORDER = re.compile(f"{_BARE_BLOCK}{_SOURCE} {_TARGET}")
_BY_ROLE = re.compile(f"{_BARE_BLOCK}target {_TARGET} source {_SOURCE}")

NAME_THE_PEGS = "Name both pegs, either by numbers or as A, B and C"
_SPOILT_CELL = r"(?![0-9]{3})(?:[^a-z, ]{0,8}|nan|inf|n/a|null|none)"
_FAULTS = {
    r"[\[(]?(?:[0-9][ ,]+){3,}[0-9][\])]?,?": (
        "A move is two numbers, or three with the block first. "
        "Put each move in brackets, or on a line of its own."
    ),
    r"[\[(] ?'?\w'?,[\w ,.'-]*[\])]?,?": f"{NAME_THE_PEGS}, as in [0, 2] or [1, 0, 2].",
    # A row of a table with a cell missing or spoilt, but not `disks,3` or `1,023`.
    rf"{_SPOILT_CELL},[0-3]|[0-3],{_SPOILT_CELL}|[0-3]\.0[, ][0-3]\.0": (
        f'{NAME_THE_PEGS}, as in "0,2".'
    ),
    r"\w ?(?:<?[-=]*>|→|←|<-*) ?[\w>-]{0,3}|\w to \w": f'{NAME_THE_PEGS}, as in "0>2" or "A->C".',
}
_ATTEMPTED_SENTENCE = re.compile(
    r"move disk (?:[0-9]|from)|(?:\w+ )?disk [0-9]+ (?:move|from|\w+ to)\b"
    r"|move (?:[0-9]+ )?(?:from )?(?:peg )?\w+ to (?:peg )?\w+$|from \w+ to(?: \w+)?$"
)


@lru_cache(maxsize=1024)  # A long list says the same few things again and again.
def read_wording(text: str) -> Wording | None:
    text = text.lower().strip("*` ").rstrip(".,;")
    if text.endswith(":") or text.startswith("#"):  # A heading, or a comment.
        return None
    inside = text[1:-1].strip(" ,") if text[:1] + text[-1:] in ("[]", "()") else text
    if pair := _BARE_PAIR.fullmatch(inside):
        return _wording(None, *pair.groups())
    if values := _BARE_LIST.fullmatch(inside):
        return _wording(*values.groups())
    return _read_sentence(text)


def _read_sentence(text: str) -> Wording | None:
    words = _plain_words(text)
    sentence = " ".join(word for word in words if word != "move")
    routes = [_FROM_TO, _TO_FROM]
    # Alone, `Source: A, target: C` is a title.
    if "move" in words or "disk" in words or text.startswith("{"):
        routes += [_BY_ROLE, _IN_ORDER]
    named = _BLOCK.search(sentence)
    block = named[1] if named else None
    rest = " ".join(_BLOCK.sub("", sentence, count=1).split())
    for route in routes:
        if (match := route.fullmatch(rest)) and not (block and match["block"]):
            return _wording(block or match["block"], match["source"], match["target"])
    return None


def _plain_words(text: str) -> list[str]:
    text = _SHORT_FOR_DISK.sub("disk ", _GLUED_PEG.sub("peg ", _STEP_NUMBER.sub("", text)))
    words = words_of(_ARROW.sub(" to ", text))
    return [plain for word in words if (plain := _PLAIN_WORD.get(word, word))]


def _wording(block: str | None, source: str, target: str) -> Wording:
    return Wording(as_peg(source), as_peg(target), int(block) if block else None)


def as_peg(written: str) -> int | str:
    return int(written) if _INTEGER.fullmatch(written) else written


def fault_in(text: str) -> str | None:
    """How to mend an unreadable text, if it was plainly meant as a move."""
    text = text.lower().replace('"', "'")
    for pattern, advice in _FAULTS.items():
        if re.fullmatch(pattern, text):
            return advice
    is_heading = text.endswith(":") or text.startswith("#")
    if not is_heading and _ATTEMPTED_SENTENCE.match(" ".join(_plain_words(text))):
        return f'{NAME_THE_PEGS}, and say no more, as in "Move disk 1 from A to C".'
    return None

"""Moves that share a line with other text, found by trying a few words at a time."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from puzzles.text import LONGEST_WORDING

_WORD = re.compile(r"\S+")
_LONGEST_MOVE = len(["Move", "the", "top", "disk", "1", "from", "peg", "A", "to", "peg", "C"])
_LONGEST_ROUTE = len(["A", "to", "peg", "C"])
_BARE = re.compile(r"[0-9\s,;|.\[\]()]++")
_NOT_SIGNS = re.compile(r"[\w\s,;.]++")

IsMove = Callable[[str], bool]


def is_bare(entry: object) -> bool:
    """Whether it is only numbers, as `2 1` and `[3, 2, 1]` are. A board or a header may be too."""
    return isinstance(entry, str) and bool(_BARE.fullmatch(entry))


def signs_of(entry: object) -> str:
    """What is left of an entry without its words and numbers, such as `->` or `[]`."""
    return _NOT_SIGNS.sub("", str(entry))


def first_move(text: str, is_move: IsMove) -> str | None:
    """The fewest words at the start that are a move."""
    ends = (word.end() for word in islice(_WORD.finditer(text), _LONGEST_MOVE))
    return next((text[:end] for end in ends if is_move(text[:end])), None)


def leading_moves(text: str, is_move: IsMove, is_meant_as_move: IsMove) -> Iterator[str]:
    """The first move, and those written like it that follow. A board after them is left alone."""
    first = first_move(text, is_move)
    if first is None:
        yield from filter(is_meant_as_move, [text])
        return
    words, size = (word[0] for word in _WORD.finditer(text)), len(first.split())
    while phrase := " ".join(islice(words, size)).rstrip(",;"):
        if signs_of(phrase) != signs_of(first) or not is_meant_as_move(phrase):
            return
        yield phrase


def move_within(line: str, is_move: IsMove) -> str | None:
    """The first few words anywhere in a line that are a move, and more than numbers."""
    words = line[:LONGEST_WORDING].split()
    phrases = (
        " ".join(words[start:end])
        for start in range(len(words))
        for end in range(start + 1, min(start + _LONGEST_ROUTE, len(words)) + 1)
    )
    return next((each for each in phrases if not is_bare(each) and is_move(each)), None)

"""The entries on one line of a listing. What a move is, only the puzzle's `read_move` knows."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from enum import Enum, auto
from functools import lru_cache, partial
from itertools import islice

from puzzles.errors import GarbledMove, MalformedMove
from puzzles.puzzle import AnyPuzzle
from puzzles.text import LONGEST_WORDING, iterate_sequence

_SAMPLE = 6
"""A line is judged by so many of its first pieces, which bounds the work spent on prose."""
_MAX_MISSES = 50_000
"""How many pieces may be tried in vain. It bounds the time that prose takes to some seconds."""
_REMEMBERED = 4096

_MARKUP = re.compile(r"[*`]++|</?[a-z_]{2,20}>|\\boxed")
_COMMENT = re.compile(r"(?<=[\s,])(?:#(?![0-9])|//)")
_NUMBERING = re.compile(
    r"""(?: [-+•>\u2013] \s++ )?
        (?: (?:step|move) \s*+ \#?[0-9]++ \s*+ (?: [:.)] | -\s )
          | step \s*+ \#?[0-9]++ \s
          | \#?[0-9]++ \s*+ (?: \.?\) | [.:] (?![0-9]++(?:[\s.:]|$)) | -\s (?=\S\S|\S\s) )
          | [\[(] [0-9]++ [\])] :? \s
          | \#[0-9]++ \s
        )? \s*+""",
    re.VERBOSE | re.IGNORECASE,
)
_NUMBER_COLUMN = re.compile(r"([0-9]{1,9})[\s,;]++(.+)")
_LABEL_END = re.compile(r"[:=?](?![=>])|\b(?:INFO|DEBUG)\]?")
_LABEL_OF_MOVES = re.compile(
    r"\b(?:moves?|steps?|solution|answer|output|result|sequence|plan|path)\W*+(?:\(.*\)\W*+)?$"
    # A program that is fed its input prints the first move on the line of its prompt.
    r"|^(?:please|enter|input|type|how many|number of)\b",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"[1-9][0-9]*+")
_REMARK = re.compile(r"(.*?[^\])\s,])\s++(?:\(([^\W\d][^()]*+)\)|[-\u2013\u2014] ([A-Za-z ]++))")

_LIST_SIGN = re.compile(r"""[\[\](){}"']""")
_QUOTED = r""" "[^"]*+" | '[^']*+' """
_BARE_ITEM = r"""[^\[\](){}"',;\s] [^\[\](){}"',;]*+"""
_FLAT_ITEM = re.compile(f"{_QUOTED} | {_BARE_ITEM}", re.VERBOSE)
_ITEM = re.compile(
    rf"(?:[Mm]ove)? [\[({{] [^\[\](){{}}]{{0,400}}+ [\])}}] | {_QUOTED} | {_BARE_ITEM}", re.VERBOSE
)
_BETWEEN_SEPARATORS = [
    re.compile(r"[^;.\s](?:[^;.]++|\.[0-9])*+"),  # Sentences.
    re.compile(r"[^;,\s][^;,]*+"),  # `0 2, 0 1`
    re.compile(r"(?<!\S)(?![-=>→/]++\s)\S++"),  # `0,2 0,1` and `1u -> 1l`
]


class _Kind(Enum):
    MOVE = auto()
    GARBLED = auto()
    OTHER = auto()


class TooMuchText(Exception):
    """So much of a listing is not moves that the search for them is given up."""


class LineReader:
    def __init__(self, puzzle: AnyPuzzle, most: int, opening_lines: Sequence[str]) -> None:
        """No line gives many more than `most` entries."""
        self._read_move, self._most = puzzle.read_move, most
        self._misses = 0
        # A long listing says the same few things again and again.
        self._kind: Callable[[str], _Kind] = lru_cache(_REMEMBERED)(self._classify)
        self._entries: Callable[[str], list[str]] = lru_cache(_REMEMBERED)(self._find_entries)
        self._has_number_column = self._count_up(opening_lines)

    def entries_in(self, line: str) -> list[str]:
        """There are none if the line holds no move, and does not try to. Raises `TooMuchText`."""
        text = _unnumbered(_undecorated(line))
        if self._has_number_column and (numbered := self._split_number(text)):
            return [numbered[1]]
        return self._entries(text) or ([line] if self._is_move(line) else [])

    def are_moves(self, entries: Sequence[str]) -> bool:
        return bool(entries) and all(map(self._is_move, entries[:_SAMPLE]))

    def _classify(self, text: str) -> _Kind:
        try:
            self._read_move(text)
        except MalformedMove as error:
            self._misses += 1
            if self._misses > _MAX_MISSES:
                raise TooMuchText from None
            return _Kind.GARBLED if isinstance(error, GarbledMove) else _Kind.OTHER
        return _Kind.MOVE

    def _is_move(self, text: str) -> bool:
        return self._kind(text) is _Kind.MOVE

    def _split_number(self, text: str) -> tuple[int, str] | None:
        row = _NUMBER_COLUMN.fullmatch(text)
        return (int(row[1]), row[2]) if row and self._is_move(row[2]) else None

    def _count_up(self, lines: Sequence[str]) -> bool:
        """Whether the number in `1 A C` is the move's, as in a table, and not a block's."""
        rows = filter(None, (self._split_number(_undecorated(line)) for line in lines))
        return [number for number, _ in islice(rows, 3)] in ([0, 1, 2], [1, 2, 3])

    def _find_entries(self, text: str) -> list[str]:
        text = self._without_remark(text)
        if text.startswith(("#", "//")):
            return []
        if "[]" in text:  # A board, whose other stacks may look like moves.
            return [text] if self._kind(text) is _Kind.GARBLED else []
        sample = _sample(self._pieces(text))
        if self.are_moves(sample[:1]) and self._hold_moves(sample):
            return self._all_pieces(text)
        for label_end in islice(_LABEL_END.finditer(text, 0, LONGEST_WORDING), 4):
            rest = self._without_remark(_unnumbered(text[label_end.end() :].strip()))
            if self._introduces_moves(text[: label_end.start()], rest):
                return self._all_pieces(rest)
        if self._kind(text) is _Kind.GARBLED:
            return [text]
        return self._all_pieces(text) if self._hold_moves(sample) else []

    def _without_remark(self, text: str) -> str:
        """`A to C (the smallest)` is a move. In `A to C (disk 1)`, the block is a part of it."""
        if self._is_move(text) or len(text) > LONGEST_WORDING:
            return text
        if not (parts := _REMARK.fullmatch(text)):
            return text
        is_remark = self._is_move(parts[1]) and self._kind(parts[2] or parts[3]) is _Kind.OTHER
        return parts[1] if is_remark else text

    def _introduces_moves(self, label: str, text: str) -> bool:
        """`Solution: 0>2` holds a move. `Goal: 0>2` and `Moves: 15` do not."""
        if label.startswith("[{") or self._kind(label) is _Kind.GARBLED:
            return False
        sample = _sample(self._pieces(text))
        if not self._hold_moves(sample) or self._kind(sample[0]) is _Kind.OTHER:
            return False
        if len(sample) == 1 and _NUMBER.fullmatch(sample[0]):
            return False
        is_list = sum(map(self._is_move, sample)) > 1
        is_sentence = text.lower().startswith("mov")
        return is_list or is_sentence or bool(_LABEL_OF_MOVES.search(label))

    def _hold_moves(self, sample: Sequence[str]) -> bool:
        """Whether pieces begin with a move that is no mere number, or are mostly moves."""
        if self.are_moves(sample[:1]) and not _NUMBER.fullmatch(sample[0]):
            return True
        return 2 * sum(self._kind(piece) is not _Kind.OTHER for piece in sample) > len(sample)

    def _all_pieces(self, text: str) -> list[str]:
        return list(islice(self._pieces(text), self._most + 1))

    def _pieces(self, text: str) -> Iterable[str]:
        if self._is_move(text):
            return [text]
        return self._list_items(text) if _LIST_SIGN.search(text) else self._plain_pieces(text)

    def _list_items(self, text: str, pattern: re.Pattern[str] = _ITEM) -> Iterator[str]:
        """The innermost brackets, or a string, may be one move or hold several."""
        items = _matches(pattern, text)
        for item in items:
            parts = self._flat_items if item[0] in "[({" else self._plain_pieces
            content = _unquoted(item)
            if self._is_move(content):
                yield content
            elif self._hold_moves(_sample(parts(content))):
                yield from parts(content)
            else:
                yield content
                yield from map(_unquoted, items)  # Nothing is played after it.

    def _flat_items(self, text: str) -> Iterator[str]:
        return self._list_items(text, _FLAT_ITEM)

    def _plain_pieces(self, text: str) -> Iterator[str]:
        """The text, split in the first way that gives only moves, or else gives the most."""
        by_separators = (partial(_matches, pattern) for pattern in _BETWEEN_SEPARATORS)
        ways: list[Callable[[str], Iterator[str]]] = [iterate_sequence, *by_separators]
        for split in (*ways, self._phrases):
            if self.are_moves(_sample(split(text))):
                return split(text)
        return max(ways, key=lambda split: sum(map(self._is_move, _sample(split(text)))))(text)

    def _phrases(self, text: str) -> Iterator[str]:
        """Moves of a few words with only spaces between them, as in `1 up 1 left`."""
        words: list[str] = []
        for word in iterate_sequence(text):
            words.append(word)
            phrase = " ".join(words)
            # Bare numbers could be pairs or triples.
            if self._is_move(phrase) and (len(words) == 1 or not "".join(words).isdigit()):
                yield phrase
                words = []
            elif len(words) == 3:
                break
        if words:
            yield text


def _undecorated(line: str) -> str:
    """Without markup, a closing comment, and a closing comma or full stop."""
    text = _COMMENT.split(" ".join(line.split()), maxsplit=1)[0]
    text = _MARKUP.sub("", text).replace("|", " ").strip().removesuffix(",")
    return text if text.endswith("..") else text.removesuffix(".")


def _unnumbered(text: str) -> str:
    return _NUMBERING.sub("", text, count=1)


def _sample(pieces: Iterable[str]) -> list[str]:
    return list(islice(pieces, _SAMPLE))


def _matches(pattern: re.Pattern[str], text: str) -> Iterator[str]:
    return (match[0].strip() for match in pattern.finditer(text))


def _unquoted(item: str) -> str:
    if item[0] not in "\"'":
        return item
    if "\\" in item:
        with suppress(ValueError):
            return str(json.loads(item))
    return item[1:-1]

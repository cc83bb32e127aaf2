"""The entries on one line of a listing. What a move is, only the puzzle's `read_move` knows."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from enum import Enum, auto
from functools import lru_cache, partial
from itertools import islice, pairwise
from typing import NamedTuple

from puzzles.errors import GarbledMove, MalformedMove
from puzzles.listings.phrases import first_move, is_bare
from puzzles.puzzle import AnyPuzzle
from puzzles.text import LONGEST_WORDING, iterate_sequence

_SAMPLE = 6
"""A line is judged by so many of its first pieces, which bounds the work spent on prose."""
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
_NUMBER_FIRST = re.compile(r"(?:<\w++>|\W)*+[0-9]++[\s,;|*`<]")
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
_GLUED = re.compile(r"[0-9][a-z][0-9]", re.IGNORECASE)
_GLUED_PIECE = re.compile(r"[0-9][a-z](?=[0-9])|.+", re.IGNORECASE)
_BETWEEN_SEPARATORS = [
    re.compile(r"[^;.\s](?:[^;.]++|\.[0-9])*+"),  # Sentences.
    re.compile(r"[^;,\s][^;,]*+"),  # `0 2, 0 1`
    re.compile(r"(?<!\S)(?![-=>→/]++\s)\S++"),  # `0,2 0,1` and `1u -> 1l`
]


class _Kind(Enum):
    MOVE = auto()
    GARBLED = auto()
    OTHER = auto()


class Patience(NamedTuple):
    """How much that is no move a reader goes through. It bounds the time to some seconds."""

    lines: int
    pieces: int


PATIENCE = Patience(lines=5000, pieces=50_000)
MUCH_PATIENCE = Patience(lines=200_000, pieces=250_000)


class TooMuchText(Exception):
    """So much of a listing is not moves that the search for them is given up."""

    def __str__(self) -> str:
        """The entry that stands for the rest of the text."""
        return "(too much text that is not moves)"


class LineReader:
    """Any method may raise `TooMuchText`."""

    def __init__(self, puzzle: AnyPuzzle, most: int, patience: Patience) -> None:
        """No line gives many more than `most` entries."""
        self._read_move, self._most = puzzle.read_move, most
        self._peg_count = puzzle.peg_count
        self._lines_left, self._misses_left = patience
        # A long listing says the same few things again and again.
        self._kind: Callable[[str], _Kind] = lru_cache(_REMEMBERED)(self._classify)
        self._entries: Callable[[str], list[str]] = lru_cache(_REMEMBERED)(self._find_entries)
        self._line = lru_cache(_REMEMBERED)(self._read_line)
        self._has_number_column = False

    def look_for_number_column(self, lines: Sequence[str]) -> None:
        """The number in `1 A C` is the move's, and not a block's, if the lines count up."""
        rows = filter(None, map(self._split_number, filter(_NUMBER_FIRST.match, lines)))
        counted = list(range(1, self._peg_count + 1))  # That is one more than can move in a row.
        numbers = [number for number, _ in islice(rows, len(counted))]
        self._has_number_column = numbers[:3] == [0, 1, 2] or numbers == counted

    def entries_in(self, line: str) -> list[str]:
        """There are none if the line holds no move, and does not try to."""
        entries, are_moves = self._line(line, self._has_number_column)
        if not are_moves:
            self.count_other_line()
        return entries

    def entries_in_any_row(self, line: str) -> list[str]:
        """The same, where it is not known whether the moves have a column of numbers."""
        return self.entries_in(line) or self._line(line, True)[0]

    def count_other_line(self) -> None:
        self._lines_left -= 1
        if self._lines_left < 0:
            raise TooMuchText

    def is_move(self, text: str) -> bool:
        return self._kind(text) is _Kind.MOVE

    def is_meant_as_move(self, text: str) -> bool:
        return self._kind(text) is not _Kind.OTHER

    def _read_line(self, line: str, has_number_column: bool) -> tuple[list[str], bool]:
        text = _unnumbered(_undecorated(line))
        if has_number_column and (numbered := self._split_number(text)):
            return [numbered[1]], True
        entries = self._entries(text) or ([line] if self.is_move(line) else [])
        return entries, self._are_moves(entries)

    def _are_moves(self, entries: Sequence[str]) -> bool:
        return bool(entries) and all(map(self.is_move, entries[:_SAMPLE]))

    def _classify(self, text: str) -> _Kind:
        try:
            self._read_move(text)
        except MalformedMove as error:
            self._misses_left -= 1
            if self._misses_left < 0:
                raise TooMuchText from None
            return _Kind.GARBLED if isinstance(error, GarbledMove) else _Kind.OTHER
        return _Kind.MOVE

    def _split_number(self, line: str) -> tuple[int, str] | None:
        row = _NUMBER_COLUMN.fullmatch(_undecorated(line))
        return (int(row[1]), row[2]) if row and self.is_move(row[2]) else None

    def _find_entries(self, text: str) -> list[str]:
        text = self._without_remark(text)
        if text.startswith(("#", "//")):
            return []
        if "[]" in text:  # A board, whose other stacks may look like moves.
            move = first_move(text.partition("[]")[0], self.is_move)
            follows_a_move = move and not is_bare(move)
            return [text] if follows_a_move or self._kind(text) is _Kind.GARBLED else []
        sample = _sample(self._pieces(text))
        if self._are_moves(sample[:1]) and self._hold_moves(sample):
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
        if self.is_move(text) or len(text) > LONGEST_WORDING:
            return text
        if not (parts := _REMARK.fullmatch(text)):
            return text
        is_remark = self.is_move(parts[1]) and self._kind(parts[2] or parts[3]) is _Kind.OTHER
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
        is_list = sum(map(self.is_move, sample)) > 1
        is_sentence = text.lower().startswith("mov")
        return is_list or is_sentence or bool(_LABEL_OF_MOVES.search(label))

    def _hold_moves(self, sample: Sequence[str]) -> bool:
        """Whether pieces begin with a move that is no mere number, or are mostly moves."""
        if self._are_moves(sample[:1]) and not _NUMBER.fullmatch(sample[0]):
            return True
        return 2 * sum(map(self.is_meant_as_move, sample)) > len(sample)

    def _all_pieces(self, text: str) -> list[str]:
        return list(islice(self._pieces(text), self._most + 1))

    def _pieces(self, text: str) -> Iterable[str]:
        if self.is_move(text):
            return [text]
        return self._list_items(text) if _LIST_SIGN.search(text) else self._plain_pieces(text)

    def _list_items(self, text: str, pattern: re.Pattern[str] = _ITEM) -> Iterator[str]:
        """The innermost brackets, or a string, may be one move or hold several."""
        items = _matches(pattern, text)
        for item in items:
            parts = self._flat_items if item[0] in "[({" else self._plain_pieces
            content = _unquoted(item)
            if self.is_move(content):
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
        ways: list[Callable[[str], Iterator[str]]] = [_unglued, *by_separators]
        for split in (*ways, self._phrases):
            if self._are_moves(_sample(split(text))):
                return split(text)
        return max(ways, key=lambda split: sum(map(self.is_move, _sample(split(text)))))(text)

    def _phrases(self, text: str) -> Iterator[str]:
        """Moves of a few words with only spaces between them, as in `1 up 1 left`."""
        if self._names_every_peg(text):
            yield text
            return
        words: list[str] = []
        for word in iterate_sequence(text):
            words.append(word)
            phrase = " ".join(words)
            # Bare numbers could be pairs or triples.
            if self.is_move(phrase) and (len(words) == 1 or not "".join(words).isdigit()):
                yield phrase
                words = []
            elif len(words) == 3:
                break
        if words:
            yield text

    def _names_every_peg(self, text: str) -> bool:
        """`A B C D` is a header, though it could be read as two moves."""
        words = _sample(iterate_sequence(text))
        is_each_once = len(words) == len(set(words)) == self._peg_count
        return is_each_once and all(self.is_move(" ".join(pair)) for pair in pairwise(words))


def _unglued(text: str) -> Iterator[str]:
    """The entries of a sequence, with one such as `1u1l` taken apart."""
    for entry in iterate_sequence(text):
        yield from _matches(_GLUED_PIECE, entry) if _GLUED.match(entry) else [entry]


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

"""Searching each line of a text for moves."""

import csv
import html
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from puzzles.listings.finder import Entry, Finder, Hit, Tuples
from puzzles.text import normalised

_REMEMBERED = 4096
_LONGEST_ROW = 2000

# Printed JSON or YAML may spread one move over several lines. They count as one.
_LINE = re.compile(
    r"""(?=\S) (?i: [-* ]*+ (?:move\ )? (?:disk|from) (?:\ peg)? \**+: [\w* ]{,20}+ \n
                    (?= [-* ]*+ (?:move\ )? (?:from|to) (?:\ peg)? \**+: ) ){,2}+
        (?: [^\n\[({]++
          | [\[(] \s*+ (?: [0-9]{1,2} | ["']? (?:peg_?)? \w ["']? ) , [^\[\](){}\#/]{0,200}+ [\])]
          | \{ [^\[\](){}\#/]{0,200}+ \}
          | [\[({] )++""",
    re.VERBOSE,
)
_ESCAPE = re.compile(r"\\u([0-9a-f]{4})")
_RULE = re.compile("[│┃║]")
_BREAK = re.compile(r"<br ?/?>|\\n(?!e[qg]|ew|o[tni])|\\\\")
_TEX_ARROW = re.compile(r"\\(?:xrightarrow\{[^{}]*+\}|(?:(?:long)?rightarrow|to|mapsto)\b)", re.I)
_TEX = re.compile(
    r"""\\(?:begin|end) \{[a-z*]++\} (?:\{[lcr|\ ]++\})? | \\[A-Za-z]++ | \\[\ ,;:!()]
      | ^\\\[(?![0-9]) | (?<![0-9])\\\]$ | [\\${}]""",
    re.VERBOSE,
)
_MARKUP = re.compile(r"[*`]++|</?(?:[a-z_]{2,20}+|[bip])>")
_NUMBERING = re.compile(
    r"""(?: [-+•·>\#\u2013]{1,6} [ ] ){0,3}
        (?: (?:step|move) [ ]?\#? ([0-9]{1,9}+) (?: [ ]?[:.)] | [ ][-\u2013\u2014][ ] | $ )
          | (?:step|phase|part|stage|round) [ ]\#? ([0-9]{1,9}+) (?: [:.), ] | $ )
          | \#? ([0-9]{1,9}+) [ ]? (?: \.?\) | [.:、] (?![0-9]++(?:[ .:,;]|$)) | -[ ] (?=\S.) )
          | [\[(] ([0-9]{1,9}+) [\])] :?[ ] (?![\[(][0-9, ]*+[\])][ ][\[(])
          | \# ([0-9]{1,9}+) [ ]
          | ([0-9]{1,9}+) (?:st|nd|rd|th) [ ] (?:move|step) :
        )? [ ]?""",
    re.IGNORECASE | re.VERBOSE,
)
_FIRST_CELL = re.compile(r"""(?:move |\| ?)?"?([0-9]{1,9})(?:\.0)?"?[ ,;|]++(.+)""", re.IGNORECASE)
_PEGS_IN_A_ROW = re.compile(
    r"[ |]*+(?:0[ |]++1[ |]++2(?:[ |]++[34]){,2}|A[ |]++B(?:[ |]++[C-E]){1,3})[ |]*+"
)
_BRACKET = re.compile(r"[\[{]|\((?![\w ]++\))")
_SENTENCE = re.compile(r"\bfrom (?!to\b).{,40} to \S|^\S+ \S+ [0-9]", re.IGNORECASE)
_PEG_WORD = re.compile(r"\b(?:peg|rod|tower) |(?<= )(?:peg|rod|tower)$", re.IGNORECASE)
_DIGITS = re.compile(r"[0-9]+")
_WORD = re.compile(r"[^\W\d_]{2,}")

_COMMENT = re.compile(r"(?<=[ ,\])])(?:#|//)")
_LABEL = re.compile(r".*(?:[:=?](?![=>])|\b(?:is|are)\b)")
_LABEL_OF_MOVES = re.compile(
    r"\b(?:moves?|steps?|solution|answer|output|result|sequence|plan|path|action|list)\b[^.,]{,30}$"
    # A program that is fed its input prints the first move on the line of its prompt.
    r"|^(?:please|enter|input|type|how many|number of)\b",
    re.IGNORECASE,
)
_LABEL_OF_A_BOARD = re.compile(r"\b(?:state|board|peg|rod|tower)s?\b[^:]{,30}:?$", re.IGNORECASE)
_FILLERS = frozenset(
    "first second third then next now finally lastly and we will let action play played your "  # noqa: SIM905
    "move moves step info debug root".split()
)
_HEDGE = re.compile(
    r"""(?: n't | \b(?: not | cannot | never | could | would | if | unless | instead\ of | so\ that
                      | to\ allow | because | means? | like | such\ as ) ) \b [^.,;:!?]{,80}+ [:, ]*+ $
      | \b(?: goal | task | objective | example | format | hint | options
            | (?:legal|valid|possible)\ moves ) \b [^,;!?]{,40}+ [:, ]*+ $ | \be\.g\. [^.;]{,60}+ $""",
    re.IGNORECASE | re.VERBOSE,
)
# A game that was copied from the screen shows moves that were never played, or were taken back.
_MISHAP = re.compile(
    r"""^(?:error\W++)? (?:invalid|illegal)\ move\b | ^(?:took\ back|undone|undid|not\ played)\b
      | ;\ ignored: | '\ is\ not\ a\ move\. | (?:^|[:?>]\ ) (?:undo|reset)\W*+$ | \D[:?>]\ [ur]$""",
    re.IGNORECASE | re.VERBOSE,
)


class Kind(Enum):
    PLAIN = auto()
    """Before the move stand only such words as belong to one."""
    PROSE = auto()
    MENTION = auto()
    """The line speaks of a move that is not played, as in `We cannot move A to C`."""
    TUPLES = auto()
    GUESS = auto()
    MISHAP = auto()


class Found(NamedTuple):
    """The moves on a line."""

    entries: Sequence[Entry] = ()
    form: str = ""
    kind: Kind | None = None
    lead: str = ""
    """What stands before the first."""
    tuples: Tuples | None = None


NOTHING = Found()


@dataclass(slots=True, eq=False)
class Line:
    number: int
    """From 1."""
    text: str
    body: str
    """Without markup and numbering."""
    opening: str
    """The first two words of that."""
    marker: str
    """The shape of its bullet or numbering, such as `step 0:`."""
    index: int | None
    """What its numbering says."""
    frame: int
    """Each code fence and each table has its own. Other lines have 0."""
    found: Found

    @property
    def last_number(self) -> int:
        return self.number + self.text.count("\n")

    @property
    def is_garbled(self) -> bool:
        return not self.found.entries[0].parts

    def counts_on_from(self, above: "Line") -> bool:
        is_alike = above.marker == self.marker
        return is_alike and above.index is not None and self.index == above.index + 1


def entries_of(lines: Iterable[Line]) -> list[Entry]:
    return [entry for line in lines for entry in line.found.entries]


def words_in(text: str) -> list[str]:
    return _WORD.findall(text.lower())


class LineSearch:
    def __init__(self, finder: Finder) -> None:
        self.finder, self._known = finder, finder.words | _FILLERS
        # A long listing says the same few things again and again.
        self.find = lru_cache(_REMEMBERED)(self._find)
        self._parse = lru_cache(_REMEMBERED)(_parse)
        self._table_under = lru_cache(_REMEMBERED)(lambda text: _Table.under(text, finder))

    def lines_of(self, texts: Iterable[tuple[int, str, Found]]) -> list[Line]:
        lines, marks = [], 0
        for number, text, found in texts:
            marks += text.count("```") + text.startswith("~~~")
            lines.append(Line(number, text, *self._parse(text), marks * (marks % 2), found))
        return lines

    def lines_in(self, text: str) -> list[Line]:
        """Those that are not blank."""
        lines, table, header = self.lines_of(_numbered(text)), None, 0
        for line in lines:
            row = table.row(line.text) if table else None
            line.found = row or (
                NOTHING if _PEGS_IN_A_ROW.fullmatch(line.body) else self.find(line.body)
            )
            line.frame = -header if row else line.frame
            is_move = line.found.kind not in (None, Kind.GUESS) and not line.is_garbled
            if not is_move and (new := self._table_under(line.text)):
                table, header, line.found = new, line.number, NOTHING
        self._take_off_row_numbers(lines)
        return lines

    def _take_off_row_numbers(self, lines: list[Line]) -> None:
        """The number in `1 A C` is the row's, and not a block's, if such rows count up."""
        alike: defaultdict[str, list[tuple[Line, int, Found]]] = defaultdict(list)
        for line in lines:
            if line.index is None and (cells := _FIRST_CELL.match(line.body)):
                found = line.found if line.found.form == "row" else self.find(cells[2])
                if (
                    found.entries
                    and found.kind is not Kind.GUESS
                    and not _PEGS_IN_A_ROW.fullmatch(line.body)
                ):
                    alike[found.form].append((line, int(cells[1]), found))
        for rows in alike.values():
            ends = [at for at, (a, b) in enumerate(pairwise(rows), start=1) if b[1] != a[1] + 1]
            for run in (rows[start:end] for start, end in pairwise([0, *ends, len(rows)])):
                possible = sum(_is_possible(found) for *_, found in run)
                is_long = len(run) > self.finder.most_in_a_row or 3 <= len(run) == len(rows)
                for line, index, found in run if is_long and 2 * possible > len(run) else ():
                    line.marker, line.index, line.found = "0", index, found

    def _find(self, body: str) -> Found:
        if _MISHAP.search(body):
            return Found([Entry(body)], kind=Kind.MISHAP)
        if comment := _COMMENT.search(body):
            found = self._search(body[: comment.start()].rstrip())
            if found.entries and found.entries[0].parts and found.kind is not Kind.GUESS:
                return found
        return self._search(body)

    def _search(self, text: str) -> Found:
        tuples = self.finder.tuples(text)
        if tuples and tuples.entries[0].parts:
            return Found(tuples.entries, tuples.form, Kind.TUPLES, tuples=tuples)
        found = self._among(self.finder.search(text), text) or self._after_a_label(text)
        if found and any(entry.parts for entry in found.entries):
            return found
        if tuples and not found:
            return Found(tuples.entries, tuples.form, Kind.TUPLES, tuples=tuples)
        if (hit := self.finder.guess(text)) and (hit.entry.parts or not found):
            return Found([hit.entry], hit.form, Kind.GUESS)
        return found or NOTHING

    def _after_a_label(self, text: str) -> Found | None:
        """`Solution: [0, 2]` holds a move. `Peg A: [3, 2]` and `Moves: 15` do not."""
        label = _LABEL.match(text)
        rest = text[label.end() :].strip(" .") if label else ""
        tuples = None if rest.isdigit() else self.finder.tuples(rest)
        if not (label and tuples and tuples.entries[0].parts):
            return None
        is_list = len(tuples.entries) > 1 and tuples.are_possible
        if not (is_list or _LABEL_OF_MOVES.search(label[0])) or _LABEL_OF_A_BOARD.search(label[0]):
            return None
        kind = Kind.MENTION if _HEDGE.search(label[0]) else Kind.TUPLES
        return Found(tuples.entries, tuples.form, kind, label[0], tuples)

    def _among(self, hits: list[Hit], text: str) -> Found | None:
        """The hits that are played, and not those that a remark speaks of."""
        ends = [0, *(hit.end for hit in hits)]
        led = [(text[end : hit.start], hit) for end, hit in zip(ends, hits, strict=False)]
        meant = [each for each in led if not _HEDGE.search(each[0])]
        outside = [each for each in meant if not _opens_a_remark(each[0])]
        if not (led := outside or meant or led):
            return None
        first = led[0][1]
        lead, led = text[: first.start], [each for each in led if each[1].form == first.form]
        kind = Kind.MENTION if not meant else Kind.PLAIN if self._is_plain(lead) else Kind.PROSE
        if kind is not Kind.PLAIN and not any(hit.entry.parts for _, hit in led):
            return None
        entries = self._with_strays(led) if len(led) > 1 else [first.entry._replace(text=text)]
        return Found(entries, first.form, kind, lead)

    def _with_strays(self, led: list[tuple[str, Hit]]) -> list[Entry]:
        """Where only signs part most moves, a word between two was meant as one."""
        between = [lead.strip(" ,;'\"[]") for lead, _ in led[1:]]
        is_sequence = 2 * sum(bool(words_in(each)) for each in between) <= len(led)
        entries = [led[0][1].entry]
        for stray, (_, hit) in zip(between, led[1:], strict=True):
            if is_sequence and stray.isalpha() and stray.lower() not in self._known:
                entries.append(Entry(stray))
            entries.append(hit.entry)
        return entries

    def _is_plain(self, lead: str) -> bool:
        label = _LABEL.match(lead)
        if label and label[0][-1] in ":=?" and _LABEL_OF_MOVES.search(label[0]):
            lead = lead[label.end() :]
        return self._known.issuperset(words_in(lead))


def _is_possible(found: Found) -> bool:
    return bool(found.entries[0].parts) and (not found.tuples or found.tuples.are_possible)


def _opens_a_remark(lead: str) -> bool:
    _, parenthesis, rest = lead.rpartition("(")
    return bool(parenthesis and ")" not in rest and words_in(rest))


def _numbered(text: str) -> Iterator[tuple[int, str, Found]]:
    number, counted_to = 1, 0
    for line in _LINE.finditer(text):
        number += text.count("\n", counted_to, line.start())
        counted_to = line.start()
        yield number, line[0].rstrip(), NOTHING


def _parse(written: str) -> tuple[str, str, str, int | None]:
    """A line's body, opening, marker and index."""
    text = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), html.unescape(normalised(written)))
    text = _RULE.sub("|", _BREAK.sub("; ", text))
    if "\\" in text or "$" in text:
        text = _TEX.sub(" ", _TEX_ARROW.sub("→", text)).replace("&", "|")
    text = " ".join(_MARKUP.sub("", text).split()).strip("; ")
    numbering = _NUMBERING.match(text)
    assert numbering
    body, marker = text[numbering.end() :], _DIGITS.sub("0", numbering[0]).strip().lower()
    index = int(numbering[numbering.lastindex]) if numbering.lastindex else None
    return body, " ".join(words_in(body[:60])[:2]), marker, index


class _Table(NamedTuple):
    """One whose header names the columns of a move."""

    finder: Finder
    delimiter: str
    columns: dict[str, int]
    width: int

    @classmethod
    def under(cls, header: str, finder: Finder) -> "_Table | None":
        header = _RULE.sub("|", normalised(header))
        delimiter = max(" ,;\t|&", key=lambda each: (each != " ") * header.count(each))
        names = _cells(header, delimiter)
        is_code = delimiter in " ,;" and _BRACKET.search(header)
        if is_code or not (columns := finder.columns(names) if names[1:] else None):
            return None
        # Where only spaces part the names, a sentence would have words between them.
        is_sentence = delimiter == " " and _SENTENCE.search(" ".join(names))
        return None if is_sentence else cls(finder, delimiter, columns, len(names))

    def row(self, text: str) -> Found | None:
        cells = _cells(text, self.delimiter)
        if self.delimiter == " " and len(cells) == self.width + 1 and cells[0].strip('"').isdigit():
            del cells[0]  # The index that pandas or R prints has no name.
        if len(cells) <= max(self.columns.values()):
            return None
        parts = {name: cells[at] for name, at in self.columns.items()}
        entry = self.finder.entry_in_parts(text, parts)
        is_filled = any(cell[:1].isalnum() for name, cell in parts.items() if name != "block")
        is_row = entry.parts or (is_filled and self.delimiter != " " and len(cells) == self.width)
        return Found([entry], "row", Kind.PLAIN) if is_row else None


def _cells(text: str, delimiter: str) -> list[str]:
    if len(text) > _LONGEST_ROW:
        return []
    text = _MARKUP.sub("", _RULE.sub("|", normalised(text))).removesuffix("\\\\").replace("\n", " ")
    if delimiter == " ":
        return _PEG_WORD.sub("", text).split()
    return [cell.strip() for cell in next(csv.reader([text], delimiter=delimiter), [])]

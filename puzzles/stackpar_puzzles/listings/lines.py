"""Searching each line of a text for moves."""

import csv
import html
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple

from stackpar_puzzles.listings.finder import Entry, Evidence, Finder, remembering
from stackpar_puzzles.text import normalised

MAX_LINES = 400_000
_LONGEST_ROW, _LONGEST_CLAUSE = 2000, 100
MISHAP = "mishap"
"""The form of a line which shows that moves may have been refused or taken back."""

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
_MAY_GO_ON = re.compile(
    r"(?i)^[-* ]*+(?:move )?(?:disk|from)(?: peg)?\**+:|[\[({][^\[\](){}]*+$|```|^~~~"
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
_NOT_A_HEADER = re.compile(r"[\[{]|\((?![\w ]++\))|from [^,;|\t]{,40}\w'? to\b|aux|spare", re.I)
_IDLE_IN_A_CELL = re.compile(r"(?:peg|rod|tower|(?<=[k_ ])(?:id|no|number|moved))(?![a-z])|_", re.I)
_DIGITS = re.compile(r"[0-9]+")
_WORD = re.compile(r"[^\W\d_]{2,}")

_COMMENT = re.compile(r"(?<=[ ,\])])(?:#|//)")
_LABEL = re.compile(r".*(?:[:=?](?![=>])|\b(?:is|are)\b)")
_LABEL_OF_MOVES = re.compile(
    r"\b(?:moves?|steps?|solution|answer|output|result|sequence|plan|path|action|list)\b"
    r"(?: is| are|: list\S{,40}+)?\W*+(?:\(.{,60}\)\W*+)?$"
    # A program that is fed its input prints the first move on the line of its prompt.
    r"|^(?:please|enter|input|type|how many|number of)\b",
    re.IGNORECASE,
)
_FILLERS = frozenset(
    "first second third then next now finally lastly and we will let action play played your "  # noqa: SIM905
    "move moves step info debug root".split()
)
_HEDGE = re.compile(
    r"""(?: (?: n't | \b(?: not | cannot | never | could | would | if | unless | instead\ of
                          | so\ that | to\ allow | because | means? | like | such\ as ) )
            \b [^.,;:!?]{,80}+
          | \b(?: goal | task | objective | example | format | hint | options
                | (?:legal|valid|possible)\ moves ) \b [^,;!?]{,40}+
          | \be\.g\. [^.;]{,60}+
        ) [:, ]*+ $""",
    re.IGNORECASE | re.VERBOSE,
)
# A game that was copied from the screen shows moves that were never played, or were taken back.
_SCREEN = re.compile(
    r"""^(?:error\W++)? (?:invalid|illegal)\ move\b | ^(?:took\ back|undone|undid)\b
      | ^from\ which\ peg\? | '\ is\ not\ a\ move\. | (?:^|[:?>]\ ) (?:undo|reset)\W*+$
      | \D[:?>]\ [ur]$ | to\ reset\]: (?:[ ,;]++[0-9]\ ?\w++){6}  # A turn ignores a sixth move.
    """,
    re.IGNORECASE | re.VERBOSE,
)


class TooManyLines(Exception):
    """So many would take more time and memory than a review has."""


class Found(NamedTuple):
    """The moves on a line."""

    entries: Sequence[Entry] = ()
    lead: str = ""
    """What stands before the first."""
    is_prose: bool = False
    """Whether that has words which belong to no move."""
    is_mention: bool = False
    """Whether they are only spoken of, as in `We cannot move A to C`."""


_NOTHING = Found()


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
    found: Found = _NOTHING

    @property
    def last_number(self) -> int:
        return self.number + self.text.count("\n")

    @property
    def first(self) -> Entry:
        return self.found.entries[0]

    def counts_on_from(self, above: "Line") -> bool:
        is_alike = above.marker == self.marker
        return is_alike and above.index is not None and self.index == above.index + 1


def stands_alone(line: Line) -> bool:
    """Whether a line that is a move is the same one among any other such lines."""
    return not (_MAY_GO_ON.search(line.text) or _FIRST_CELL.match(line.body))


def entries_of(lines: Iterable[Line]) -> list[Entry]:
    return [entry for line in lines for entry in line.found.entries]


def words_in(text: str) -> list[str]:
    return _WORD.findall(text.lower())


class LineSearch:
    def __init__(self, finder: Finder) -> None:
        self.finder, self._known = finder, finder.words | _FILLERS

    def find(self, body: str) -> Found:
        return _found_in(body, self)

    def lines_of(self, texts: Iterable[tuple[int, str]]) -> list[Line]:
        lines, marks = list[Line](), 0
        for number, text in texts:
            if len(lines) == MAX_LINES:
                raise TooManyLines
            marks += text.count("```") + text.startswith("~~~")
            lines.append(Line(number, text, *_parse(text), marks * (marks % 2)))
        return lines

    def lines_in(self, text: str) -> list[Line]:
        """Those that are not blank."""
        lines, table, header = self.lines_of(_numbered(text)), None, 0
        for line in lines:
            if row := table and table.row(line.text):
                line.found, line.frame = Found([row]), -header
            else:
                line.found = self.find(line.body)
            is_move = (
                line.found.entries and line.first.parts and line.first.evidence != Evidence.TWO_PEGS
            )
            if not is_move and (new := _table_under(line.text, self.finder)):
                table, header, line.found = new, line.number, Found()
        self._take_off_row_numbers(lines)
        return lines

    def _take_off_row_numbers(self, lines: list[Line]) -> None:
        """The number in `1 A C` is the row's, and not a block's, if such rows count up."""
        alike: defaultdict[str, list[tuple[Line, int, Found]]] = defaultdict(list)
        for line in lines:
            cells = line.index is None and line.frame >= 0 and _FIRST_CELL.match(line.body)
            if (
                cells
                and not _PEGS_IN_A_ROW.fullmatch(line.body)
                and (found := self.find(cells[2])).entries
            ):
                alike[found.entries[0].form].append((line, int(cells[1]), found))
        for rows in alike.values():
            ends = [at for at, (a, b) in enumerate(pairwise(rows), start=1) if b[1] != a[1] + 1]
            for run in (rows[start:end] for start, end in pairwise([0, *ends, len(rows)])):
                moves = (found.entries[0] for *_, found in run)
                likely = sum(e.evidence < Evidence.UNLIKELY_TUPLE for e in moves if e.parts)
                is_long = len(run) > self.finder.most_in_a_row or 3 <= len(run) == len(rows)
                for line, index, found in run if is_long and 2 * likely > len(run) else ():
                    line.marker, line.index, line.found = "0", index, found

    def _find(self, body: str) -> Found:
        if _SCREEN.search(body):
            return Found([Entry(body, form=MISHAP)])
        if _PEGS_IN_A_ROW.fullmatch(body.rpartition(":")[2]):
            return Found()
        found = self.finder.search(_COMMENT.split(body, maxsplit=1)[0].rstrip())
        is_sure = found and found[0].parts and found[0].evidence is not Evidence.TWO_PEGS
        if not is_sure and _COMMENT.search(body):
            found = self.finder.search(body)
        # What is played, and not what a remark speaks of.
        ends = [0, *(entry.span[1] for entry in found)]
        led = [(body[end : each.span[0]], each) for end, each in zip(ends, found, strict=False)]
        said = accumulate((lead for lead, _ in led), _if_worded)
        meant = [each for each, words in zip(led, said, strict=True) if not _is_hedged(words)]
        if not (led := [each for each in meant if not _opens_a_remark(each[0])] or meant or led):
            return Found()
        first = led[0][1]
        lead = body[: first.span[0]]
        label = _LABEL.match(lead)
        has_label = label and _LABEL_OF_MOVES.search(label[0])
        is_prose = not self._known.issuperset(
            words_in(lead[label.end() :] if label and has_label and label[0][-1] in ":=?" else lead)
        )
        is_tuple = first.evidence >= Evidence.TUPLE
        if (
            is_tuple
            and not led[1:]
            and (not has_label or first.text.isdigit() if label else is_prose)
        ):
            return Found()  # `Peg A: [3, 2]` and `Moves: 15` hold no move.
        if is_prose and not any(entry.parts for _, entry in led):
            return Found()
        led = [each for each in led if is_tuple or each[1].form == first.form]
        entries = self._with_strays(led) if led[1:] else [first._replace(text=body.rstrip(","))]
        return Found(entries, lead, is_prose, is_mention=not meant)

    def _with_strays(self, led: list[tuple[str, Entry]]) -> list[Entry]:
        """Where only signs part most moves, a word between two was meant as one."""
        between = [lead.strip(" ,;'\"[]") for lead, _ in led[1:]]
        is_sequence = 2 * sum(bool(words_in(each)) for each in between) <= len(led)
        entries = [led[0][1]]
        for stray, (_, entry) in zip(between, led[1:], strict=True):
            is_stray = is_sequence and stray.isalpha() and stray.lower() not in self._known
            entries += [Entry(stray), entry] if is_stray else [entry]
        return entries


_found_in = remembering(lambda body, search: LineSearch._find(search, body))


def _if_worded(earlier: str, lead: str) -> str:
    """In `For example 1u 1l`, the words before one move hold for the next too."""
    return lead if words_in(lead) else earlier


def _is_hedged(lead: str) -> bool:
    return bool(_HEDGE.search(lead, max(0, len(lead) - _LONGEST_CLAUSE)))


def _opens_a_remark(lead: str) -> bool:
    _, parenthesis, rest = lead.rpartition("(")
    return bool(parenthesis and ")" not in rest and words_in(rest))


def _numbered(text: str) -> Iterator[tuple[int, str]]:
    number, counted_to = 1, 0
    for line in _LINE.finditer(text):
        number += text.count("\n", counted_to, line.start())
        counted_to = line.start()
        yield number, line[0].rstrip()


@remembering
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
        names = [name.lower() for name in _cells(header, delimiter)]
        columns = {
            part: names.index(name)
            for part, choices in finder.columns.items()
            if (name := next((each for each in choices if each in names), None))
        }
        is_header = columns and finder.columns.keys() - {"block"} <= columns.keys()
        is_plain = ({"from", "to"} <= {*names} and delimiter == "|") or not _NOT_A_HEADER.search(
            delimiter.join(names)
        )
        return cls(finder, delimiter, columns, len(names)) if is_header and is_plain else None

    def row(self, text: str) -> Entry | None:
        cells = _cells(text, self.delimiter)
        if self.delimiter == " " and len(cells) == self.width + 1 and cells[0].isdigit():
            del cells[0]  # The index that pandas or R prints has no name.
        if len(cells) <= max(self.columns.values()):
            return None
        parts = {
            name: cells[at].removesuffix(".0").removesuffix(",0")
            for name, at in self.columns.items()
        }
        entry = self.finder.entry_of(parts)._replace(text=text, form="row")
        is_filled = any(cell[:1].isalnum() for name, cell in parts.items() if name != "block")
        is_row = entry.parts or (is_filled and self.delimiter != " " and len(cells) == self.width)
        return entry if is_row else None


_table_under = remembering(_Table.under)


def _cells(text: str, delimiter: str) -> list[str]:
    text = _MARKUP.sub("", _RULE.sub("|", normalised(text[:_LONGEST_ROW]))).removesuffix("\\\\")
    text = _IDLE_IN_A_CELL.sub("", text).replace("\n", " ")
    cells = text.split() if delimiter == " " else next(csv.reader([text], delimiter=delimiter), [])
    return [cell.strip(' "') for cell in cells]

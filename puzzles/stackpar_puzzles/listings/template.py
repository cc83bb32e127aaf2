"""A template says how a text writes a move, as in `Mover el disco {block} de {from} a {to}`.

It becomes a regular expression that never goes back on a choice, so its time is linear.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from stackpar_puzzles.errors import BadTemplate
from stackpar_puzzles.listings.finder import Entry, Evidence
from stackpar_puzzles.listings.lines import Found, Line, LineSearch, words_in
from stackpar_puzzles.text import LONGEST_WORDING, folded, quote

_PARTS = ("{from}", "{to}", "{block}")
_PLACEHOLDERS = (*_PARTS, "{moves}", "{*}")
_HOW_TO_WRITE = "Write {from} and {to} where the pegs stand, or {moves} where whole moves do."
_BRACES = re.compile(r"\{\{|\}\}|(\{[^{}]*\}|[{}])")

# Latin, Greek, Cyrillic, Hebrew and Arabic, which part their words with spaces. A wider class
# would take milliseconds to compile, each time that it is used.
_LETTER = r"[a-z\xe0-\xf6\xf8-\u06ff]"
_TOKEN = re.compile(rf"( ?)({_LETTER}+|[0-9]+|\S|$)")
_BOUNDARY = rf"(?!(?<={_LETTER}){_LETTER}|(?<=[0-9])[0-9])"
_WITHIN_A_WORD = re.compile(rf"{_LETTER}{{2}}|[0-9]{{2}}")

_Line = tuple[str, ...]
"""Literals, which may be empty, with a placeholder between each two."""


@dataclass(frozen=True)
class Template:
    text: str
    lines: tuple[_Line, ...]
    is_open_ended: bool
    """Whether `{*}` follows `{moves}` with no literal to tell where the moves end."""

    @classmethod
    def parse(cls, text: str) -> "Template":
        """Raises `BadTemplate`."""
        lines = [_split(line) for line in folded(text).split("\n") if line]
        _check([placeholder for line in lines for placeholder in line[1::2]])
        is_open_ended = any(re.search(r"\{moves\} ?\{\*\}", "".join(line)) for line in lines)
        return cls(text, tuple(map(_without_idle_stars, lines)), is_open_ended)

    @property
    def names_pegs(self) -> bool:
        return any("{from}" in line[1::2] for line in self.lines)

    def lines_in(self, text: str, search: LineSearch) -> list[Line]:
        """Those that are not blank. A match counts as one."""
        written = text.split("\n")
        found: dict[int, Found] = {}
        text, first, counted_to = folded(text), 0, 0
        for match in _compile(self.lines, search.finder.peg_words).finditer(text):
            first += text.count("\n", counted_to, match.start())
            counted_to, count = match.start(), match[0].count("\n") + 1
            whole = "\n".join(written[first : first + count]).strip()
            written[first : first + count] = [whole] + [""] * (count - 1)
            entries = self._entries(match, " ".join(whole.split()), search)
            found[first + 1] = Found(
                [each._replace(form="template", evidence=Evidence.WORDING) for each in entries]
            )
        lines = search.lines_of(
            (at, each.strip()) for at, each in enumerate(written, 1) if each.strip()
        )
        for line in lines:
            line.found = found.get(line.number, line.found)
        return lines

    def _entries(self, match: re.Match[str], written: str, search: LineSearch) -> Sequence[Entry]:
        if "moves" not in match.re.groupindex:
            parts = match.groupdict()
            # A peg is remembered and may be read as a number, so an endless one is cut short.
            pegs = parts["from"][:LONGEST_WORDING], parts["to"][:LONGEST_WORDING]
            return [Entry(written, pegs, parts.get("block", "")[:9] or None)]
        entries = search.find(moves := match["moves"].strip()).entries
        if not self.is_open_ended or not entries[1:]:
            return [each for each in entries if each.evidence is not Evidence.TWO_PEGS]
        # The moves end at the first word that is none.
        ends = (
            at
            for at, (a, b) in enumerate(pairwise(entries), 1)
            if words_in(moves[a.span[1] : b.span[0]])
        )
        return entries[: next(ends, None)]


@lru_cache(maxsize=16)
def _compile(lines: tuple[_Line, ...], peg_words: tuple[str, ...]) -> re.Pattern[str]:
    """It matches whole lines of a `folded` text, and has a group for each placeholder."""
    peg = "|".join([*map(re.escape, peg_words), r"[^\W\d_]"])
    patterns = (_line_pattern(line, peg) for line in lines)
    return re.compile("^(?=.)" + r"\n++".join(patterns) + "$", re.MULTILINE)


def _split(line: str) -> _Line:
    pieces, at = [""], 0
    for braces in _BRACES.finditer(line):
        pieces[-1] += line[at : braces.start()]
        if braces[1]:
            pieces += [braces[1], ""]
        else:
            pieces[-1] += braces[0][0]
        at = braces.end()
    pieces[-1] += line[at:]
    return tuple(pieces)


def _check(used: list[str]) -> None:
    for placeholder in used:
        if placeholder not in _PLACEHOLDERS:
            raise BadTemplate(
                f"'{quote(placeholder)}' is no placeholder. They are {', '.join(_PLACEHOLDERS)}. "
                "For a brace itself, write {{ or }}."
            )
        if placeholder != "{*}" and used.count(placeholder) > 1:
            raise BadTemplate(f"It has {placeholder} twice. Write {{*}} for what need not be read.")
    parts = [each for each in _PARTS if each in used]
    missing = [each for each in ("{from}", "{to}") if each not in used]
    if "{moves}" in used:
        if parts:
            raise BadTemplate(f"It has both {{moves}} and {parts[0]}. {_HOW_TO_WRITE}")
    elif not parts:
        raise BadTemplate(f"It has no placeholder for a move. {_HOW_TO_WRITE}")
    elif missing:
        raise BadTemplate(f"It has {parts[0]}, but no {' or '.join(missing)}. {_HOW_TO_WRITE}")


def _without_idle_stars(line: _Line) -> _Line:
    """Those that have no literal to stop at, because other text follows or `{moves}` ends it."""
    kept = [line[0]]
    for placeholder, literal in zip(line[1::2], line[2::2], strict=True):
        if placeholder == "{*}" and kept[-2:] in (["{moves}", ""], ["{moves}", " "]):
            kept[-1] = literal
        elif placeholder not in _PARTS and kept[-2:] == ["{*}", ""]:
            kept[-2:] = placeholder, literal
        else:
            kept += placeholder, literal
    return tuple(kept)


def _line_pattern(line: _Line, peg: str) -> str:
    pattern, is_sought = _literal_pattern(line[0]), False
    for at in range(1, len(line), 2):
        placeholder, literal = line[at : at + 2]
        following = literal or "".join(line[at + 2 : at + 3])
        if placeholder in _PARTS:
            part = _part_pattern(placeholder, following, peg) + _literal_pattern(literal)
            pattern += f"(?>.*?{_BOUNDARY}{part})" if is_sought else part
        elif literal or not following:
            text = _text_pattern(literal)
            pattern += f"(?P<moves>{text})" if placeholder == "{moves}" else text
            pattern += _literal_pattern(literal)
        # With no literal to look for, `{*}` runs up to the part that follows it.
        is_sought = placeholder == "{*}" and not literal
    return pattern


def _part_pattern(placeholder: str, following: str, peg: str) -> str:
    number = "[0-9]" if following in _PARTS else "[0-9]++"
    value = number if placeholder == "{block}" else f"(?>{peg}|-?{number})"
    return f"(?P<{placeholder[1:-1]}>{value})"


def _text_pattern(literal: str) -> str:
    """Any text up to the literal. ` - ` is not found in `2024-01`, if it stands anywhere as is."""
    if not literal.strip():
        return "[^ \n]*+" if literal else ".*+"
    loose = f".*?(?={_literal_pattern(literal)})"
    return f"(?>.*?(?={re.escape(literal)})|{loose})" if " " in literal else f"(?>{loose})"


def _literal_pattern(literal: str) -> str:
    """A space may be missing, unless that makes one word, or one number, of two."""
    pattern, before = "", ""
    for space, token in _TOKEN.findall(literal):
        if space and not (before and token):
            pattern += f"(?> |{_BOUNDARY})"  # What a placeholder brings is not known yet.
        else:
            pattern += " " if space and _WITHIN_A_WORD.match(before[-1] + token) else " ?+"
        pattern, before = pattern + re.escape(token), token
    return pattern

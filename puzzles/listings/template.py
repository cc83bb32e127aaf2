"""A template says how a text writes a move, as in `Mover el disco {block} de {from} a {to}`.

It becomes a regular expression that never goes back on a choice, so its time is linear.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from puzzles.errors import BadTemplate
from puzzles.text import folded, quote

_PARTS = ("{from}", "{to}", "{block}")
_PLACEHOLDERS = (*_PARTS, "{moves}", "{*}")
_HOW_TO_WRITE = "Write {from} and {to} where the pegs stand, or {moves} where whole moves do."
_BRACES = re.compile(r"\{\{|\}\}|(\{[^{}]*\}|[{}])")

# A letter of a script that parts its words with spaces. Chinese and Japanese do not.
_LETTER = r"[^\W\d_\u2e80-\U0010ffff]"
_TOKEN = re.compile(rf"( ?)({_LETTER}+|[0-9]+|\S|$)")
_BOUNDARY = rf"(?!(?<={_LETTER}){_LETTER}|(?<=[0-9])[0-9])"
# A space may be missing, unless that makes one word, or one number, of two.
_SPACE = rf"(?> |{_BOUNDARY})"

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

    def widened(self) -> "Template":
        return self.parse(f"{{*}}{self.text.strip()}{{*}}")

    def compile(self, peg_names: Sequence[str]) -> re.Pattern[str]:
        """It matches whole lines of a `folded` text, and has a group for each placeholder."""
        names = sorted(map(folded, peg_names), key=len, reverse=True)
        words = (re.escape(name) for name in names if not name.isdigit())
        return self._compile("|".join([*words, r"[^\W\d_]"]))

    def compile_for_any_name(self) -> re.Pattern[str]:
        return self._compile(r"\w++")

    def _compile(self, peg: str) -> re.Pattern[str]:
        lines = (_line_pattern(line, peg) for line in self.lines)
        return re.compile("^(?=.)" + r"\n++".join(lines) + "$", re.MULTILINE)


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
    pieces = (
        (_SPACE if space else " ?+") + re.escape(token) for space, token in _TOKEN.findall(literal)
    )
    return "".join(pieces)

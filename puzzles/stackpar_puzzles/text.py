"""Small helpers for reading what people type, and for quoting it back safely."""

import json
import re
import unicodedata
from collections.abc import Sequence
from typing import TypeGuard

# Python refuses to convert much longer digit strings.
INTEGER = r"[+-]?[0-9]{1,4000}"

LONGEST_WORDING = 200
"""No longer text is taken for a move in words, which bounds the work that any pattern does."""

_QUOTE_LENGTH = 64
_WORD = re.compile(r"[a-z]+|(?<![a-z0-9])-[0-9]+|[0-9]+|[^\s,:=|#*`_'\"\u2018-\u201d()\[\]{}]")
# An arrow with spaces around it holds one move together; all else ends at a separator.
_ENTRY = re.compile(rf"{INTEGER}\s*-?>\s*{INTEGER}(?![^\s,;])|[^\s,;]+")
_FULL_WIDTH = {0xFF01 + offset: ord("!") + offset for offset in range(94)}
# Normalising takes quadratic time in a run of combining marks, so it is done a stretch at a time.
_STRETCH = re.compile(r".{1,256}")
_SPACES = re.compile(r"[^\S\n]{2,}+|[^\S\n ]")


def normalised(text: str) -> str:
    """With one coding for each character, and no full-width forms."""
    if text.isascii():
        return text
    # NFKC would do both, but it makes some characters eighteen times as long.
    text = text.translate(_FULL_WIDTH)
    return _STRETCH.sub(lambda stretch: unicodedata.normalize("NFC", stretch[0]), text)


def folded(text: str) -> str:
    """The same lines, less what differs in letter case, spacing and the coding of a character."""
    text = _SPACES.sub(" ", normalised(text.casefold()))
    return text.replace(" \n", "\n").replace("\n ", "\n").strip(" ")


def split_sequence(text: str) -> list[str]:
    """The entries of a sequence that was written as one string."""
    return _ENTRY.findall(text)


def words_of(text: str) -> list[str]:
    """Words, numbers and signs in lower case, less quotes, brackets and the like around them."""
    return _WORD.findall(text.lower().rstrip(".,;! "))


def as_text(entry: object) -> str:
    """An entry that may be a move in words, on one line. It is empty if it cannot be one.

    A short list or object of plain values counts as the text that it prints as.
    """
    if isinstance(entry, dict | list | tuple):
        values = entry.values() if isinstance(entry, dict) else entry
        is_plain = 2 <= len(entry) <= 4 and all(map(_is_word_or_number, values))
        entry = str(entry) if is_plain else None
    if not isinstance(entry, str) or len(entry) > 2 * LONGEST_WORDING:
        return ""
    text = " ".join(entry.split())
    return text if len(text) <= LONGEST_WORDING else ""


def _is_word_or_number(value: object) -> bool:
    return is_integer(value) or (isinstance(value, str) and value.isalnum())


def is_integer(value: object) -> TypeGuard[int]:
    """Unlike `isinstance`, this does not take `True` for a number."""
    return type(value) is int


def printable(text: str) -> str:
    """With an escape for each character that a terminal would act on, or could not show."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def quote(entry: object) -> str:
    """An entry as it was sent, but short and printable. Anything but text appears as JSON."""
    text = entry if isinstance(entry, str) else json.dumps(entry, ensure_ascii=False)
    shown = printable(text[: _QUOTE_LENGTH + 1])
    return shown if len(shown) <= _QUOTE_LENGTH else shown[: _QUOTE_LENGTH - 1] + "…"


def count_of(number: int, noun: str) -> str:
    """`1 move`, `3 moves`."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(names: Sequence[str]) -> str:
    """`A, B and C`, of two names or more."""
    return f"{', '.join(names[:-1])} and {names[-1]}"

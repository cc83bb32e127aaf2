"""Small helpers for reading what people type, and for quoting it back safely."""

import json
import re
from typing import TypeGuard

# Python refuses to convert much longer digit strings.
INTEGER = r"[+-]?[0-9]{1,4000}"

_QUOTE_LENGTH = 64
# An arrow with spaces around it holds one move together; all else ends at a separator.
_ENTRY = re.compile(rf"{INTEGER}\s*-?>\s*{INTEGER}(?![^\s,;])|[^\s,;]+")


def split_sequence(text: str) -> list[str]:
    """The entries of a sequence that was written as one string."""
    return _ENTRY.findall(text)


def is_integer(value: object) -> TypeGuard[int]:
    """Unlike `isinstance`, this does not take `True` for a number."""
    return type(value) is int


def quote(entry: object) -> str:
    """An entry as it was sent, but short and printable. Anything but text appears as JSON."""
    text = entry if isinstance(entry, str) else json.dumps(entry, ensure_ascii=False)
    shown = "".join(
        character if character.isprintable() else ascii(character)[1:-1]
        for character in text[: _QUOTE_LENGTH + 1]
    )
    return shown if len(shown) <= _QUOTE_LENGTH else shown[: _QUOTE_LENGTH - 1] + "…"


def count_of(number: int, noun: str) -> str:
    """`1 move`, `3 moves`."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"

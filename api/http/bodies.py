"""Reading a body as JSON: lenient about how it was sent, strict about what it says."""

import json
import math
from collections import Counter
from typing import NoReturn

from models.problems import Refusal, invalid_field
from puzzles.text import quote

MAX_NESTING = 16
_MAX_DIGITS = 1000
_TOO_DEEP = f"JSON may be nested {MAX_NESTING} deep at most."


def check_media_type(headers: dict[str, str], body: bytes) -> None:
    """Any type will do from curl. But a page on any site can post a form without asking first."""
    if not body or "origin" not in headers:
        return
    media_type = headers.get("content-type", "").partition(";")[0].strip().lower()
    if media_type != "application/json" and not (
        media_type.startswith("application/") and media_type.endswith("+json")
    ):
        raise Refusal(
            "unsupported_media_type",
            f"With an Origin header, a body must be application/json, not '{quote(media_type)}'.",
        )


def parse_json(body: bytes) -> object:
    """None for a body that holds nothing."""
    try:
        text = body.decode().removeprefix("\ufeff")
        data = _DECODER.decode(text) if text.strip() else None
    except UnicodeDecodeError as error:
        _refuse(f"Byte {error.start} is not UTF-8. Send JSON in UTF-8.")
    except json.JSONDecodeError as error:
        _refuse(f"Not JSON: {error.msg} at line {error.lineno}, column {error.colno}.")
    except RecursionError:
        _refuse(_TOO_DEEP)
    if text.count("[") + text.count("{") > MAX_NESTING and _is_deeper(data, MAX_NESTING):
        _refuse(_TOO_DEEP)
    return data


def _refuse(detail: str) -> NoReturn:
    raise invalid_field("", detail)


def _is_deeper(data: object, levels: int) -> bool:
    if not isinstance(data, list | dict):
        return False
    items = data.values() if isinstance(data, dict) else data
    return levels == 0 or any(_is_deeper(item, levels - 1) for item in items)


def _read_object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        _refuse(f"'{quote(name)}' is given more than once. Send it once.")
    return fields


def _read_integer(digits: str) -> int:
    if len(digits) > _MAX_DIGITS:
        _refuse(f"{quote(digits)} is too large a number.")
    return int(digits)


def _read_fraction(text: str) -> int | float:
    """JSON has one kind of number, so 3.0 is the integer 3."""
    number = float(text)
    if not math.isfinite(number):
        _refuse(f"{quote(text)} is not a finite number.")
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


_DECODER = json.JSONDecoder(
    object_pairs_hook=_read_object,
    parse_int=_read_integer,
    parse_float=_read_fraction,
    parse_constant=_read_fraction,
)

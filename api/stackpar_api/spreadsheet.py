"""CSV that a spreadsheet opens rightly, and in which text stays text."""

import csv
import re
from collections.abc import Iterable
from decimal import Decimal
from io import StringIO
from typing import Literal

Separator = Literal["comma", "semicolon"]

BYTE_ORDER_MARK = "\ufeff"
"""Without it at the start, Excel does not take a file for UTF-8."""
_DELIMITERS = {"comma": ",", "semicolon": ";"}
# An East Asian spreadsheet also takes the full-width signs for the start of a formula.
_FORMULA = r"""(?=[ "\u3000]*[-=+@\uff0d\uff1d\uff0b\uff20])"""
# A spreadsheet that expects the other separator splits there, and heeds no quotes.
_BEFORE_A_FORMULA = {
    "comma": re.compile(rf"(?:^|(?<=[;\t\r\n])){_FORMULA}"),
    "semicolon": re.compile(rf"(?:^|(?<=[,;\t\r\n])){_FORMULA}"),
}


class _WithDecimalComma(float):
    """A spreadsheet that wants semicolons would read 0.875 as 875."""

    def __str__(self) -> str:
        return f"{Decimal(repr(self)):f}".replace(".", ",")


def csv_text(rows: Iterable[Iterable[object]], separator: Separator = "comma") -> str:
    text = StringIO()
    writer = csv.writer(text, delimiter=_DELIMITERS[separator], quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_cell(value, separator) for value in row] for row in rows)
    return text.getvalue()


def _cell(value: object, separator: Separator) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) and separator == "semicolon":
        return _WithDecimalComma(value)
    return _BEFORE_A_FORMULA[separator].sub("'", value) if isinstance(value, str) else value

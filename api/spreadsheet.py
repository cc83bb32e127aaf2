"""CSV that a spreadsheet opens rightly, and in which text stays text."""

import csv
import re
from collections.abc import Iterable
from io import StringIO

BYTE_ORDER_MARK = "\ufeff"
"""Without it at the start, Excel does not take a file for UTF-8."""
# Where Excel splits at semicolons, it heeds no quotes after a comma, so a cell may begin within.
_BEFORE_A_FORMULA = re.compile(r"""(?:^|(?<=[;\t\r\n]))(?=[ "]*[-=+@])""")


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    text = StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    return _BEFORE_A_FORMULA.sub("'", value) if isinstance(value, str) else value

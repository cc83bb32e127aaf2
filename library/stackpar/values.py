"""From what a Python program holds to what JSON can, which is all that the puzzles read."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from math import isnan
from typing import Any

from stackpar_puzzles.review.playing import MAX_MOVES

_PLAIN = {str, bool, type(None)}
_DEEPEST = 6
_MOST_BITS = 10_000  # Python refuses to print a much longer number.


def as_json(value: Any, depth: int = _DEEPEST) -> Any:
    """A data frame turns 2 into 2.0 and null into NaN, in a column that has gaps.

    What JSON has no form for becomes an object that names its type, and is no move.
    """
    kind = type(value)
    if kind in _PLAIN or (kind is int and value.bit_length() < _MOST_BITS):
        return value
    if depth and (kind is list or kind is tuple):
        return [as_json(each, depth - 1) for each in value]
    if depth and kind is dict:
        return {str(name): as_json(each, depth - 1) for name, each in value.items()}
    if isinstance(value, float):
        return int(value) if value.is_integer() else None if isnan(value) else float(value)
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, bytes | bytearray):
        return value.decode(errors="replace")
    if kind.__name__ == "NAType":  # The null of pandas.
        return None
    plainer = _plainer(value) if depth else value
    if type(plainer) is kind:
        return {"type": kind.__name__}
    return as_json(plainer, depth)


def _plainer(value: Any) -> Any:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Sequence | Iterator):
        return list(islice(value, MAX_MOVES + 1))
    # A pydantic model, and the arrays and numbers of NumPy, pandas or PyTorch.
    for method in ("model_dump", "tolist"):
        if hasattr(type(value), method):
            return getattr(value, method)()
    return value

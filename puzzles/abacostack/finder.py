"""Finding AbacoStack's moves among other text."""

import re
from collections.abc import Mapping, Sequence

from puzzles.abacostack.notation import FILLERS
from puzzles.listings.finder import Entry, Finder, Hit

_DIRECTION = "(?:[udlr]|up|down|left|right)"
# A number and a letter or two, but not `2nd`, `3x3`, `5s` or the end of `0.5d`.
_SHORT = re.compile(
    r"(?<![0-9])(?<![0-9][.])(?:(?<![a-z])|(?<=[0-9][udlr]))-?[0-9]{1,2}"
    r"(?:(?P<whole>[udlr])|(?!st|nd|rd|th|s\b|ms|x[0-9])[a-z]{1,2})(?![a-z])",
    re.IGNORECASE,
)
_SPACED = re.compile(
    rf"""(?<![\w.])(?P<position>[0-9]{{1,2}})(?:["']?[ ,;|]{{1,3}}(?:direction\W{{1,4}})?["']?)
         (?P<direction>{_DIRECTION})(?!\w)(?![ ,|]++[A-E.](?!\w))""",
    re.IGNORECASE | re.VERBOSE,
)
_OBJECT = re.compile(r"\{[^{}]*+\}")
_ATTEMPT = re.compile(
    rf"[0-9] (?:[a-z]|(?:up|down|left|right)[a-z]+)|{_DIRECTION} ?[0-9]", re.IGNORECASE
)


class AbacoStackFinder(Finder):
    words = frozenset(FILLERS)

    def search(self, text: str) -> list[Hit]:
        """Where a line has `1u`, its other words only explain that."""
        short = [
            Hit(*each.span(), Entry(each[0], (each[0].lower(),) if each["whole"] else ()), "short")
            for each in _SHORT.finditer(text)
        ]
        if any(hit.entry.parts for hit in short):
            return short
        objects = (
            Hit(*each.span(), self.entry_of(each[0]), "object") for each in _OBJECT.finditer(text)
        )
        if hits := [hit for hit in objects if hit.entry.parts]:
            return hits
        if hits := [
            Hit(*each.span(), self.entry_in_parts(each[0], each.groupdict()), "spaced")
            for each in _SPACED.finditer(text)
        ]:
            return hits
        if _ATTEMPT.fullmatch(text):
            return [Hit(0, len(text), Entry(text), "spaced")]
        return short if len(short) == 1 and short[0].start == 0 else []

    def columns(self, names: Sequence[str]) -> dict[str, int] | None:
        places = {name.lower(): at for at, name in enumerate(names)}
        columns = {name: places[name] for name in ("position", "direction") if name in places}
        return columns if len(columns) == 2 else None

    def entry_in_parts(self, text: str, parts: Mapping[str, str]) -> Entry:
        position = parts["position"].removesuffix(".0")
        return self.entry_of(f"{position} {parts['direction']}")._replace(text=text)

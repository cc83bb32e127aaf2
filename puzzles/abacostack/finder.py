"""Finding AbacoStack's moves among other text."""

import re
from types import MappingProxyType

from puzzles.abacostack.notation import FILLERS
from puzzles.listings.finder import Entry, Finder

_DIRECTION = "(?:[udlr]|up|down|left|right)"
_FORMS = {
    # A number and a letter or two, but not `2nd`, `3x3`, `5s` or the end of `0.5d`.
    "short": r"""(?<![0-9]) (?<![0-9][.]) (?: (?<![a-z]) | (?<=[0-9][udlr]) )
                 -?[0-9]{1,2} (?!st|nd|rd|th|s\b|ms|x[0-9]) [a-z]{1,2} (?![a-z])""",
    "object": r"\{ [^{}]{,80}? direction [^{}]*+ \}",
    # Not `1 D A`, which draws a stack.
    "spaced": rf"""(?<![\w.]) [0-9]{{1,2}} ["']? [ ,]{{1,3}} (?:direction\W{{1,4}})? ["']?
                   {_DIRECTION} \b (?![ ,|]++[A-E.](?!\w))""",
    "spoilt": rf"^(?: [0-9][ ](?:[a-z]|{_DIRECTION}[a-z]) | {_DIRECTION}[ ]?[0-9] )$",
}
_PATTERNS = {form: re.compile(each, re.IGNORECASE | re.VERBOSE) for form, each in _FORMS.items()}


class AbacoStackFinder(Finder):
    words = frozenset(FILLERS)
    columns = MappingProxyType({"position": ["position"], "direction": ["direction"]})

    def search(self, text: str) -> list[Entry]:
        """In the first form that gives a move, since beside `1u` other words only explain it."""
        garbled = []
        for form, pattern in _PATTERNS.items():
            found = [
                self.entry_of(each[0])._replace(form=form, span=each.span())
                for each in pattern.finditer(text.replace("|", ",").replace(";", ","))
            ]
            if any(entry.parts for entry in found):
                return found
            garbled += [entry for entry in found if entry.span[0] == 0]
        return garbled[:1]

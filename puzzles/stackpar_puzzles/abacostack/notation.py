"""AbacoStack's moves and boards as text, alone or among other text."""

import re
from types import MappingProxyType

from stackpar_puzzles.abacostack.rules import EMPTY, Board, Move
from stackpar_puzzles.errors import MalformedMove
from stackpar_puzzles.listings.finder import Entry, Finder
from stackpar_puzzles.text import INTEGER, as_text, is_integer, quote, words_of

_MOVE = re.compile(rf"({INTEGER})([udlrUDLR])")
_DIRECTIONS = {
    name: word[0] for word in ("up", "down", "left", "right") for name in (word, word[0])
}
FILLERS = {
    *("move", "moving", "moved", "slide", "lift", "drop"),
    *("the", "top", "bead", "at", "in", "from", "to", "stack", "position", "direction", "-"),
}
_NUMBER = re.compile(INTEGER)


def read_move(entry: object) -> Move:
    """Read `1u`, `1 up`, `[1, "u"]`, `Move stack 1 up` or `{"position": 1, "direction": "u"}`."""
    if isinstance(entry, str):
        if match := _MOVE.fullmatch(entry.strip()):
            return Move(int(match[1]), match[2].lower())
    elif isinstance(entry, dict) and entry.keys() == {"position", "direction"}:
        direction = _DIRECTIONS.get(str(entry["direction"]).strip().lower())
        if direction and is_integer(entry["position"]):
            return Move(entry["position"], direction)
    if move := _read_words(words_of(as_text(entry))):
        return move
    raise MalformedMove(
        f"'{quote(entry)}' is not a move. Write a position and one of u, d, l or r, "
        'as in "1u" or {"position": 1, "direction": "up"}.'
    )


def _read_words(words: list[str]) -> Move | None:
    telling = [word for word in words if word not in FILLERS]
    if words[:1] == ["direction"]:  # An object, printed with its keys sorted.
        telling.reverse()
    match telling:
        case [position, direction] if _NUMBER.fullmatch(position) and direction in _DIRECTIONS:
            return Move(int(position), _DIRECTIONS[direction])
    return None


def card_code(card: Board) -> str:
    """The stacks from left to right, each top to bottom: `ABC-ACB-CAB`."""
    return "-".join(card.stacks)


def encode(board: Board) -> str:
    """The top row, then the stacks: `A.B../AA-BB-CCC`."""
    return f"{board.top_row}/{card_code(board)}"


def decode(text: str) -> Board:
    top_row, code = text.split("/")
    stacks = tuple(code.split("-"))
    beads = len(top_row) - top_row.count(EMPTY) + sum(map(len, stacks))
    return Board(top_row, stacks, depth=beads // len(stacks))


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

    @staticmethod
    def stand_in_for(start: Board, goal: Board) -> tuple[None, None]:
        return None, None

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

"""Cards as people write them. A form that could mean rows or stacks is refused, never guessed."""

import re
from collections.abc import Sequence
from statistics import mode

from stackpar_puzzles.abacostack.rules import COLOURS, SIZES, Board, Size, full_board, wrong_beads
from stackpar_puzzles.errors import InvalidCard
from stackpar_puzzles.text import quote

_LONGEST_CARD = 1000
_LETTERS = "[A-Za-z]+"
_GAP = r"[^\S\n\r\v\f\x1c-\x1e\x85\u2028\u2029]"  # White space that stays on its line.
_SPACED_LETTERS = rf"[A-Za-z](?:{_GAP}+[A-Za-z])+"

_CODE = re.compile(rf"{_LETTERS}(?:-{_LETTERS})+")
_BARRED_STACKS = re.compile(rf"(?:\|{_LETTERS}\|{_GAP}*)+")
_LETTER_BY_LETTER = re.compile(_SPACED_LETTERS)
_DRAWN_ROWS = re.compile(rf"(?:\|{_GAP}*{_SPACED_LETTERS}{_GAP}*\|\s*)+")
_SHOW_THE_CODE = (
    "Write the code: the stacks from left to right, each top to bottom, as in ABC-ACB-CAB."
)

WrittenCard = str | Sequence[str | Sequence[str]]


def read_card(written: WrittenCard) -> Board:
    """The goal that a card describes. Raises `InvalidCard`."""
    stacks = _stacks_of_text(written) if isinstance(written, str) else _stacks_of_list(written)
    if not stacks:
        raise InvalidCard(
            f"'{quote(written)}' is not a known form of card, or could mean either rows or stacks. "
            + _SHOW_THE_CODE
        )
    return _checked_card([stack.upper() for stack in stacks])


def _stacks_of_text(text: str) -> list[str] | None:
    text = text.strip()
    if len(text) > _LONGEST_CARD:
        return None
    if _CODE.fullmatch(text) or _BARRED_STACKS.fullmatch(text):
        return re.findall(_LETTERS, text)
    if _LETTER_BY_LETTER.fullmatch(text):
        return _cut_into_stacks("".join(text.split()).upper())
    if _DRAWN_ROWS.fullmatch(text):
        return _stacks_of_rows([row.split() for row in text.split("|")[1::2]])
    return None


def _stacks_of_list(items: Sequence[str | Sequence[str]]) -> list[str] | None:
    if all(isinstance(item, str) and _DRAWN_ROWS.fullmatch(item.strip()) for item in items):
        return _stacks_of_text("\n".join(map(str, items)))
    stacks = [item.strip() if isinstance(item, str) else _join_letters(item) for item in items]
    return stacks if all(re.fullmatch(_LETTERS, stack) for stack in stacks) else None


def _join_letters(letters: Sequence[str]) -> str:
    beads = [letter.strip() for letter in letters]
    return "".join(beads) if all(len(bead) == 1 for bead in beads) else ""


def _stacks_of_rows(rows: list[list[str]]) -> list[str]:
    if len({len(row) for row in rows}) > 1:
        lengths = quote([len(row) for row in rows])
        raise InvalidCard(f"The rows of a card are equally long, but these hold {lengths} beads.")
    return ["".join(column) for column in zip(*rows, strict=True)]


def _cut_into_stacks(beads: str) -> list[str]:
    """There are as many stacks as colours."""
    colours = len(set(beads))
    depth, left_over = divmod(len(beads), colours)
    if left_over:
        found = ", ".join(f"{colour} has {beads.count(colour)}" for colour in sorted(set(beads)))
        raise InvalidCard(f"A card has equally many beads of each colour, but {found}.")
    return [beads[start : start + depth] for start in range(0, len(beads), depth)]


def _checked_card(stacks: list[str]) -> Board:
    depth, left_over = divmod(sum(map(len, stacks)), len(stacks))
    size = Size(len(stacks), mode(map(len, stacks)) if left_over else depth)
    if size not in SIZES:
        raise InvalidCard(
            f"A card has 2 to {len(COLOURS)} stacks of 2 to 4 beads; "
            f"this has {size.stacks} of {size.depth}. {_SHOW_THE_CODE}"
        )
    if problem := wrong_beads("".join(stacks), size):
        raise InvalidCard(f"A {size} card {problem}.")
    if any(len(stack) != size.depth for stack in stacks):
        lengths = [len(stack) for stack in stacks]
        raise InvalidCard(f"Every stack of a card is full, but these hold {lengths} beads.")
    return full_board(stacks)

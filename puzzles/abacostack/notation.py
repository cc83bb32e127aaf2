"""AbacoStack's moves and boards as text."""

import re

from puzzles.abacostack.rules import EMPTY, Board, Move
from puzzles.errors import MalformedMove
from puzzles.text import INTEGER, is_integer, quote

_MOVE = re.compile(rf"({INTEGER})([udlrUDLR])")
_DIRECTIONS = {
    name: word[0] for word in ("up", "down", "left", "right") for name in (word, word[0])
}


def read_move(entry: object) -> Move:
    """Read `1u`, `1U`, or `{"position": 1, "direction": "u"}`, where `"up"` will do too."""
    if isinstance(entry, str):
        if match := _MOVE.fullmatch(entry.strip()):
            return Move(int(match[1]), match[2].lower())
    elif isinstance(entry, dict) and entry.keys() == {"position", "direction"}:
        direction = _DIRECTIONS.get(str(entry["direction"]).strip().lower())
        if direction and is_integer(entry["position"]):
            return Move(entry["position"], direction)
    raise MalformedMove(
        f"'{quote(entry)}' is not a move. Write a position and one of u, d, l or r, "
        'as in "1u" or {"position": 1, "direction": "up"}.'
    )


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

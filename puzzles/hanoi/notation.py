"""Hanoi's moves and boards as text."""

import re

from puzzles.errors import MalformedMove
from puzzles.hanoi.rules import PEGS, Board, Move, count_blocks
from puzzles.text import INTEGER, is_integer, quote

_WITH_ARROW = re.compile(rf"({INTEGER})\s*-?>\s*({INTEGER})")
_TWO_DIGITS = re.compile(r"([0-9])-?([0-9])")


def read_move(entry: object) -> Move:
    """Read `0>2`, `0->2`, `0 > 2`, `02`, `0-2` or `{"from": 0, "to": 2}`."""
    if isinstance(entry, str):
        text = entry.strip()
        if match := _WITH_ARROW.fullmatch(text) or _TWO_DIGITS.fullmatch(text):
            return Move(int(match[1]), int(match[2]))
    elif isinstance(entry, dict) and entry.keys() == {"from", "to"}:
        source, target = entry["from"], entry["to"]
        if is_integer(source) and is_integer(target):
            return Move(source, target)
    raise MalformedMove(
        f"'{quote(entry)}' is not a move. Name the peg to take from and the peg to put on, "
        'as in "0>2" or {"from": 0, "to": 2}.'
    )


def pegs_by_block(board: Board) -> dict[int, int]:
    """The peg that each block is on."""
    return {block: peg for peg in PEGS for block in board[peg]}


def encode(board: Board) -> str:
    """Each block's peg, smallest block first: `[[2,3],[],[1]]` is `200`."""
    pegs = pegs_by_block(board)
    return "".join(str(pegs[block]) for block in range(1, count_blocks(board) + 1))


def decode(text: str) -> Board:
    pegs: list[list[int]] = [[], [], []]
    for block, peg in enumerate(text, start=1):
        pegs[int(peg)].append(block)
    return tuple(map(tuple, pegs))

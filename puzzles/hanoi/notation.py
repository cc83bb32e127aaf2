"""Hanoi's moves and boards as text."""

import re
from collections.abc import Sequence

from puzzles.errors import GarbledMove, MalformedMove
from puzzles.hanoi.rules import PEGS, AnyMove, Board, Move, WrittenMove, count_blocks
from puzzles.hanoi.wording import Wording, fault_in, read_wording
from puzzles.text import INTEGER, as_text, is_integer, quote

_CANONICAL = {str(move): move for move in (Move(a, b) for a in PEGS for b in PEGS)}
_WITH_ARROW = re.compile(rf"({INTEGER})\s*-?>\s*({INTEGER})")
_HOW_TO_WRITE = (
    'Name the peg to take from and the peg to put on, as in "0>2" or {"from": 0, "to": 2}.'
)


def read_move(entry: object, first_peg: int = 0) -> AnyMove:
    """Read `0>2`, `{"from": 0, "to": 2}`, `[0, 2]`, `[1, 0, 2]`, or any form of `wording.py`."""
    if not first_peg and isinstance(entry, str) and entry in _CANONICAL:
        return _CANONICAL[entry]
    wording = _wording_of(entry)
    if wording is None:
        fault = fault_in(as_text(entry))
        error = GarbledMove if fault else MalformedMove
        raise error(f"'{quote(entry)}' is not a move. {fault or _HOW_TO_WRITE}")
    source, target, block, in_letters = wording
    if in_letters:
        return WrittenMove(source, target, block, "ABC")
    if first_peg:
        return WrittenMove(source - 1, target - 1, block, "123")
    return Move(source, target) if block is None else WrittenMove(source, target, block)


def _wording_of(entry: object) -> Wording | None:
    if isinstance(entry, str):
        if pegs := _WITH_ARROW.fullmatch(entry.strip()):
            return Wording(int(pegs[1]), int(pegs[2]))
    elif isinstance(entry, dict):
        if entry.keys() == {"from", "to"} and all(map(is_integer, entry.values())):
            return Wording(entry["from"], entry["to"])
    elif isinstance(entry, list) and len(entry) in (2, 3) and all(map(is_integer, entry)):
        *block, source, target = entry
        return Wording(source, target, *block)
    return read_wording(as_text(entry))


def numbering_advice(entries: Sequence[object]) -> str | None:
    """The numbering is never guessed, but a refusal can point to it."""
    names_peg_3 = False
    for wording in map(_wording_of, entries):
        if wording and not wording.in_letters:
            pegs = (wording.source, wording.target)
            if 0 in pegs:
                return None
            names_peg_3 = names_peg_3 or 3 in pegs
    if not names_peg_3:
        return None
    return "These moves name peg 3 and never peg 0. To count pegs from 1, set first_peg to 1."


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

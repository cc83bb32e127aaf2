"""Hanoi's moves and boards as text."""

import re
from collections.abc import Sequence

from puzzles.errors import GarbledMove, MalformedMove
from puzzles.hanoi.rules import PEGS, AnyMove, Board, Move, WrittenMove, count_blocks
from puzzles.hanoi.wording import LETTERS, NAME_THE_PEGS, Wording, as_peg, fault_in, read_wording
from puzzles.text import INTEGER, MoveInParts, as_text, is_integer, quote

_CANONICAL = {str(move): move for move in (Move(a, b) for a in PEGS for b in PEGS)}
_WITH_ARROW = re.compile(rf"({INTEGER})\s*-?>\s*({INTEGER})")
_HOW_TO_WRITE = (
    'Name the peg to take from and the peg to put on, as in "0>2" or {"from": 0, "to": 2}.'
)


def read_move(entry: object, first_peg: int = 0) -> AnyMove:
    """Read `0>2`, `{"from": 0, "to": 2}`, `[0, 2]`, `[1, 0, 2]`, or any form of `wording.py`."""
    if not first_peg and isinstance(entry, str) and entry in _CANONICAL:
        return _CANONICAL[entry]
    match wording_of(entry):
        case (int(source), int(target), block) if first_peg:
            return WrittenMove(source - 1, target - 1, block, "123")
        case (int(source), int(target), block):
            return Move(source, target) if block is None else WrittenMove(source, target, block)
        case (str(source), str(target), block) if source in LETTERS and target in LETTERS:
            return WrittenMove(LETTERS[source], LETTERS[target], block, "ABC")
    fault = NAME_THE_PEGS + "." if isinstance(entry, MoveInParts) else fault_in(as_text(entry))
    error = GarbledMove if fault else MalformedMove
    raise error(f"'{quote(entry)}' is not a move. {fault or _HOW_TO_WRITE}")


def wording_of(entry: object) -> Wording | None:
    if isinstance(entry, str):
        if pegs := _WITH_ARROW.fullmatch(entry.strip()):
            return Wording(int(pegs[1]), int(pegs[2]))
    elif isinstance(entry, MoveInParts):
        block = None if entry.block is None else as_peg(entry.block)
        pegs_written = as_peg(entry.source), as_peg(entry.target)
        return None if isinstance(block, str) else Wording(*pegs_written, block)
    elif isinstance(entry, dict):
        if entry.keys() == {"from", "to"} and all(map(is_integer, entry.values())):
            return Wording(entry["from"], entry["to"])
    elif isinstance(entry, list) and len(entry) in (2, 3) and all(map(is_integer, entry)):
        *block_if_any, source, target = entry
        return Wording(source, target, *block_if_any)
    return read_wording(as_text(entry))


def numbering_advice(entries: Sequence[object]) -> str | None:
    """The numbering is never guessed, but a refusal can point to it."""
    names_peg_3 = False
    for wording in filter(None, map(wording_of, entries)):
        pegs = (wording.source, wording.target)
        if all(map(is_integer, pegs)):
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

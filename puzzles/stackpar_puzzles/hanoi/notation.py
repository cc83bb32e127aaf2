"""Hanoi's moves and boards as text."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations

from stackpar_puzzles.errors import MalformedMove
from stackpar_puzzles.hanoi.rules import (
    BLOCKS_BY_PEGS,
    DEFAULT_PEGS,
    AnyMove,
    Board,
    Move,
    WrittenMove,
    count_blocks,
)
from stackpar_puzzles.hanoi.wording import LETTERS, Wording, letters_on, name_the_pegs, read_wording
from stackpar_puzzles.text import INTEGER, as_text, is_integer, listed, quote

_CANONICAL = {str(Move(*pair)): Move(*pair) for pair in permutations(range(max(BLOCKS_BY_PEGS)), 2)}
_WITH_ARROW = re.compile(rf"({INTEGER})\s*-?>\s*({INTEGER})")
_HOW_TO_WRITE = (
    "Name the peg to take from and the peg to put on, either by numbers or as {}, "
    'as in "0>2" or {{"from": 0, "to": 2}}.'
)


def read_move(entry: object, first_peg: int = 0, pegs: int = DEFAULT_PEGS) -> AnyMove:
    """Read `0>2`, `{"from": 0, "to": 2}`, `[0, 2]`, `[1, 0, 2]`, or any form of `wording.py`."""
    if not first_peg and isinstance(entry, str) and entry in _CANONICAL:
        return _CANONICAL[entry]
    letters = letters_on(pegs)
    match _wording_of(entry, pegs):
        case (int(source), int(target), block) if first_peg:
            return WrittenMove(source - 1, target - 1, block, "123")
        case (int(source), int(target), block):
            return Move(source, target) if block is None else WrittenMove(source, target, block)
        case (str(source), str(target), block) if source in letters and target in letters:
            return WrittenMove(letters[source], letters[target], block, "ABC")
        case (source, target, _) if {source, target} & (LETTERS.keys() - letters.keys()):
            how = f"{pegs} pegs have no left, middle or right. {name_the_pegs(pegs)}."
        case _:
            how = _HOW_TO_WRITE.format(listed("ABCDE"[:pegs]))
    raise MalformedMove(f"'{quote(entry)}' is not a move. {how}")


def _wording_of(entry: object, pegs: int = DEFAULT_PEGS) -> Wording | None:
    if isinstance(entry, str):
        if pair := _WITH_ARROW.fullmatch(entry.strip()):
            return Wording(int(pair[1]), int(pair[2]))
    elif isinstance(entry, dict):
        if entry.keys() == {"from", "to"} and all(map(is_integer, entry.values())):
            return Wording(entry["from"], entry["to"])
    elif isinstance(entry, list) and len(entry) in (2, 3) and all(map(is_integer, entry)):
        *block_if_any, source, target = entry
        return Wording(source, target, *block_if_any)
    return read_wording(as_text(entry), pegs)


def numbering_advice(entries: Sequence[object], pegs: int = DEFAULT_PEGS) -> str | None:
    """A game never guesses the numbering, but a refusal can point to it."""
    names_one_more = False
    for wording in filter(None, map(_wording_of, entries)):
        named = (wording.source, wording.target)
        if all(map(is_integer, named)):
            if 0 in named:
                return None
            names_one_more = names_one_more or pegs in named
    if not names_one_more:
        return None
    return f"These moves name peg {pegs} and never peg 0. To count pegs from 1, set first_peg to 1."


def pegs_by_block(board: Board) -> dict[int, int]:
    """The peg that each block is on."""
    return {block: peg for peg, blocks in enumerate(board) for block in blocks}


def encode(board: Board) -> str:
    """Each block's peg, smallest block first: `[[2,3],[],[1]]` is `200`, or `4:200` on 4 pegs."""
    pegs = pegs_by_block(board)
    digits = "".join(str(pegs[block]) for block in range(1, count_blocks(board) + 1))
    return digits if len(board) == DEFAULT_PEGS else f"{len(board)}:{digits}"


@lru_cache(maxsize=1024)  # A turn asks for its goal several times.
def decode(text: str) -> Board:
    peg_count, _, digits = text.rpartition(":")
    pegs: list[list[int]] = [[] for _ in range(int(peg_count or DEFAULT_PEGS))]
    for block, peg in enumerate(digits, start=1):
        pegs[int(peg)].append(block)
    return tuple(map(tuple, pegs))

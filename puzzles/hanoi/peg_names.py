"""Moves whose writer has names of their own for the pegs, such as `src`, `aux` and `dst`."""

import re
from dataclasses import replace
from functools import lru_cache
from typing import Any

from puzzles.errors import GarbledMove, MalformedMove
from puzzles.hanoi.notation import wording_of
from puzzles.hanoi.rules import WrittenMove
from puzzles.hanoi.wording import STAND_INS, as_peg, fault_in
from puzzles.text import LONGEST_WORDING, MoveInParts, as_text, folded, listed, quote

_HALF_NAMED = re.compile(rf"[{STAND_INS}] ?(?:-*>|→) ?\w*|\w+ ?(?:-*>|→) ?[{STAND_INS}]")


def read_move(names: tuple[str, ...], entry: object) -> WrittenMove:
    """Any wording is read as ever, once each name has been swapped for a stand-in."""
    table = _table_of(names)
    plain = table.with_stand_ins(entry)
    wording = wording_of(plain)
    pegs = [table.pegs.get(peg) for peg in wording[:2]] if wording else []
    match pegs:
        case [int(source), int(target)] if wording:
            return WrittenMove(source, target, wording.block, names)
    text = as_text(plain)
    # A count or a board may read as a move by number, but here numbers name no pegs.
    is_numbers = pegs == [None, None] and not re.search(r"[^\W\d]|[>→]", text)
    is_meant = not is_numbers and (wording or fault_in(text) or _HALF_NAMED.fullmatch(text))
    error = GarbledMove if is_meant or isinstance(entry, MoveInParts) else MalformedMove
    every_name = listed([quote(name) for name in names])
    raise error(f"'{quote(entry)}' is not a move. Name two of the pegs {every_name}.")


class _Table:
    def __init__(self, names: tuple[str, ...]) -> None:
        plain = [folded(name) for name in names]
        # Numbers and the letters A to C are pegs already, and may also be a block or a word.
        self._stand_ins = {
            name: stand_in
            for name, stand_in in zip(plain, STAND_INS, strict=False)
            if not re.fullmatch("[0-9]+|[abc]", name)
        }
        self.pegs = {as_peg(self._stand_ins.get(name, name)): at for at, name in enumerate(plain)}
        longest_first = sorted(self._stand_ins, key=len, reverse=True)
        self._name = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")

    def with_stand_ins(self, entry: object) -> object:
        if isinstance(entry, MoveInParts):
            return replace(entry, source=self._swap(entry.source), target=self._swap(entry.target))
        if isinstance(entry, list) and len(entry) <= 4:
            return [self._swap(value) for value in entry]
        if isinstance(entry, dict) and len(entry) <= 4:
            return {key: self._swap(value) for key, value in entry.items()}
        return self._swap(entry)

    def _swap(self, text: Any) -> Any:
        if not isinstance(text, str) or len(text) > 2 * LONGEST_WORDING or not self._stand_ins:
            return text
        text = folded(text)
        if len(text) == 2 and text not in self._stand_ins:  # `XZ`, as one writes `AC`.
            return "".join(self._stand_ins.get(letter, letter) for letter in text)
        return self._name.sub(lambda name: self._stand_ins[name[0]], text)


_table_of = lru_cache(maxsize=16)(_Table)

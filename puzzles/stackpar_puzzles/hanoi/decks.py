"""The boards of one size, to deal tasks from. The goal is always the last peg."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from stackpar_puzzles.hanoi import tables
from stackpar_puzzles.hanoi.more_pegs import board_at, tower_par
from stackpar_puzzles.hanoi.notation import decode
from stackpar_puzzles.hanoi.rules import DEFAULT_PEGS, DEFAULT_TARGET_PEG, PEGS, Board, create_board
from stackpar_puzzles.puzzle import Method
from stackpar_puzzles.review.playing import MAX_MOVES
from stackpar_puzzles.tasks import Deck

if TYPE_CHECKING:
    from stackpar_puzzles.hanoi.table_search import Census


def deck_of(blocks: int, pegs: int) -> Deck[Board]:
    return _FormulaDeck(blocks) if pegs == DEFAULT_PEGS else _TableDeck(blocks, pegs)


@dataclass(frozen=True)
class _FormulaDeck:
    """Each 1 in a par's binary digits is a block that is misplaced, on one of two pegs."""

    blocks: int
    table_seconds = 0.0

    @property
    def name(self) -> str:
        return f"hanoi {self.blocks} on {DEFAULT_PEGS}"

    def counts(self, _stop: Callable[[], bool], /) -> dict[int, int]:
        highest = min(tower_par(self.blocks, DEFAULT_PEGS), MAX_MOVES)
        return {par: 1 << par.bit_count() for par in range(1, highest + 1)}

    def ends_at(self, par: int, indexes: list[int]) -> list[tuple[Board, Board]]:
        goal = create_board(self.blocks, DEFAULT_TARGET_PEG)
        return [(self._board_at(par, index), goal) for index in indexes]

    def _board_at(self, par: int, index: int) -> Board:
        digits, target = "", DEFAULT_TARGET_PEG
        for block in reversed(range(self.blocks)):
            peg = target
            if par >> block & 1:
                index, side = divmod(index, 2)
                peg = (target + 1 + side) % DEFAULT_PEGS
                target = sum(PEGS) - peg - target  # The smaller blocks must be out of its way.
            digits = f"{peg}{digits}"
        return decode(digits)


@dataclass(frozen=True)
class _TableDeck:
    """In the order of the table."""

    blocks: int
    pegs: int
    table_seconds = Method.TABLE.table_seconds

    @property
    def name(self) -> str:
        return f"hanoi {self.blocks} on {self.pegs}"

    def counts(self, stop: Callable[[], bool], /) -> dict[int, int]:
        tables.distances(self.pegs, self.blocks, stop)  # Here its making can be stopped.
        return _census(self.pegs, self.blocks).counts

    def ends_at(self, par: int, indexes: list[int]) -> list[tuple[Board, Board]]:
        target, census = self.pegs - 1, _census(self.pegs, self.blocks)
        goal = create_board(self.blocks, target, self.pegs)
        ranks = (census.rank_at(par, index) for index in indexes)
        return [(board_at(rank, self.blocks, self.pegs, target), goal) for rank in ranks]


@lru_cache(maxsize=2)
def _census(pegs: int, blocks: int) -> "Census":
    from stackpar_puzzles.hanoi.table_search import Census

    return Census(memoryview(tables.distances(pegs, blocks))[: pegs**blocks])

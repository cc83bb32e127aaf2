"""The cards of one size, to deal tasks from."""

from collections.abc import Callable
from dataclasses import dataclass

from puzzles.abacostack.par_tables import (
    TABLED_SIZES,
    card_at,
    cards_by_par,
    count_cards,
    ranks_with_par,
)
from puzzles.abacostack.rules import Board, Size, start_board


@dataclass(frozen=True)
class CardDeck:
    """A `Deck`, in the alphabetical order of the codes."""

    size: Size
    table_seconds = 0.0

    @property
    def name(self) -> str:
        return f"abacostack {self.size}"

    def counts(self, _stop: Callable[[], bool], /) -> dict[int, int]:
        if self.size in TABLED_SIZES:
            return cards_by_par(self.size)
        return {0: count_cards(self.size) - 1}

    def ends_at(self, par: int, indexes: list[int]) -> list[tuple[Board, Board]]:
        if self.size in TABLED_SIZES:
            ranks = [ranks_with_par(self.size, par)[index] for index in indexes]
        else:
            ranks = [index + 1 for index in indexes]  # The first card is the start itself.
        return [(start_board(self.size), card_at(self.size, rank)) for rank in ranks]

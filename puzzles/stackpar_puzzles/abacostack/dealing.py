"""Dealing cards from seeds.

A seed must give the same card on every platform and in every release, so all chance comes from
SHA-256, and nothing here may change the numbers that are drawn or how they are used.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from stackpar_puzzles.abacostack.difficulty import Difficulty, changed_layers, layer_band, par_band
from stackpar_puzzles.abacostack.par_tables import (
    TABLED_SIZES,
    card_at,
    cards_by_par,
    count_cards,
    ranks_with_par,
    table,
)
from stackpar_puzzles.abacostack.rules import (
    COLOURS,
    Board,
    Size,
    check_reachable,
    full_board,
    start_board,
)
from stackpar_puzzles.errors import AlreadySolved

# With even two cards to choose from, all of these tries giving the same one is out of the question.
_TRIES_FOR_ANOTHER_CARD = 64


class Deal(NamedTuple):
    """What a game's card was asked to be. Without a seed, the caller brings a random one."""

    size: Size
    difficulty: Difficulty | None = None
    seed: int | str | None = None
    par: int | None = None

    def card(self, fallback_seed: str) -> Board:
        return deal(self.size, self.difficulty, self._seed_or(fallback_seed), self.par)

    def after(self, card: Board, fallback_seed: str) -> tuple["Deal", Board]:
        """The next game's deal and card. A seed leads to a next seed, so friends stay alike."""
        another, seed = deal_another(card, self.difficulty, self._seed_or(fallback_seed), self.par)
        return self if self.seed is None else self._replace(seed=seed), another

    @property
    def choices(self) -> int:
        """How many different cards other fallback seeds can give."""
        if self.seed is not None:
            return 1
        if self.size in TABLED_SIZES:
            pars = par_band(self.size, self.difficulty) if self.par is None else [self.par]
            return sum(cards_by_par(self.size).get(par, 0) for par in pars)
        layers, stacks = layer_band(self.size, self.difficulty), self.size.stacks
        return count_cards(Size(stacks, layers[-1])) - count_cards(Size(stacks, layers[0] - 1))

    def _seed_or(self, fallback_seed: str) -> str:
        return fallback_seed if self.seed is None else str(self.seed)


def check_playable(card: Board) -> None:
    """For a card that was given and not dealt. Raises `GoalImpossible` or `AlreadySolved`."""
    start = start_board(card.size)
    check_reachable(start, card)
    if card == start:
        raise AlreadySolved("This card is the start itself. Choose one that differs from it.")


def deal(size: Size, difficulty: Difficulty | None, seed: str, par: int | None = None) -> Board:
    """A card, uniform among those of the difficulty or par that can be solved, the start aside."""
    if par is not None:
        ranks = ranks_with_par(size, par)
        return card_at(size, ranks[_hash(f"{size}:par {par}:{seed}") % len(ranks)])
    draws = (_hash(f"{size}:{difficulty or 'any'}:{draw}:{seed}") for draw in count())
    if size in TABLED_SIZES:
        return _pick_from_table(size, par_band(size, difficulty), draws)
    layers = layer_band(size, difficulty)
    cards = (_shuffle_top(size, layers[-1], draw) for draw in draws)
    return next(card for card in cards if changed_layers(card) in layers)


def deal_another(
    card: Board, difficulty: Difficulty | None, seed: str, par: int | None = None
) -> tuple[Board, str]:
    """A different card like `card` where there is one, and the next seed, which deals it."""
    for _ in range(_TRIES_FOR_ANOTHER_CARD):
        seed = f"{_hash(f'next:{seed}'):064x}"[:16]
        if (another := deal(card.size, difficulty, seed, par)) != card:
            break
    return another, seed


def daily_seed(day: date) -> str:
    return f"daily:{day.isoformat()}"


def _hash(text: str) -> int:
    """A number so large that its remainders are as good as uniform."""
    return int.from_bytes(sha256(text.encode()).digest())


def _pick_from_table(size: Size, pars: range, draws: Iterator[int]) -> Board:
    ranks = (draw % len(table(size)) for draw in draws)
    return card_at(size, next(rank for rank in ranks if table(size)[rank] in pars))


def _shuffle_top(size: Size, layers: int, draw: int) -> Board:
    colours = COLOURS[: size.stacks]
    loose = list(colours * layers)
    stacks = []
    for colour in colours:
        top = ""
        for _ in range(layers):
            draw, pick = divmod(draw, len(loose))
            top += loose.pop(pick)
        stacks.append(top.ljust(size.depth, colour))
    return full_board(stacks)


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

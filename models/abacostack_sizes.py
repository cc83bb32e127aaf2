"""What `/puzzles` tells about each size of AbacoStack."""

from typing import Literal

from models.base import Answer, Omissible
from puzzles.abacostack import rules
from puzzles.abacostack.difficulty import DIFFICULTIES, Difficulty, layer_band, par_band
from puzzles.abacostack.par_tables import TABLED_SIZES, cards_by_par, highest_par


class DifficultyBand(Answer):
    """Which cards of a size have a difficulty."""

    difficulty: Difficulty
    """The band's name."""
    measure: Literal["par", "layers"]
    """`par`, or `layers`: how far down the deepest bead that differs from the start lies."""
    lowest: int
    """The band's lowest value."""
    highest: int
    """The band's highest value."""


class ParCount(Answer):
    """How many cards of a size have a par."""

    par: int
    """The par."""
    cards: int
    """The number of cards."""


class AbacoStackSize(Answer):
    """A size of AbacoStack."""

    stacks: int
    """The number of stacks."""
    depth: int
    """The beads that a stack holds."""
    recommended: bool
    """Whether this is a good size to begin with."""
    highest_par: int | None
    """The par of the hardest card. Null where not every card's par is known."""
    difficulty_bands: list[DifficultyBand]
    """What easy, medium and hard mean here."""
    pars: Omissible[list[ParCount]]
    """Every par that a card has, lowest first. Left out where not every card's par is known."""


def show_size(size: rules.Size) -> AbacoStackSize:
    return AbacoStackSize(
        **size._asdict(),
        recommended=size in rules.RECOMMENDED_SIZES,
        highest_par=highest_par(size) if size in TABLED_SIZES else None,
        difficulty_bands=[_band(size, difficulty) for difficulty in DIFFICULTIES],
        pars=_pars(size) if size in TABLED_SIZES else None,
    )


def _pars(size: rules.Size) -> list[ParCount]:
    return [ParCount(par=par, cards=cards) for par, cards in cards_by_par(size).items()]


def _band(size: rules.Size, difficulty: Difficulty) -> DifficultyBand:
    by_par = size in TABLED_SIZES
    values = par_band(size, difficulty) if by_par else layer_band(size, difficulty)
    return DifficultyBand(
        difficulty=difficulty,
        measure="par" if by_par else "layers",
        lowest=values[0],
        highest=values[-1],
    )

"""How hard a card is. Neither rule depends on a search, so seeded cards stay the same."""

from typing import Literal, get_args

from stackpar_puzzles.abacostack.par_tables import TABLED_SIZES, highest_par, tabled_par
from stackpar_puzzles.abacostack.rules import Board, Size, start_board

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
LOWEST_PAR = 8


def par_band(size: Size, difficulty: Difficulty | None) -> range:
    """The pars in one third of a tabled size's range, or in all of it. Every par is even."""
    span = highest_par(size) - LOWEST_PAR
    if difficulty is None:
        return range(LOWEST_PAR, LOWEST_PAR + span + 1, 2)
    third = DIFFICULTIES.index(difficulty)
    # A par on a cut belongs to the lower part.
    lowest = LOWEST_PAR + (span * third // 6 * 2 + 2 if third else 0)
    return range(lowest, LOWEST_PAR + span * (third + 1) // 3 + 1, 2)


def layer_band(size: Size, difficulty: Difficulty | None) -> range:
    """On the large sizes: how far down the deepest bead that differs from the start may lie."""
    if difficulty == "hard" or difficulty is None:
        return range(3 if difficulty else 1, size.depth + 1)
    layers = DIFFICULTIES.index(difficulty) + 1
    return range(layers, layers + 1)


def changed_layers(card: Board) -> int:
    """How far down the deepest bead that differs from the start lies."""
    start = start_board(card.size)
    return max(
        len(stack.rstrip(home[0])) for stack, home in zip(card.stacks, start.stacks, strict=True)
    )


def difficulty_of(card: Board) -> Difficulty | None:
    """None for the start itself and for an impossible card."""
    if card.size in TABLED_SIZES:
        measure, band = tabled_par(start_board(card.size), card), par_band
    else:
        measure, band = changed_layers(card), layer_band
    return next((level for level in DIFFICULTIES if measure in band(card.size, level)), None)

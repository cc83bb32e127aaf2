"""The abstractions that the pattern databases solve, and the order of their tables' entries.

An abstraction picks two colours, and knows of each bead only whether it has one of them. Every real
solution solves the abstract puzzle too, so it needs at least as many moves. Where that puzzle is
still too large, its lifts and drops are free: a slide carries the top bead of one pile to the next,
and only slides are counted.

An abstract state is a *shape*, which tells how high the piles are, and a *mask* with a bit set for
each bead of the two colours, counting up each pile and from left to right. A table has the distance
from one full board to every state: a row for each shape, and a column for each mask. That board is
the start on the large sizes, and a card on the small ones.

Where there is room, an abstraction also keeps its two colours apart. It then takes a table for each
*interleaving*, which is an order in which the beads of the two can follow each other.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stackpar_puzzles.abacostack.par_tables import TABLED_SIZES
from stackpar_puzzles.abacostack.rules import COLOURS, SIZES, Size
from stackpar_puzzles.abacostack.solver.compiling import kernel, widen

LARGE_SIZES = tuple(size for size in SIZES if size not in TABLED_SIZES)
_SLIDES_ONLY_FROM_STACKS = 5


class Abstraction(NamedTuple):
    colours: str
    keeps_apart: bool = False
    """Whether it tells its two colours from each other, and not only from the rest."""


# Those that raise the bound most. One takes 106 MB on 5x4, and on 5x3 one that keeps its
# colours apart takes 75 MB.
_CHOSEN_ABSTRACTIONS = {
    Size(5, 3): (
        *(Abstraction(colours, keeps_apart=True) for colours in ("AB", "AC", "AE")),
        Abstraction("BC"),
    ),
    Size(5, 4): (Abstraction("AB"),),
}


class Pile(NamedTuple):
    """A stack with the bead above it."""

    height: int
    is_raised: bool = False
    """Whether its top bead is in the top row. Where lifts and drops are free, this is ignored."""


Shape = tuple[Pile, ...]
Masks = NDArray[np.int32]
Distances = NDArray[np.uint8]


@dataclass(frozen=True, eq=False)
class Layout:
    size: Size
    slides_only: bool
    mirrors: bool
    """Whether its tables may also be read from right to left."""
    abstractions: tuple[Abstraction, ...]
    rows: dict[Shape, int]
    masks: Masks
    """The mask of each column."""
    columns: Masks
    """The column of each mask."""
    interleavings: Masks
    """The interleaving of each of an abstraction's tables. A set bit is the second colour."""
    interleaving_numbers: Masks

    def count_tables(self, abstractions: Iterable[Abstraction]) -> int:
        return sum(len(self.interleavings) if each.keeps_apart else 1 for each in abstractions)

    @property
    def full_row(self) -> int:
        """That of the start and of every card."""
        return self.rows[Pile(0), *[Pile(self.size.depth)] * self.size.stacks, Pile(0)]

    @property
    def dimensions(self) -> tuple[int, int, int]:
        return self.count_tables(self.abstractions), len(self.rows), len(self.masks)


@cache
def layout_of(size: Size) -> Layout:
    """For tables that count from the start. It is its own mirror image, so fewer will do."""
    slides_only = size.stacks >= _SLIDES_ONLY_FROM_STACKS
    return _lay_out(size, slides_only, mirrors=True, chosen=_CHOSEN_ABSTRACTIONS.get(size))


@cache
def card_layouts_of(size: Size) -> list[Layout]:
    """For tables that count from a card: a kind that is quick to make, then any stronger one."""
    kinds = [True] if size.stacks >= _SLIDES_ONLY_FROM_STACKS else [True, False]
    return [_lay_out(size, slides_only, mirrors=False) for slides_only in kinds]


def _lay_out(
    size: Size, slides_only: bool, mirrors: bool, chosen: tuple[Abstraction, ...] | None = None
) -> Layout:
    return Layout(
        size,
        slides_only,
        mirrors,
        chosen or _distinct_abstractions(size, mirrors),
        {shape: row for row, shape in enumerate(_shapes(size, slides_only))},
        *_choices(2 * size.depth, among=size.stacks * size.depth),
        *_choices(size.depth, among=2 * size.depth),
    )


def _interleavings_of_bytes() -> NDArray[np.uint8]:
    """`interleaving_of` for every byte of a mask and of its second colour's mask."""
    masks, second_masks = np.indices((256, 256), np.uint8)
    interleavings = np.zeros_like(masks)
    for bit in reversed(range(8)):
        interleavings = np.where(
            masks >> bit & 1, interleavings << 1 | second_masks >> bit & 1, interleavings
        )
    return interleavings


_INTERLEAVINGS_OF_BYTES = _interleavings_of_bytes()
_BITS_SET = np.bitwise_count(np.arange(256))


@kernel
def interleaving_of(mask: int, second_mask: int) -> int:
    """The bits of `second_mask`, at most 16, that lie in the mask, without their gaps."""
    low = widen(_INTERLEAVINGS_OF_BYTES[mask & 0xFF, second_mask & 0xFF])
    high = widen(_INTERLEAVINGS_OF_BYTES[mask >> 8 & 0xFF, second_mask >> 8])
    return high << widen(_BITS_SET[mask & 0xFF]) | low


def colours_served(size: Size, colours: str, mirrors: bool) -> list[str]:
    """A table serves its own colours and, if it may be read from right to left, their image."""
    image = "".join(COLOURS[size.stacks - 1 - COLOURS.index(colour)] for colour in colours)
    return [colours, image] if mirrors and not _are_alike(size, colours, image) else [colours]


def _are_alike(size: Size, colours: str, others: str) -> bool:
    """Picking the other colours instead gives the same abstraction."""
    return len(set(colours) ^ set(others)) in (0, size.stacks)


def _distinct_abstractions(size: Size, mirrors: bool) -> tuple[Abstraction, ...]:
    chosen: list[str] = []
    for colours in map("".join, combinations(COLOURS[: size.stacks], 2)):
        served = (each for earlier in chosen for each in colours_served(size, earlier, mirrors))
        if not any(_are_alike(size, colours, each) for each in served):
            chosen.append(colours)
    return tuple(map(Abstraction, chosen))


def _choices(bits: int, among: int) -> tuple[Masks, Masks]:
    """The numbers with this many bits set, and the place of each among them. That of 0 is 0."""
    is_choice = np.bitwise_count(np.arange(1 << among)) == bits
    places = np.cumsum(is_choice) - is_choice
    return np.flatnonzero(is_choice).astype(np.int32), places.astype(np.int32)


def _shapes(size: Size, slides_only: bool) -> list[Shape]:
    def piles(depth: int) -> list[Pile]:
        if slides_only:
            return [Pile(height) for height in range(depth + 2)]
        stacks = range(depth + 1)
        return [Pile(stack + raised, raised) for stack in stacks for raised in (False, True)]

    beads = size.stacks * size.depth
    shapes = product(piles(0), *[piles(size.depth)] * size.stacks, piles(0))
    return [shape for shape in shapes if sum(pile.height for pile in shape) == beads]

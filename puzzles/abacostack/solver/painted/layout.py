"""The simpler puzzle that the tables solve, and the order of their entries.

Paint two colours black and the others white. Every real solution solves the painted puzzle too, so
it needs at least as many moves. With five stacks that puzzle is still too large, so its lifts and
drops are free: a slide carries the top bead of one pile to the next, and only slides are counted.

A position is a *shape*, which tells how high the piles are, and a *mask* with a bit set for each
black bead, counting up each pile and from left to right. A table has the distance from the start
to every position: a row for each shape, and a column for each mask.
"""

from functools import cache
from itertools import combinations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzles.abacostack.par_tables import TABLED_SIZES
from puzzles.abacostack.rules import COLOURS, SIZES, Size

PAINTED_SIZES = tuple(size for size in SIZES if size not in TABLED_SIZES)
_SLIDES_ONLY_FROM_STACKS = 5
# These take 106 MB each, and the other four would add little.
_CHOSEN_PAINTINGS = {Size(5, 4): ("AB", "AC")}


class Pile(NamedTuple):
    """A stack with the bead above it."""

    height: int
    is_raised: bool = False
    """Whether its top bead is in the top row. Where lifts and drops are free, this is ignored."""


Shape = tuple[Pile, ...]
Masks = NDArray[np.int32]
Distances = NDArray[np.uint8]


class Layout(NamedTuple):
    slides_only: bool
    paintings: tuple[str, ...]
    """The black colours of each table."""
    rows: dict[Shape, int]
    masks: Masks
    """The mask of each column."""
    columns: Masks
    """The column of each mask."""

    @property
    def dimensions(self) -> tuple[int, int, int]:
        return len(self.paintings), len(self.rows), len(self.masks)


@cache
def layout_of(size: Size) -> Layout:
    slides_only = size.stacks >= _SLIDES_ONLY_FROM_STACKS
    is_mask = np.bitwise_count(np.arange(1 << size.stacks * size.depth)) == 2 * size.depth
    return Layout(
        slides_only,
        paintings=_CHOSEN_PAINTINGS.get(size) or _distinct_paintings(size),
        rows={shape: row for row, shape in enumerate(_shapes(size, slides_only))},
        masks=np.flatnonzero(is_mask).astype(np.int32),
        columns=np.cumsum(is_mask, dtype=np.int32) - 1,
    )


def paintings_served(size: Size, painting: str) -> list[str]:
    """A table serves its own painting and, read from right to left, the mirror image of it."""
    image = "".join(COLOURS[size.stacks - 1 - COLOURS.index(black)] for black in painting[::-1])
    return [painting] if _are_alike(size, painting, image) else [painting, image]


def _are_alike(size: Size, painting: str, other: str) -> bool:
    """Swapping black and white changes nothing."""
    return painting == other or len(set(painting) ^ set(other)) == size.stacks


def _distinct_paintings(size: Size) -> tuple[str, ...]:
    paintings: list[str] = []
    for painting in map("".join, combinations(COLOURS[: size.stacks], 2)):
        served = (each for earlier in paintings for each in paintings_served(size, earlier))
        if not any(_are_alike(size, painting, each) for each in served):
            paintings.append(painting)
    return tuple(paintings)


def _shapes(size: Size, slides_only: bool) -> list[Shape]:
    def piles(depth: int) -> list[Pile]:
        if slides_only:
            return [Pile(height) for height in range(depth + 2)]
        stacks = range(depth + 1)
        return [Pile(stack + raised, raised) for stack in stacks for raised in (False, True)]

    beads = size.stacks * size.depth
    shapes = product(piles(0), *[piles(size.depth)] * size.stacks, piles(0))
    return [shape for shape in shapes if sum(pile.height for pile in shape) == beads]

"""The Tower of Hanoi's sizes, as they are asked for and as `/puzzles` lists them."""

from typing import Annotated

from pydantic import Field

from models.base import Answer, invalid
from puzzles.hanoi import rules
from puzzles.hanoi.more_pegs import tower_par

Blocks = Annotated[int, Field(ge=rules.BLOCKS[0], le=rules.BLOCKS[-1])]
Pegs = Annotated[int, Field(ge=rules.DEFAULT_PEGS, le=max(rules.BLOCKS_BY_PEGS))]


def check_blocks(blocks: int, pegs: int, field: str | None = None) -> None:
    if blocks > (most := rules.BLOCKS_BY_PEGS[pegs][-1]):
        raise invalid(f"Must be less than or equal to {most} on {pegs} pegs.", field)


class HanoiSize(Answer):
    """A size of the Tower of Hanoi."""

    blocks: int
    """The number of blocks."""
    recommended: bool
    """Whether this is a good size to begin with."""
    highest_par: int
    """The par of a complete tower. No start has a higher one."""


class HanoiSizeOnMorePegs(Answer):
    """A size of the Tower of Hanoi on more than three pegs."""

    pegs: int
    """The number of pegs."""
    blocks: int
    """The number of blocks."""
    highest_par: int
    """The highest par of any start."""


def sizes_on_three_pegs() -> list[HanoiSize]:
    return [
        HanoiSize(
            blocks=blocks,
            recommended=blocks == rules.DEFAULT_BLOCKS,
            highest_par=tower_par(blocks, rules.DEFAULT_PEGS),
        )
        for blocks in rules.BLOCKS
    ]


def sizes_on_more_pegs() -> list[HanoiSizeOnMorePegs]:
    return [
        HanoiSizeOnMorePegs(pegs=pegs, blocks=blocks, highest_par=tower_par(blocks, pegs))
        for pegs, allowed in rules.BLOCKS_BY_PEGS.items()
        for blocks in allowed
        if pegs != rules.DEFAULT_PEGS
    ]

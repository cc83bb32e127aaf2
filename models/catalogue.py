"""What `/puzzles` tells about each puzzle."""

from typing import Literal

from models.base import Answer
from models.common import BasePuzzleInfo, Limits
from puzzles.abacostack import rules as abacostack
from puzzles.abacostack.difficulty import DIFFICULTIES, Difficulty, layer_band, par_band
from puzzles.abacostack.par_tables import TABLED_SIZES, highest_par
from puzzles.abacostack.puzzle import ABACOSTACK
from puzzles.hanoi import rules as hanoi
from puzzles.hanoi.puzzle import HANOI
from puzzles.hanoi.solver import distance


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


class AbacoStackInfo(BasePuzzleInfo):
    """AbacoStack's rules and sizes."""

    name: Literal["abacostack"]
    """What to send as `puzzle`."""
    sizes: list[AbacoStackSize]
    """Every size that can be played."""


class HanoiSize(Answer):
    """A size of the Tower of Hanoi."""

    blocks: int
    """The number of blocks."""
    recommended: bool
    """Whether this is a good size to begin with."""
    highest_par: int
    """The par of a complete tower. No start has a higher one."""


class HanoiInfo(BasePuzzleInfo):
    """The Tower of Hanoi's rules and sizes."""

    name: Literal["hanoi"]
    """What to send as `puzzle`."""
    sizes: list[HanoiSize]
    """Every size that can be played."""


def _band(size: abacostack.Size, difficulty: Difficulty) -> DifficultyBand:
    by_par = size in TABLED_SIZES
    values = par_band(size, difficulty) if by_par else layer_band(size, difficulty)
    return DifficultyBand(
        difficulty=difficulty,
        measure="par" if by_par else "layers",
        lowest=values[0],
        highest=values[-1],
    )


def describe_abacostack() -> AbacoStackInfo:
    return AbacoStackInfo(
        name="abacostack",
        title="AbacoStack",
        rules=[
            "Rearrange the beads until the stacks match the card, in as few moves as you can.",
            "Lift a stack's top bead into the top row, slide it along, and drop it into a stack "
            "that has room. Each lift, drop and slide by one place is a move.",
            "Beads cannot pass each other in the top row.",
        ],
        notation="A position and a letter: u lifts, d drops, l and r slide. For example 1u 1r 2d.",
        reasons=list(abacostack.REASONS),
        limits=Limits(default_max_moves=ABACOSTACK.default_max_moves),
        sizes=[
            AbacoStackSize(
                **size._asdict(),
                recommended=size in abacostack.RECOMMENDED_SIZES,
                highest_par=highest_par(size) if size in TABLED_SIZES else None,
                difficulty_bands=[_band(size, difficulty) for difficulty in DIFFICULTIES],
            )
            for size in abacostack.SIZES
        ],
    )


def describe_hanoi() -> HanoiInfo:
    return HanoiInfo(
        name="hanoi",
        title="Tower of Hanoi",
        rules=[
            "Carry the whole tower to the target peg, in as few moves as you can.",
            "A move takes the top block of one peg to an empty peg or onto a larger block.",
        ],
        notation="The peg to take from and the peg to put on. For example 0>2 0>1 2>1.",
        reasons=list(hanoi.REASONS),
        limits=Limits(default_max_moves=HANOI.default_max_moves),
        sizes=[
            HanoiSize(
                blocks=blocks,
                recommended=blocks == hanoi.DEFAULT_BLOCKS,
                highest_par=distance(hanoi.create_board(blocks, 0), hanoi.create_board(blocks, 2)),
            )
            for blocks in hanoi.BLOCKS
        ],
    )

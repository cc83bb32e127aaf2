"""The schemas of the Tower of Hanoi's tasks."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator
from pydantic.config import JsonDict

from models.base import Answer, Parameters
from models.hanoi_sizes import Pegs, check_blocks
from models.task_maker import TaskMaker
from puzzles.hanoi import instructions, rules
from puzzles.hanoi.decks import deck_of

# Only stated here. It is checked together with the pegs, so that an error names their limit.
_AT_MOST: JsonDict = {"maximum": rules.BLOCKS[-1]}


class TowerSize(Parameters):
    blocks: Annotated[int, Field(ge=1, json_schema_extra=_AT_MOST)] | None = None
    """In Hanoi, the number of blocks. By default 3."""
    pegs: Pegs | None = None
    """In Hanoi, the number of pegs. By default 3. Four take up to 12 blocks, and five up to 10."""

    @model_validator(mode="after")
    def _fits_the_pegs(self) -> Self:
        if self.blocks:
            check_blocks(self.blocks, self.pegs or rules.DEFAULT_PEGS, "blocks")
        return self


class HanoiTaskSetup(Answer):
    """What names a task of the Tower of Hanoi."""

    puzzle: Literal["hanoi"]
    """Which puzzle this is."""
    blocks: int
    """The number of blocks."""
    pegs: int
    """The number of pegs."""
    target_peg: int
    """The peg on which the tower must stand."""
    start: list[list[int]]
    """The pegs at the start, each smallest block first."""


def _show_setup(start: rules.Board, goal: rules.Board) -> HanoiTaskSetup:
    return HanoiTaskSetup(
        puzzle="hanoi",
        blocks=rules.count_blocks(start),
        pegs=len(start),
        target_peg=rules.tower_peg(goal),
        start=[list(peg) for peg in start],
    )


TASK_MAKER = TaskMaker(
    size=TowerSize,
    deck=lambda size: deck_of(size.blocks or rules.DEFAULT_BLOCKS, size.pegs or rules.DEFAULT_PEGS),
    setup=HanoiTaskSetup,
    show_setup=_show_setup,
    prompt=instructions.prompt,
)

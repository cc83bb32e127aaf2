"""The Tower of Hanoi's schemas."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator
from pydantic.config import JsonDict
from typing_extensions import TypedDict

from stackpar_models.base import Answer, Parameters, as_plain_answer, invalid
from stackpar_models.common import BaseGame
from stackpar_models.options import BaseScoreSetup, ListedMoves, SolutionOptions, StartAndGoal
from stackpar_models.presenter import BaseNewGame, BasePuzzleInfo, Limits, Presenter, TaskMaker
from stackpar_models.problems import invalid_field
from stackpar_models.records import Setup
from stackpar_puzzles.errors import AlreadySolved
from stackpar_puzzles.hanoi import instructions, rules
from stackpar_puzzles.hanoi.decks import deck_of
from stackpar_puzzles.hanoi.more_pegs import tower_par
from stackpar_puzzles.hanoi.notation import decode, encode
from stackpar_puzzles.hanoi.puzzle import HANOI
from stackpar_puzzles.text import is_integer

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


@as_plain_answer
class HanoiTaskSetup(TypedDict):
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


def _show_task(start: rules.Board, goal: rules.Board) -> HanoiTaskSetup:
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
    show_setup=_show_task,
    prompt=instructions.prompt,
)


HanoiBoard = list[list[int]]


class HanoiSettings(Answer):
    """The settings of a game."""

    blocks: int
    """The number of blocks."""
    target_peg: int
    """The peg on which the tower must stand."""
    pegs: int = rules.DEFAULT_PEGS
    """The number of pegs."""


class HanoiGame(BaseGame):
    """A game of the Tower of Hanoi."""

    puzzle: Literal["hanoi"]
    """Which puzzle this is."""
    settings: HanoiSettings
    """What the game was asked to be."""
    board: HanoiBoard
    """The pegs now, each smallest block first."""
    start: HanoiBoard
    """The pegs at the start."""
    goal: HanoiBoard
    """The pegs that win."""


class Tower(StartAndGoal):
    puzzle: Literal["hanoi"]
    """Which puzzle this is."""
    pegs: Pegs = rules.DEFAULT_PEGS
    """The number of pegs. Four take up to 12 blocks, and five up to 10."""
    blocks: Blocks | None = None
    """The number of blocks: 3, unless `start` says otherwise."""
    target_peg: Annotated[int, Field(ge=0, lt=max(rules.BLOCKS_BY_PEGS))] | None = None
    """The peg on which the tower must stand. By default the last."""
    start: HanoiBoard | None = None
    """Any legal board, such as `[[2,3],[],[1]]`. Without one, a tower on peg 0."""

    @field_validator("blocks", mode="before")
    @classmethod
    def _fits_the_pegs(cls, blocks: object, info: ValidationInfo) -> object:
        if is_integer(blocks) and (pegs := info.data.get("pegs")):
            check_blocks(blocks, pegs)
        return blocks

    @field_validator("target_peg", mode="before")
    @classmethod
    def _is_a_peg(cls, peg: object, info: ValidationInfo) -> object:
        if is_integer(peg) and (pegs := info.data.get("pegs")) and peg >= pegs:
            raise invalid(f"Must be less than or equal to {pegs - 1} while `pegs` is {pegs}.")
        return peg

    def ends(self) -> tuple[rules.Board, rules.Board]:
        if self.start is None:
            start = rules.create_board(self.blocks or rules.DEFAULT_BLOCKS, 0, self.pegs)
        else:
            start = rules.checked_board(self.start, self.pegs)
        blocks = rules.count_blocks(start)
        if self.blocks not in (None, blocks):
            raise invalid_field("blocks", f"`start` has {blocks}. Send that, or leave it out.")
        target_peg = self.pegs - 1 if self.target_peg is None else self.target_peg
        return start, rules.create_board(blocks, target_peg, self.pegs)


class NewHanoiGame(Tower, BaseNewGame):
    """A tower to carry to the target peg."""

    def setup(self, _fallback_seed: str) -> Setup:
        start, goal = self.ends()
        blocks, target_peg = rules.count_blocks(start), rules.tower_peg(goal)
        if start == goal:
            raise AlreadySolved(
                f"The tower already stands on peg {target_peg}. "
                "Choose another `target_peg` or `start`."
            )
        settings = HanoiSettings(blocks=blocks, target_peg=target_peg, pegs=self.pegs)
        return Setup(HANOI.name, settings.model_dump_json(), encode(start), encode(goal))


class HanoiSolutionRequest(SolutionOptions, Tower):
    """A tower to solve."""


def _one_for_each_peg(names: list[str], info: ValidationInfo) -> list[str]:
    if len(names) != (pegs := info.data.get("pegs", len(names))):
        raise invalid(f"Must name all {pegs} pegs. This names {len(names)}.")
    return names


class HanoiReviewRequest(ListedMoves, Tower):
    """Moves that carry a tower."""

    _names_the_pegs = field_validator("peg_names")(_one_for_each_peg)


class HanoiScoreSetup(BaseScoreSetup, Tower):
    """A tower to carry, and how the answer is read."""

    puzzle: Literal["hanoi"]
    """Which puzzle this is."""

    _names_the_pegs = field_validator("peg_names")(_one_for_each_peg)


class HanoiInfo(BasePuzzleInfo):
    """The Tower of Hanoi's rules and sizes."""

    name: Literal["hanoi"]
    """What to send as `puzzle`."""
    sizes: list[HanoiSize]
    """Every size on three pegs."""
    more_pegs: list[HanoiSizeOnMorePegs]
    """Every other size."""


def describe() -> HanoiInfo:
    return HanoiInfo(
        name="hanoi",
        title="Tower of Hanoi",
        rules=list(instructions.RULES),
        notation=instructions.NOTATION,
        reasons=list(rules.REASONS),
        limits=Limits(default_max_moves=HANOI.rules.default_max_moves),
        sizes=sizes_on_three_pegs(),
        more_pegs=sizes_on_more_pegs(),
    )


def show_board(board: rules.Board) -> HanoiBoard:
    return [list(peg) for peg in board]


def show_setup(settings: str, start: str, goal: str) -> dict[str, Any]:
    return {
        "settings": HanoiSettings.model_validate_json(settings),
        "start": decode(start),
        "goal": decode(goal),
    }


PRESENTER = Presenter(
    name=HANOI.name,
    settings=HanoiSettings,
    board=HanoiBoard,
    game=HanoiGame,
    info=HanoiInfo,
    new_game=NewHanoiGame,
    solution_request=HanoiSolutionRequest,
    review_request=HanoiReviewRequest,
    score_setup=HanoiScoreSetup,
    describe=describe,
    show_board=show_board,
    show_setup=show_setup,
    tasks=TASK_MAKER,
)

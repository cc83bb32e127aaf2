"""The Tower of Hanoi's schemas."""

from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from models.base import Answer, invalid
from models.catalogue import BasePuzzleInfo, Limits
from models.common import BaseGame
from models.options import ListedMoves, SolutionOptions
from models.presenter import BaseNewGame, Presenter, StartAndGoal
from models.problems import invalid_field
from models.records import Setup
from puzzles.errors import AlreadySolved
from puzzles.hanoi import rules
from puzzles.hanoi.notation import decode, encode
from puzzles.hanoi.puzzle import HANOI
from puzzles.hanoi.solver import distance

HanoiBoard = list[list[int]]


class HanoiSettings(Answer):
    """The settings of a game."""

    blocks: int
    """The number of blocks."""
    target_peg: int
    """The peg on which the tower must stand."""


class HanoiGame(BaseGame):
    """A game of the Tower of Hanoi."""

    puzzle: Literal["hanoi"]
    """Which puzzle this is."""
    settings: HanoiSettings
    """What the game was asked to be."""
    board: HanoiBoard
    """The three pegs now, each smallest block first."""
    start: HanoiBoard
    """The pegs at the start."""
    goal: HanoiBoard
    """The pegs that win."""


class Tower(StartAndGoal):
    puzzle: Literal["hanoi"]
    """Which puzzle this is."""
    blocks: Annotated[int, Field(ge=rules.BLOCKS[0], le=rules.BLOCKS[-1])] | None = None
    """The number of blocks: 3, unless `start` says otherwise."""
    target_peg: int = Field(default=rules.DEFAULT_TARGET_PEG, ge=rules.PEGS[0], le=rules.PEGS[-1])
    """The peg on which the tower must stand."""
    start: HanoiBoard | None = None
    """Any legal board, such as `[[2,3],[],[1]]`. Without one, a tower on peg 0."""

    def ends(self) -> tuple[rules.Board, rules.Board]:
        if self.start is None:
            start = rules.create_board(self.blocks or rules.DEFAULT_BLOCKS)
        else:
            start = rules.checked_board(self.start)
        blocks = rules.count_blocks(start)
        if self.blocks not in (None, blocks):
            raise invalid_field("blocks", f"`start` has {blocks}. Send that, or leave it out.")
        return start, rules.create_board(blocks, self.target_peg)


class NewHanoiGame(Tower, BaseNewGame):
    """A tower to carry to the target peg."""

    def setup(self, _fallback_seed: str) -> Setup:
        start, goal = self.ends()
        if rules.is_game_complete(start, self.target_peg):
            raise AlreadySolved(
                f"The tower already stands on peg {self.target_peg}. "
                "Choose another `target_peg` or `start`."
            )
        settings = HanoiSettings(blocks=rules.count_blocks(start), target_peg=self.target_peg)
        return Setup(HANOI.name, settings.model_dump_json(), encode(start), encode(goal))


class HanoiSolutionRequest(SolutionOptions, Tower):
    """A tower to solve."""


class HanoiReviewRequest(ListedMoves, Tower):
    """Moves that carry a tower."""

    @field_validator("peg_names")
    @classmethod
    def _one_for_each_peg(cls, names: list[str]) -> list[str]:
        if len(names) != len(rules.PEGS):
            raise invalid(f"Must name all {len(rules.PEGS)} pegs. This names {len(names)}.")
        return names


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


def describe() -> HanoiInfo:
    return HanoiInfo(
        name="hanoi",
        title="Tower of Hanoi",
        rules=[
            "Carry the whole tower to the target peg, in as few moves as you can.",
            "A move takes the top block of one peg to an empty peg or onto a larger block.",
        ],
        notation="The peg to take from and the peg to put on. For example 0>2 0>1 2>1.",
        reasons=list(rules.REASONS),
        limits=Limits(default_max_moves=HANOI.default_max_moves),
        sizes=[
            HanoiSize(
                blocks=blocks,
                recommended=blocks == rules.DEFAULT_BLOCKS,
                highest_par=distance(rules.create_board(blocks, 0), rules.create_board(blocks, 2)),
            )
            for blocks in rules.BLOCKS
        ],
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
    describe=describe,
    show_board=show_board,
    show_setup=show_setup,
)

"""The Tower of Hanoi's games and solution requests."""

from typing import Annotated, Any, Literal

from pydantic import Field

from models.base import Answer, Body
from models.common import BaseGame, SolutionOptions, common_fields
from models.problems import invalid_field
from models.records import GameRecord, Setup
from puzzles.errors import AlreadySolved
from puzzles.hanoi import rules
from puzzles.hanoi.notation import decode, encode
from puzzles.hanoi.puzzle import HANOI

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


class Tower(Body):
    puzzle: Literal["hanoi"]
    """Which puzzle this is."""
    blocks: Annotated[int, Field(ge=rules.BLOCKS[0], le=rules.BLOCKS[-1])] | None = None
    """The number of blocks: 3, unless `start` says otherwise."""
    target_peg: int = Field(default=rules.DEFAULT_TARGET_PEG, ge=rules.PEGS[0], le=rules.PEGS[-1])
    """The peg on which the tower must stand."""
    start: HanoiBoard | None = None
    """Any legal board, such as `[[2,3],[],[1]]`. Without one, a tower on peg 0."""

    def ends(self) -> tuple[rules.Board, rules.Board]:
        """The start and the goal."""
        if self.start is None:
            start = rules.create_board(self.blocks or rules.DEFAULT_BLOCKS)
        else:
            start = rules.checked_board(self.start)
        blocks = rules.count_blocks(start)
        if self.blocks not in (None, blocks):
            raise invalid_field("blocks", f"`start` has {blocks}. Send that, or leave it out.")
        return start, rules.create_board(blocks, self.target_peg)


class NewHanoiGame(Tower):
    """A tower to carry to the target peg."""

    def setup(self, _chance: str) -> Setup:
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


def next_setup(game: GameRecord, _chance: str) -> Setup:
    """There are no cards to vary, so the same tower again."""
    return Setup(game.puzzle, game.settings, game.start, game.goal)


def show_board(board: rules.Board) -> HanoiBoard:
    return [list(peg) for peg in board]


def show_setup(settings: str, start: str, goal: str) -> dict[str, Any]:
    return {
        "settings": HanoiSettings.model_validate_json(settings),
        "start": decode(start),
        "goal": decode(goal),
    }


def show_game(game: GameRecord) -> HanoiGame:
    board = decode(game.board)
    fields = common_fields(game, board) | show_setup(game.settings, game.start, game.goal)
    return HanoiGame.model_validate(fields | {"board": board})

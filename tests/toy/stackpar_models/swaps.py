"""The schemas of Swaps."""

from typing import Literal

from pydantic import Field
from typing_extensions import TypedDict

from stackpar_models.base import Answer, Parameters, as_plain_answer
from stackpar_models.common import BaseGame
from stackpar_models.options import BaseScoreSetup, ListedMoves, SolutionOptions, StartAndGoal
from stackpar_models.presenter import BaseNewGame, BasePuzzleInfo, Limits, Presenter, TaskMaker
from stackpar_models.records import Setup
from stackpar_puzzles.errors import AlreadySolved, InvalidBoard
from stackpar_puzzles.swaps import SWAPS, RowDeck, decode, encode
from stackpar_puzzles.tasks import prompt_of

_LENGTHS = range(2, 7)
_RULES = ["Sort the row by swapping neighbours."]
_NOTATION = "s and the left one of two places. For example s0 s2."


class SwapsSettings(Answer):
    """The settings of a game, or a size."""

    length: int
    """How many numbers the row has."""


class SwapsGame(BaseGame):
    """A game of Swaps."""

    puzzle: Literal["swaps"]
    """Which puzzle this is."""
    settings: SwapsSettings
    """What the game was asked to be."""
    board: list[int]
    """The row now."""
    start: list[int]
    """The row at the start."""
    goal: list[int]
    """The sorted row."""


class SwapsInfo(BasePuzzleInfo):
    """The rules and sizes of Swaps."""

    name: Literal["swaps"]
    """What to send as `puzzle`."""
    sizes: list[SwapsSettings]
    """Every size that can be played."""


class Row(StartAndGoal):
    puzzle: Literal["swaps"]
    """Which puzzle this is."""
    start: list[int] | None = Field(default=None, min_length=_LENGTHS[0], max_length=_LENGTHS[-1])
    """The numbers from 0, in any order. Without it, `[3,1,2,0]`."""

    def ends(self):
        start = tuple(self.start or (3, 1, 2, 0))
        goal = tuple(range(len(start)))
        if tuple(sorted(start)) != goal:
            raise InvalidBoard(f"The row must hold each number from 0 to {goal[-1]} once.")
        return start, goal


class NewSwapsGame(Row, BaseNewGame):
    """A row to sort."""

    def setup(self, _fallback_seed):
        start, goal = self.ends()
        if start == goal:
            raise AlreadySolved("This row is sorted already.")
        settings = SwapsSettings(length=len(start)).model_dump_json()
        return Setup(SWAPS.name, settings, encode(start), encode(goal))


class SwapsSolutionRequest(SolutionOptions, Row):
    """A row to solve."""


class SwapsReviewRequest(ListedMoves, Row):
    """Moves that sort a row."""


class SwapsScoreSetup(BaseScoreSetup, Row):
    """A row to sort, and how the answer is read."""

    puzzle: Literal["swaps"]
    """Which puzzle this is."""


def describe():
    return SwapsInfo(
        name="swaps",
        title="Swaps",
        rules=_RULES,
        notation=_NOTATION,
        reasons=["no_neighbour"],
        limits=Limits(default_max_moves=SWAPS.rules.default_max_moves),
        sizes=[SwapsSettings(length=length) for length in _LENGTHS],
    )


def show_setup(settings, start, goal):
    return {
        "settings": SwapsSettings.model_validate_json(settings),
        "start": list(decode(start)),
        "goal": list(decode(goal)),
    }


class RowSize(Parameters):
    length: int | None = Field(default=None, ge=_LENGTHS[0], le=_LENGTHS[-1])
    """In Swaps, how many numbers the row has. By default 4."""


@as_plain_answer
class SwapsTaskSetup(TypedDict):
    """What names a task of Swaps."""

    puzzle: Literal["swaps"]
    """Which puzzle this is."""
    start: list[int]
    """The row at the start."""


TASK_MAKER = TaskMaker(
    size=RowSize,
    deck=lambda size: RowDeck(size.length or 4),
    setup=SwapsTaskSetup,
    show_setup=lambda start, _goal: SwapsTaskSetup(puzzle="swaps", start=list(start)),
    prompt=lambda start, _goal: prompt_of("Swaps", _RULES, _NOTATION, f"The row is {list(start)}."),
)

PRESENTER = Presenter(
    name=SWAPS.name,
    settings=SwapsSettings,
    board=list[int],
    game=SwapsGame,
    info=SwapsInfo,
    new_game=NewSwapsGame,
    solution_request=SwapsSolutionRequest,
    review_request=SwapsReviewRequest,
    score_setup=SwapsScoreSetup,
    describe=describe,
    show_board=list,
    show_setup=show_setup,
    tasks=TASK_MAKER,
)

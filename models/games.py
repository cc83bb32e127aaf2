"""The unions that are tagged by puzzle. A new puzzle's schemas are registered here."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Discriminator
from typing_extensions import TypeAliasType

from models import abacostack, cards, catalogue, hanoi
from models.base import AnyCase, Page, Parameters, invalid, lower_case
from models.paging import PageQuery
from models.records import GameRecord, Setup, Status
from puzzles.text import quote

PuzzleName = Literal["abacostack", "hanoi"]


def _with_known_tag(data: object) -> object:
    if not isinstance(data, dict):
        raise invalid("Must be a JSON object.")
    if (name := lower_case(data.get("puzzle"))) not in get_args(PuzzleName):
        fault = "This is required" if name is None else f"No puzzle is called '{quote(name)}'"
        raise invalid(f"{fault}. Choose {' or '.join(get_args(PuzzleName))}.", field="puzzle")
    return {**data, "puzzle": name}


_ByPuzzle = Discriminator("puzzle")
KnownTag = BeforeValidator(_with_known_tag)

Game = TypeAliasType("Game", Annotated[abacostack.AbacoStackGame | hanoi.HanoiGame, _ByPuzzle])
NewGame = TypeAliasType(
    "NewGame", Annotated[abacostack.NewAbacoStackGame | hanoi.NewHanoiGame, _ByPuzzle, KnownTag]
)
SolutionRequest = TypeAliasType(
    "SolutionRequest",
    Annotated[
        abacostack.AbacoStackSolutionRequest | hanoi.HanoiSolutionRequest, _ByPuzzle, KnownTag
    ],
)
Board = TypeAliasType("Board", cards.AbacoStackBoard | hanoi.HanoiBoard)
GameSettings = TypeAliasType("GameSettings", abacostack.AbacoStackSettings | hanoi.HanoiSettings)
PuzzleInfo = TypeAliasType(
    "PuzzleInfo", Annotated[catalogue.AbacoStackInfo | catalogue.HanoiInfo, Discriminator("name")]
)


class _GameFilters(Parameters):
    puzzle: Annotated[PuzzleName | None, AnyCase] = None
    """Only this puzzle."""
    status: Annotated[Status | None, AnyCase] = None
    """Only this status."""


class GameQuery(PageQuery, _GameFilters):
    listing = "games"


class GamePage(Page[Game]):
    """Games, newest first."""


class PuzzlePage(Page[PuzzleInfo]):
    """Every puzzle."""


@dataclass(frozen=True)
class Presenter:
    """How the API shows one puzzle."""

    describe: Callable[[], PuzzleInfo]
    show_board: Callable[[Any], Board]
    show_setup: Callable[[str, str, str], dict[str, Any]]
    """The fields of a game that never change, from its settings, start and goal."""
    show_game: Callable[[GameRecord], Game]
    next_setup: Callable[[GameRecord, str], Setup]
    """The game that follows one. The text is random, for use where the settings have no seed."""


PRESENTERS = {
    "abacostack": Presenter(
        catalogue.describe_abacostack,
        cards.show_board,
        abacostack.show_setup,
        abacostack.show_game,
        abacostack.next_setup,
    ),
    "hanoi": Presenter(
        catalogue.describe_hanoi,
        hanoi.show_board,
        hanoi.show_setup,
        hanoi.show_game,
        hanoi.next_setup,
    ),
}


def show_game(game: GameRecord) -> Game:
    return PRESENTERS[game.puzzle].show_game(game)

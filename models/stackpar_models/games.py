"""Games of any puzzle. The unions are made of the list of every puzzle's schemas."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BeforeValidator, Discriminator, Field
from typing_extensions import TypeAliasType

from stackpar_models import abacostack, hanoi
from stackpar_models.base import Answer, AnyCase, Page, Parameters, invalid, lower_case
from stackpar_models.cards import goal_of
from stackpar_models.common import BaseGame
from stackpar_models.options import SolutionOptions, StartAndGoal
from stackpar_models.paging import PageQuery
from stackpar_models.presenter import BaseNewGame, BasePuzzleInfo
from stackpar_models.records import GameRecord, Status
from stackpar_puzzles.text import quote

MAX_CARDS = 100
_ALL = [
    abacostack.PRESENTER,
    hanoi.PRESENTER,
]
PRESENTERS = {presenter.name: presenter for presenter in _ALL}


def _union_of(schema: str) -> Any:
    """The union of that field of every `Presenter`."""
    return reduce(or_, (getattr(each, schema) for each in PRESENTERS.values()))


def _with_known_puzzle(data: object) -> object:
    if not isinstance(data, dict):
        raise invalid("Must be a JSON object.")
    if (name := lower_case(data.get("puzzle"))) not in list(PRESENTERS):
        fault = "This is required" if name is None else f"No puzzle is called '{quote(name)}'"
        raise invalid(f"{fault}. Choose {' or '.join(PRESENTERS)}.", field="puzzle")
    return {**data, "puzzle": name}


def request_union(name: str, schema: str) -> Any:
    """A body whose `puzzle` says which puzzle's schema it must fit."""
    by_puzzle = Discriminator("puzzle"), BeforeValidator(_with_known_puzzle)
    return named_union(name, _union_of(schema), *by_puzzle)


def named_union(name: str, union: Any, *metadata: object) -> Any:
    """With a name, it is one schema in the OpenAPI document."""
    return TypeAliasType(name, Annotated[union, *metadata] if metadata else union)


if TYPE_CHECKING:  # The type checker is told what the members of each union have in common.
    PuzzleName = str
    Board = Any
    GameSettings = Answer
    Game = BaseGame
    PuzzleInfo = BasePuzzleInfo
    NewGame = BaseNewGame

    class SolutionRequest(SolutionOptions, StartAndGoal): ...

else:
    PuzzleName = Literal[*PRESENTERS]
    Board = named_union("Board", _union_of("board"))
    GameSettings = named_union("GameSettings", _union_of("settings"))
    Game = named_union("Game", _union_of("game"), Discriminator("puzzle"))
    PuzzleInfo = named_union("PuzzleInfo", _union_of("info"), Discriminator("name"))
    NewGame = request_union("NewGame", "new_game")
    SolutionRequest = request_union("SolutionRequest", "solution_request")


class _GameFilters(Parameters):
    puzzle: Annotated[PuzzleName | None, AnyCase] = None
    """Only this puzzle."""
    status: Annotated[Status | None, AnyCase] = None
    """Only this status."""


class GameQuery(PageQuery, _GameFilters):
    listing = "games"

    card: list[str] = Field(default=[], max_length=MAX_CARDS)
    """Only games on this card. Repeat it to name more, up to 100."""

    @property
    def goals(self) -> set[str]:
        """Raises `InvalidCard`."""
        return set(map(goal_of, self.card))


class GamePage(Page[Game]):
    """Games, newest first."""


class PuzzlePage(Page[PuzzleInfo]):
    """Every puzzle."""


def show_game(game: GameRecord) -> Game:
    return PRESENTERS[game.puzzle].show_game(game)


class Share(Answer):
    """The way for others to watch a game."""

    key: str
    """Whoever has it can read the game under `/shared/{key}`, and do nothing else."""
    url: str
    """The page that shows the game."""


class SharedGame(Answer):
    """A game as a spectator sees it."""

    player: str
    """The name of its player."""
    game: Game
    """Its `challenge` is shown only for a daily one, since an id gives a challenge's results.

    Of a guest's game, only those who may list it get the true `id`.
    """

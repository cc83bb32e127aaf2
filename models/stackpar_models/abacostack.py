"""AbacoStack's schemas."""

from datetime import date
from functools import lru_cache
from typing import Any, Literal, Self

from pydantic import model_validator
from typing_extensions import TypedDict

from stackpar_models.base import Answer, Omissible, Parameters, as_plain_answer, invalid
from stackpar_models.cards import (
    AbacoStackBoard,
    AskedDifficulty,
    Card,
    Depth,
    GivenBoard,
    Seed,
    Stacks,
    WrittenCard,
    check_par,
    read_written_card,
    show_board,
    show_card,
    size_of,
)
from stackpar_models.common import BaseGame
from stackpar_models.options import BaseScoreSetup, ListedMoves, SolutionOptions, StartAndGoal
from stackpar_models.presenter import BaseNewGame, BasePuzzleInfo, Limits, Presenter, TaskMaker
from stackpar_models.problems import invalid_field
from stackpar_models.records import GameRecord, Setup
from stackpar_puzzles.abacostack import instructions, rules
from stackpar_puzzles.abacostack.dealing import CardDeck, Deal, check_playable, daily_seed
from stackpar_puzzles.abacostack.difficulty import DIFFICULTIES, Difficulty, layer_band, par_band
from stackpar_puzzles.abacostack.notation import card_code, decode, encode
from stackpar_puzzles.abacostack.par_tables import TABLED_SIZES, cards_by_par, highest_par
from stackpar_puzzles.abacostack.puzzle import ABACOSTACK
from stackpar_puzzles.abacostack.rules import Board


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


class ParCount(Answer):
    """How many cards of a size have a par."""

    par: int
    """The par."""
    cards: int
    """The number of cards."""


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
    pars: Omissible[list[ParCount]]
    """Every par that a card has, lowest first. Left out where not every card's par is known."""


def show_size(size: rules.Size) -> AbacoStackSize:
    return AbacoStackSize(
        **size._asdict(),
        recommended=size in rules.RECOMMENDED_SIZES,
        highest_par=highest_par(size) if size in TABLED_SIZES else None,
        difficulty_bands=[_band(size, difficulty) for difficulty in DIFFICULTIES],
        pars=_pars(size) if size in TABLED_SIZES else None,
    )


def _pars(size: rules.Size) -> list[ParCount]:
    return [ParCount(par=par, cards=cards) for par, cards in cards_by_par(size).items()]


def _band(size: rules.Size, difficulty: Difficulty) -> DifficultyBand:
    by_par = size in TABLED_SIZES
    values = par_band(size, difficulty) if by_par else layer_band(size, difficulty)
    return DifficultyBand(
        difficulty=difficulty,
        measure="par" if by_par else "layers",
        lowest=values[0],
        highest=values[-1],
    )


class CardSize(Parameters):
    stacks: Stacks | None = None
    """In AbacoStack, the number of stacks. By default 3."""
    depth: Depth | None = None
    """In AbacoStack, the beads that a stack holds. By default 3."""


@as_plain_answer
class AbacoStackTaskSetup(TypedDict):
    """What names a task of AbacoStack."""

    puzzle: Literal["abacostack"]
    """Which puzzle this is."""
    card: str
    """The card to reach."""


def _show_task(_start: Board, card: Board) -> AbacoStackTaskSetup:
    return AbacoStackTaskSetup(puzzle="abacostack", card=card_code(card))


TASK_MAKER = TaskMaker(
    size=CardSize,
    deck=lambda size: CardDeck(size_of(size.stacks, size.depth)),
    setup=AbacoStackTaskSetup,
    show_setup=_show_task,
    prompt=instructions.prompt,
)


class AbacoStackSettings(Answer):
    """The settings of a game."""

    stacks: int
    """The number of stacks."""
    depth: int
    """The beads that a stack holds."""
    seed: int | str | None
    """The seed that dealt the card, if one did."""
    difficulty: Difficulty | None
    """The difficulty that was asked for, if any."""
    par: Omissible[int]
    """The par that was asked for. Left out if none was."""


class AbacoStackGame(BaseGame):
    """A game of AbacoStack."""

    puzzle: Literal["abacostack"]
    """Which puzzle this is."""
    settings: AbacoStackSettings
    """What the game was asked to be."""
    card: Card
    """The goal as a card."""
    board: AbacoStackBoard
    """The board now."""
    start: AbacoStackBoard
    """The board at the start."""
    goal: AbacoStackBoard
    """The board that wins."""


class NewAbacoStackGame(BaseNewGame):
    """A game on a given card, or on one that is dealt."""

    puzzle: Literal["abacostack"]
    """Which puzzle to play."""
    stacks: Stacks | None = None
    """The number of stacks: 3, unless `card` says otherwise."""
    depth: Depth | None = None
    """The beads that a stack holds: 3, unless `card` says otherwise."""
    card: WrittenCard | None = None
    """The card to play, such as `ABC-ACB-CAB`. Without one, a card is dealt."""
    seed: Seed | None = None
    """The same seed, size and difficulty always deal the same card. 42 and "42" are the same."""
    difficulty: AskedDifficulty | None = None
    """How hard a card to deal."""
    par: int | None = None
    """Deal a card with exactly this par. Not on 4x4, 5x3 or 5x4, and not with `difficulty`."""

    @model_validator(mode="after")
    def _given_or_dealt(self) -> Self:
        for name in ("seed", "difficulty", "par"):
            if self.card is not None and getattr(self, name) is not None:
                raise invalid(f"This chooses a card, so send `card` or `{name}`, not both.", name)
        check_par(self._deal.size, self.par, self.difficulty)
        return self

    @property
    def _deal(self) -> Deal:
        return Deal(size_of(self.stacks, self.depth), self.difficulty, self.seed, self.par)

    @property
    def choices(self) -> int:
        return self._deal.choices if self.card is None else 1

    def setup(self, fallback_seed: str) -> Setup:
        if self.card is not None:
            check_playable(card := self._given_card(self.card))
            return _setup(Deal(card.size), card)
        return _setup(self._deal, self._deal.card(fallback_seed))

    def _given_card(self, written: WrittenCard) -> rules.Board:
        card = read_written_card(written)
        for name, actual in card.size._asdict().items():
            if getattr(self, name) not in (None, actual):
                raise invalid_field(
                    name, f"The card is {card.size}. Send {actual}, or leave it out."
                )
        return card


class CardToReach(StartAndGoal):
    puzzle: Literal["abacostack"]
    """Which puzzle to solve."""
    card: WrittenCard
    """The card to reach, such as `ABC-ACB-CAB`."""
    start: GivenBoard | None = None
    """Any board of the card's size. Without one, the usual start."""

    def ends(self) -> tuple[rules.Board, rules.Board]:
        return _ends(self.start, read_written_card(self.card))


def _ends(given: GivenBoard | None, card: Board) -> tuple[Board, Board]:
    start = given.read(card.size) if given else rules.start_board(card.size)
    rules.check_reachable(start, card)
    return start, card


class AbacoStackSolutionRequest(CardToReach, SolutionOptions):
    """A card to solve."""


class AbacoStackReviewRequest(ListedMoves, CardToReach):
    """Moves towards a card."""


class AbacoStackScoreSetup(BaseScoreSetup, NewAbacoStackGame):
    """A card or the seed that deals it, and how the answer is read."""

    puzzle: Literal["abacostack"]
    """Which puzzle this is."""
    start: GivenBoard | None = None
    """Any board of the card's size. Without one, the usual start."""

    def dealt_with(self, fallback_seed: str) -> Self:
        is_settled = self.card is not None or self.seed is not None
        return self if is_settled else self.model_copy(update={"seed": fallback_seed})

    def ends(self) -> tuple[Board, Board]:
        if self.card is not None:
            return _ends(self.start, self._given_card(self.card))
        if self.seed is None:
            needed = "abacostack needs `card`, or a seed that deals one"
            raise invalid_field("card", f"Must not be left to chance: {needed}.")
        return _ends(self.start, self._deal.card(""))


class AbacoStackInfo(BasePuzzleInfo):
    """AbacoStack's rules and sizes."""

    name: Literal["abacostack"]
    """What to send as `puzzle`."""
    sizes: list[AbacoStackSize]
    """Every size that can be played."""


def describe() -> AbacoStackInfo:
    return AbacoStackInfo(
        name="abacostack",
        title="AbacoStack",
        rules=list(instructions.RULES),
        notation=instructions.NOTATION,
        reasons=list(rules.REASONS),
        limits=Limits(default_max_moves=ABACOSTACK.rules.default_max_moves),
        sizes=[show_size(size) for size in rules.SIZES],
    )


def _setup(deal: Deal, card: rules.Board) -> Setup:
    size, difficulty, seed, par = deal
    settings = AbacoStackSettings(**size._asdict(), seed=seed, difficulty=difficulty, par=par)
    start = rules.start_board(size)
    return Setup(ABACOSTACK.name, settings.model_dump_json(), encode(start), encode(card))


def next_setup(game: GameRecord, fallback_seed: str) -> Setup:
    settings, card = AbacoStackSettings.model_validate_json(game.settings), decode(game.goal)
    deal = Deal(card.size, settings.difficulty, settings.seed, settings.par)
    return _setup(*deal.after(card, fallback_seed))


@lru_cache(maxsize=512)
def show_setup(settings: str, start: str, goal: str) -> dict[str, Any]:
    return {
        "settings": AbacoStackSettings.model_validate_json(settings),
        "card": show_card(decode(goal)),
        "start": show_board(decode(start)),
        "goal": show_board(decode(goal)),
    }


PRESENTER = Presenter(
    name=ABACOSTACK.name,
    settings=AbacoStackSettings,
    board=AbacoStackBoard,
    game=AbacoStackGame,
    info=AbacoStackInfo,
    new_game=NewAbacoStackGame,
    solution_request=AbacoStackSolutionRequest,
    review_request=AbacoStackReviewRequest,
    score_setup=AbacoStackScoreSetup,
    describe=describe,
    show_board=show_board,
    show_setup=show_setup,
    next_setup=next_setup,
    tasks=TASK_MAKER,
)


def daily_setup(day: date) -> Setup:
    """A game on that day's card, of the default size."""
    return NewAbacoStackGame(puzzle="abacostack", seed=daily_seed(day)).setup("")

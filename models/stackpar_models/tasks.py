"""Sets of tasks: different puzzles of known difficulty."""

from functools import reduce
from hashlib import sha256
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import Discriminator, Field, create_model, model_validator

from stackpar_models.base import Answer, AnyCase, Parameters, PlainText, invalid
from stackpar_models.cards import MAX_SEED_LENGTH
from stackpar_models.games import PRESENTERS, Board, named_union
from stackpar_puzzles.registry import PUZZLES
from stackpar_puzzles.tasks import MAX_COUNT, Dealt, Deck, Order, random_seed

_MAKERS = {name: each.tasks for name, each in PRESENTERS.items() if each.tasks}
_SIZE_FIELDS = {field: name for name, maker in _MAKERS.items() for field in maker.size.model_fields}

if TYPE_CHECKING:
    _Name = str

    class _Sizes(Parameters): ...

    TaskSetup = dict[str, Any]
else:
    _Name = Literal[*_MAKERS]
    _Sizes = create_model("Sizes", __base__=tuple(each.size for each in _MAKERS.values())[::-1])
    _setups = reduce(or_, (each.setup for each in _MAKERS.values()))
    TaskSetup = named_union("TaskSetup", _setups, Discriminator("puzzle"))


class _WhichPuzzle(Parameters):
    puzzle: Annotated[_Name, AnyCase]
    """Which puzzle to deal."""


class TaskQuery(_Sizes, _WhichPuzzle):
    count: Annotated[int, Field(ge=1, le=MAX_COUNT)] | None = None
    """How many tasks. By default 10, or all there are if that is fewer."""
    min_par: Annotated[int, Field(ge=0)] | None = None
    """The lowest par to deal. Not on 4x4, 5x3 or 5x4."""
    max_par: Annotated[int, Field(ge=0)] | None = None
    """The highest par to deal. Not on 4x4, 5x3 or 5x4."""
    seed: Annotated[str | None, Field(max_length=MAX_SEED_LENGTH), PlainText] = None
    """The same query with the same seed always deals the same tasks. By default one is chosen."""

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        for field, puzzle in _SIZE_FIELDS.items():
            is_own = field in _MAKERS[self.puzzle].size.model_fields
            if not is_own and getattr(self, field) is not None:
                raise invalid(f"This is for {puzzle}, and not for {self.puzzle}.", field)
        if self.max_par is not None and (self.min_par or 0) > self.max_par:
            raise invalid(f"Must not be above `max_par`, which is {self.max_par}.", "min_par")
        return self

    @property
    def deck(self) -> Deck[Any]:
        return _MAKERS[self.puzzle].deck(self)

    def order(self) -> Order:
        """Without a seed, each call chooses another."""
        seed = random_seed() if self.seed is None else self.seed
        return Order(seed, self.count, self.min_par, self.max_par)


class Task(Answer):
    """One puzzle to solve."""

    id: str
    """It follows from `setup` alone, so one task has one id in every set."""
    setup: TaskSetup
    """A body for `/games`, `/solutions` and `/reviews`, or one of a challenge's `puzzles`."""
    start: Board
    """The board at the start."""
    goal: Board
    """The board that wins."""
    par: int | None
    """The fewest moves, proven. Null on 4x4, 5x3 and 5x4, where that takes a search."""
    prompt: str
    """The rules and this task in words, for a language model. It may be reworded in any release."""


class TaskSet(Answer):
    """Different puzzles, easiest first."""

    seed: str
    """Send this with the same query to get the same tasks."""
    items: list[Task]
    """The tasks."""


def show_task(puzzle: str, dealt: Dealt[Any]) -> Task:
    start, goal, par = dealt
    encode, show_board = PUZZLES[puzzle].notation.encode, PRESENTERS[puzzle].show_board
    digest = sha256(f"{encode(start)} {encode(goal)}".encode()).hexdigest()
    return Task(
        id=f"{puzzle}-{digest[:16]}",
        setup=dict(_MAKERS[puzzle].show_setup(start, goal)),
        start=show_board(start),
        goal=show_board(goal),
        par=par,
        prompt=_MAKERS[puzzle].prompt(start, goal),
    )

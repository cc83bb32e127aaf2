"""The fields that every puzzle's solution request and review request have."""

from abc import abstractmethod
from collections import Counter
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationInfo,
    WithJsonSchema,
    field_validator,
    model_validator,
)

from stackpar_models.base import AnyCase, Body, Name, invalid, without_nulls
from stackpar_models.common import MOVE_SCHEMA, FirstPeg
from stackpar_puzzles.errors import BadTemplate
from stackpar_puzzles.listings.listing import Reading
from stackpar_puzzles.listings.template import Template
from stackpar_puzzles.review.playing import MAX_MOVES
from stackpar_puzzles.review.verdict import Submission
from stackpar_puzzles.text import folded, quote

MAX_SOLUTION_PART = 10_000
MAX_MARKER_LENGTH = 200
MAX_TEMPLATE_LENGTH = 300
_MOST_PEG_NAMES = 16
_MESSAGE_SCHEMA = {
    "type": "object",
    "properties": {
        "role": {"type": "string", "description": "The last message of the `assistant` is read."},
        "content": {"description": "Text, or a list of parts that each have a `text`."},
    },
    "required": ["role"],
}
MOVES_SCHEMA = {
    "anyOf": [
        {"type": "string"},
        {
            "type": "array",
            "items": {"anyOf": [*MOVE_SCHEMA["anyOf"], _MESSAGE_SCHEMA]},
            "maxItems": MAX_MOVES,
        },
    ]
}


def _listing_or_list(moves: object) -> object:
    if not isinstance(moves, str | list):
        raise invalid("Must be a list of moves or of chat messages, or text.")
    if isinstance(moves, list) and len(moves) > MAX_MOVES:
        raise invalid(f"Must hold {MAX_MOVES:,} moves at most, not {len(moves):,}.")
    return moves


def _is_a_template(text: str) -> str:
    try:
        Template.parse(text)
    except BadTemplate as error:
        raise invalid(str(error)) from None
    return text


_TemplateText = Annotated[
    str, Field(max_length=MAX_TEMPLATE_LENGTH), AfterValidator(_is_a_template)
]


class StartAndGoal(Body):
    puzzle: str

    @abstractmethod
    def ends(self) -> tuple[Any, Any]:
        """The start and the goal that the request names, as the puzzle's boards."""


class SolutionOptions(Body):
    offset: int = Field(default=0, ge=0)
    """How many of the solution's moves to pass over."""
    limit: int = Field(default=1000, ge=1, le=MAX_SOLUTION_PART)
    """How many moves to list at most."""
    seconds: float = Field(default=5, ge=0.1, le=30)
    """How long a search may take. It ends sooner when it has a proof."""
    boards: bool = False
    """Whether to add the board after each move."""


class ReviewOptions(Body):
    offset: int = Field(default=0, ge=0)
    """How many steps to pass over. The totals cover them all the same."""
    limit: int = Field(default=1000, ge=1, le=MAX_SOLUTION_PART)
    """How many steps to list at most."""
    seconds: float = Field(default=5, ge=0.1, le=30)
    """How long the whole review may search. It ends sooner when all is proven."""
    boards: bool = False
    """Whether to add the board after each step."""
    options: bool = False
    """Whether to rate every legal move from the final board."""

    def submit(self, start: Any, goal: Any, moves: object, reading: Reading) -> Submission[Any]:
        shown = slice(self.offset, self.offset + self.limit)
        return Submission(start, goal, moves, reading, self.seconds, shown, self.options)


class ReadingOptions(Body):
    first_peg: FirstPeg | None = None
    """Whether `moves` numbers the pegs from 0 or from 1. All else counts from 0.

    Unset, moves that name the peg after the last, and never peg 0, count from 1.
    """
    after: Annotated[str, Field(min_length=1, max_length=MAX_MARKER_LENGTH)] | None = None
    """Read only what follows the last occurrence of this in a listing."""
    answer: Annotated[Literal["all", "last"], AnyCase] = "last"
    """`last` judges a text's final answer, and `all` reads all its moves as one list."""
    template: _TemplateText | None = None
    """How a listing writes a move, as in `Mover el disco {block} de {from} a {to}`.

    It matches whole lines, and other lines are passed over. `{moves}` stands for whole moves, and
    `{*}` for any text.
    """
    peg_names: Annotated[list[Name], Field(max_length=_MOST_PEG_NAMES)] | None = None
    """What `moves` calls each peg, in the pegs' order, in place of numbers and letters."""
    other_lines: Annotated[Literal["reject", "skip"], AnyCase] = "skip"
    """Whether a line between a listing's moves that holds none is rejected or passed over."""

    @field_validator("peg_names")
    @classmethod
    def _names_each_peg_once(cls, names: list[str], info: ValidationInfo) -> list[str]:
        if info.data.get("first_peg"):
            raise invalid("Names take the place of numbers, so leave out `first_peg`.")
        if len(names) < 2:
            raise invalid(f"Must name every peg, in the pegs' order. This names {len(names)}.")
        counts = Counter(map(folded, names))
        if twice := next((name for name in names if counts[folded(name)] > 1), None):
            raise invalid(f"Must all differ, but '{quote(twice)}' names two pegs.")
        return names

    def reading(self) -> Reading:
        template = Template.parse(self.template) if self.template else None
        names = tuple(name.strip() for name in self.peg_names) if self.peg_names else None
        return Reading(self.first_peg, self.after, self.answer, template, names, self.other_lines)


class _Moves(ReviewOptions):
    moves: Annotated[Any, BeforeValidator(_listing_or_list), WithJsonSchema(MOVES_SCHEMA)]
    """A list of moves, text as a program or a language model wrote it, or chat messages.

    It may be empty or wrong.
    """


class ListedMoves(ReadingOptions, _Moves):
    pass


class BaseScoreSetup(ReadingOptions, StartAndGoal):
    """All that a new game may say, any start, and how an answer is read."""

    @model_validator(mode="before")
    @classmethod
    def _without_gaps(cls, data: dict[str, object]) -> object:
        """A table of both puzzles' tasks has nulls for the other's fields."""
        return without_nulls(data)

    def dealt_with(self, fallback_seed: str) -> Self:
        """The same, with nothing left to chance."""
        return self

"""AbacoStack's cards and boards, as they are sent and as they are answered."""

import re
from datetime import date
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema, model_validator
from typing_extensions import TypedDict

from stackpar_models.base import (
    Answer,
    AnyCase,
    Body,
    Parameters,
    PlainText,
    as_plain_answer,
    expecting,
    invalid,
)
from stackpar_models.common import Par
from stackpar_puzzles.abacostack import rules
from stackpar_puzzles.abacostack.card_forms import read_card
from stackpar_puzzles.abacostack.difficulty import Difficulty, difficulty_of
from stackpar_puzzles.abacostack.notation import card_code, encode
from stackpar_puzzles.abacostack.par_tables import TABLED_SIZES, pars_of
from stackpar_puzzles.errors import InvalidBoard, InvalidCard
from stackpar_puzzles.text import quote

MAX_SEED_LENGTH = 200


def _short_seed(seed: int | str) -> int | str:
    if len(str(seed)) > MAX_SEED_LENGTH:
        raise invalid(f"Must be {MAX_SEED_LENGTH} characters at most.")
    return seed


Stacks = Annotated[int, Field(ge=rules.STACKS[0], le=rules.STACKS[-1])]
Depth = Annotated[int, Field(ge=rules.DEPTHS[0], le=rules.DEPTHS[-1])]
AskedDifficulty = Annotated[Difficulty, AnyCase]
Seed = Annotated[
    int | Annotated[str, Field(json_schema_extra={"maxLength": MAX_SEED_LENGTH})],
    expecting("an integer or text"),
    PlainText,
    AfterValidator(_short_seed),
]


def _iso_date(text: str) -> str:
    """Pydantic alone would also take a number, as seconds since 1970."""
    if not re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        raise invalid("Must be a date like 2026-12-31.")
    return text


def size_of(stacks: int | None, depth: int | None) -> rules.Size:
    return rules.Size(stacks or rules.DEFAULT_SIZE.stacks, depth or rules.DEFAULT_SIZE.depth)


def check_par(size: rules.Size, par: int | None, difficulty: Difficulty | None) -> None:
    if par is None:
        return
    if difficulty:
        raise invalid("This chooses a card, so send `difficulty` or `par`, not both.", "par")
    if size not in TABLED_SIZES:
        sizes = ", ".join(map(str, TABLED_SIZES))
        raise invalid(f"Not every par is known on {size}. This works on {sizes}.", "par")
    if par not in pars_of(size):
        pars = ", ".join(map(str, pars_of(size)))
        raise invalid(f"No {size} card has par {quote(par)}. The pars are {pars}.", "par")


class CardQuery(Parameters):
    stacks: Stacks = rules.DEFAULT_SIZE.stacks
    """The number of stacks."""
    depth: Depth = rules.DEFAULT_SIZE.depth
    """The beads that a stack holds."""
    difficulty: Annotated[Difficulty | None, AnyCase] = None
    """By default any."""

    @property
    def size(self) -> rules.Size:
        return rules.Size(self.stacks, self.depth)


class RandomCardQuery(CardQuery):
    seed: Annotated[str | None, Field(max_length=MAX_SEED_LENGTH), PlainText] = None
    """The same seed always deals the same card."""
    par: int | None = None
    """Deal a card with exactly this par. Not on 4x4, 5x3 or 5x4, and not with `difficulty`."""

    @model_validator(mode="after")
    def _has_such_cards(self) -> Self:
        check_par(self.size, self.par, self.difficulty)
        return self


class DailyCardQuery(CardQuery):
    day: Annotated[date | None, BeforeValidator(_iso_date)] = Field(default=None, alias="date")
    """By default today, in UTC."""


class Card(Answer):
    """The goal of an AbacoStack game."""

    code: str
    """The stacks from left to right, each top to bottom, as in `ABC-ACB-CAB`."""
    stacks: list[list[str]]
    """The same as lists of letters, top first."""
    difficulty: Difficulty | None
    """Null for the start itself and for an impossible card."""


class RatedCard(Card):
    """A card with its par."""

    solvable: bool
    """Whether it can be reached from the start. Only on 2x4 are some cards not."""
    par: Par | None
    """The fewest moves from the start. Null for an impossible card."""


@as_plain_answer
class AbacoStackBoard(TypedDict):
    """Where the beads are."""

    top_row: list[str | None]
    """Positions 0 to `stacks` + 1, with null where there is no bead."""
    stacks: list[list[str]]
    """Stack 1 onwards, each top first, without fillers."""


class GivenBoard(Body):
    """A board, as a game shows it."""

    top_row: list[str | None]
    """Positions 0 to `stacks` + 1, with null where there is no bead."""
    stacks: list[list[str]]
    """Stack 1 onwards, each top first, without fillers."""

    def read(self, size: rules.Size) -> rules.Board:
        row = "".join(rules.EMPTY if bead is None else _bead(bead) for bead in self.top_row)
        return rules.checked_board(row, ["".join(map(_bead, each)) for each in self.stacks], size)


# Client generators cannot handle a list of nothing but nulls.
_EmptyRow = Annotated[
    list[None],
    WithJsonSchema(
        {"type": "array", "items": {"type": ["string", "null"], "not": {"type": "string"}}}
    ),
]


class GivenCard(Body):
    """A card, a rated card or a game's `goal`, as the service answered it."""

    code: str | None = None
    """The card's code."""
    stacks: list[list[str]] | None = None
    """Its stacks. Beside `code`, they must be the same card."""
    top_row: _EmptyRow | None = None
    """Passed over."""
    difficulty: AskedDifficulty | None = None
    """Passed over."""
    solvable: bool | None = None
    """Passed over."""
    par: Par | None = None
    """Passed over."""


WrittenCard = Annotated[
    str | list[str | list[str]] | GivenCard,
    expecting('a code like "ABC-ACB-CAB", a list of stacks, or a card as the service answers it'),
]


def _bead(letter: str) -> str:
    if letter not in {*rules.COLOURS, *rules.COLOURS.lower()}:
        raise InvalidBoard(f"'{quote(letter)}' is not a bead. A bead is one letter from A to E.")
    return letter.upper()


def read_written_card(written: WrittenCard) -> rules.Board:
    if not isinstance(written, GivenCard):
        return read_card(written)
    cards = {read_card(form) for form in (written.code, written.stacks) if form is not None}
    if len(cards) != 1:
        raise InvalidCard("A card object needs `code` or `stacks`; if it has both they must agree.")
    return cards.pop()


def goal_of(code: str) -> str:
    """A card as a game stores it. Raises `InvalidCard`."""
    return encode(read_card(code))


def show_board(board: rules.Board) -> AbacoStackBoard:
    return AbacoStackBoard(
        top_row=[None if bead == rules.EMPTY else bead for bead in board.top_row],
        stacks=[list(stack) for stack in board.stacks],
    )


def show_card(card: rules.Board) -> Card:
    stacks = [list(stack) for stack in card.stacks]
    return Card(code=card_code(card), stacks=stacks, difficulty=difficulty_of(card))

"""Challenges, which are the same puzzles for everyone who has the id, and their results."""

import re
from datetime import UTC, datetime
from typing import Annotated, Self

from pydantic import AfterValidator, AwareDatetime, BeforeValidator, Field, model_validator

from stackpar_models.base import Answer, Body, Name, Omissible, Page, invalid
from stackpar_models.cards import Card
from stackpar_models.common import Par
from stackpar_models.games import Board, GameSettings, NewGame, PuzzleName
from stackpar_models.paging import PageQuery
from stackpar_models.players import NamedPlayer

MAX_ITEMS = 20
_WITH_ZONE = re.compile(r"[2-8]\d{3}-\d\d-\d\d[Tt ]\d\d:\d\d.*([Zz]|[+-]\d\d:?\d\d)")


def _with_zone(value: object) -> object:
    """Pydantic alone would also take a number, as seconds since 1970."""
    if not (isinstance(value, str) and _WITH_ZONE.fullmatch(value)):
        raise invalid(
            "Must be a date from 2000 on, with a time and its zone, "
            "like 2026-12-31T17:00:00Z or 2026-12-31T18:00+01:00."
        )
    return value


_Moment = Annotated[
    AwareDatetime,
    Field(strict=False),
    BeforeValidator(_with_zone),
    AfterValidator(lambda moment: moment.astimezone(UTC)),
]


class NewChallenge(Body):
    """What to set."""

    name: Name
    """What to call it."""
    puzzles: list[NewGame] = Field(min_length=1, max_length=MAX_ITEMS)
    """Each as for `POST /games`. A card that is not given is dealt once, for everyone.

    It differs from all the other items, if it has no `seed` and such a card exists.
    """
    closes_at: _Moment | None = None
    """Wins after this do not count. By default it never closes."""


class ChallengeChange(Body):
    """What to change. A field that is left out stays as it is."""

    keeps_null = ("closes_at",)

    name: Name | None = None
    """What to call it."""
    closes_at: _Moment | None = None
    """Null means never, and a time in the past means now. No win is counted again."""
    closed: bool | None = None
    """Only `true`, which closes it now, by the server's clock, unless it has closed already."""

    @model_validator(mode="after")
    def _closes_one_way(self) -> Self:
        if self.closed is False:
            raise invalid("Must be true. To reopen, set `closes_at` to null or later.", "closed")
        if self.closed and "closes_at" in self.model_fields_set:
            raise invalid("This and `closes_at` both say when it closes. Give one.", "closed")
        return self


class ChallengeItem(Answer):
    """One of a challenge's puzzles."""

    number: int
    """Its place, from 1."""
    puzzle: PuzzleName
    """Which puzzle it is."""
    settings: GameSettings
    """What it was asked to be."""
    card: Omissible[Card]
    """In AbacoStack, the goal as a card."""
    start: Board
    """The board at the start."""
    goal: Board
    """The board that wins."""
    par: Par
    """The fewest moves from its start."""
    game: str | None
    """The id of your game for it, if you have one."""


class Challenge(Answer):
    """The same puzzles for everyone who has the id."""

    id: str
    """Unguessable, but for a daily one's. Whoever has it can join, and read the results."""
    name: str
    """What it is called."""
    closes_at: datetime | None
    """Wins after this do not count. Null if it never closes."""
    closed: bool
    """Whether that time has passed."""
    created_at: datetime
    """When it was made."""
    mine: bool
    """Whether you made it."""
    items: list[ChallengeItem]
    """Its puzzles."""
    url: str
    """The page to hand out."""
    code: str | None
    """Like `K7QM-2XPD`. While the challenge is open, this finds it. Null for a daily one."""


class ChallengeQuery(PageQuery):
    listing = "challenges"
    most = 100

    limit: int = Field(default=50, ge=1)
    """The page's size. More than 100 counts as 100."""


class ChallengePage(Page[Challenge]):
    """Challenges, newest first."""


class ResultQuery(PageQuery):
    listing = "results"
    cursor_digits = 30 + 18  # An entrant's standing and number.


class ItemResult(Answer):
    """How a player did on one item."""

    number: int
    """The item."""
    best: int | None
    """The moves of the win that counts: the shortest unaided one, else the shortest. Or null."""
    assisted: bool
    """Whether that win came after help. This is on trust, since `/solutions` is open to all."""
    attempts: int
    """How many attempts the player began while the challenge was open."""
    solved_at: datetime | None
    """When that win came."""


class Result(Answer):
    """How a player did in a challenge."""

    rank: int
    """By most `unaided`, most `solved`, fewest `moves`, then the earliest last win. Ties share."""
    player: NamedPlayer
    """Whose it is. The maker and the player see the name, which the maker may have given.

    A closed challenge keeps the names that it had.

    Others see one like `Player 3f2a`, unless the player is `public` and was given no name.
    """
    solved: int
    """The items with a win that counts."""
    unaided: int
    """Those of them that were won without help."""
    moves: int
    """The moves of those wins together."""
    items: list[ItemResult]
    """One for each item of the challenge."""


class ResultPage(Page[Result]):
    """Results, best first."""

    me: Result | None
    """Your own, wherever it ranks. Null unless you have joined."""
    total: int
    """How many entrants there are, on all pages together."""


class EntrantChange(Body):
    """What to call an entrant."""

    keeps_null = ("name",)

    name: Name | None
    """Their name in this challenge's results, for you and for them. Null gives their own back."""

"""A challenge's results."""

from datetime import datetime

from models.base import Answer, Body, Name, Page
from models.paging import PageQuery
from models.players import NamedPlayer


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
    """How many attempts the player's game has had. 0 without a game."""
    solved_at: datetime | None
    """When that win came."""


class Result(Answer):
    """How a player did in a challenge."""

    rank: int
    """By most `unaided`, most `solved`, fewest `moves`, then the earliest last win. Ties share."""
    player: NamedPlayer
    """Whose it is. The maker and the player see the name, which the maker may have given.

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

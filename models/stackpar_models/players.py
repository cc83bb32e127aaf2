"""Players, their totals and their tokens."""

from datetime import datetime
from typing import Self

from pydantic import model_validator

from stackpar_models.base import Answer, Body, Name, Page, invalid
from stackpar_models.paging import PageQuery


class NewPlayer(Body):
    """Who is signing up."""

    name: Name
    """What to call the player. It need not be unique."""


class PlayerChange(Body):
    """What to change. A field that is left out stays as it is."""

    name: Name | None = None
    """What to call the player."""
    public: bool | None = None
    """Whether other players see that name in results."""

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if not self.model_fields_set:
            raise invalid("Give this or `public`.", "name")
        return self


class NamedPlayer(Answer):
    """A player, as others see them."""

    id: str
    """The player's id."""
    name: str
    """What the player is called."""


class SignedUpPlayer(NamedPlayer):
    """A new player."""

    token: str
    """Send it as `Authorization: Bearer <token>`. It is shown only this once."""


class Totals(Answer):
    """A player's games of one puzzle."""

    games: int = 0
    """How many there are."""
    playing: int = 0
    """Those that are in play."""
    solved: int = 0
    """Those with a solved attempt."""
    at_par: int = 0
    """Those solved in the fewest known moves, before any help."""


class Streak(Answer):
    """Days in a row whose daily challenge was won on that day, in UTC."""

    current: int
    """The run that reaches today or yesterday, or 0."""
    longest: int
    """The longest run."""


class Player(NamedPlayer):
    """A player, with totals."""

    public: bool
    """Whether other players see the name in results. A challenge's maker always does."""
    created_at: datetime
    """When the player signed up."""
    totals: dict[str, Totals]
    """By the name of the puzzle."""
    streak: Streak
    """Of daily challenges."""


class TokenRequest(Body):
    """What a new token is for."""

    label: Name | None = None
    """A reminder, such as the device's name."""


class Token(Answer):
    """One of a player's ways in."""

    id: str
    """What to delete it by."""
    label: str | None
    """What it is for."""
    created_at: datetime
    """When it was made."""
    current: bool
    """Whether this request came with it."""


class NewToken(Token):
    """A token that has just been made."""

    token: str
    """Send it as `Authorization: Bearer <token>`. It is shown only this once."""


class TokenPage(Page[Token]):
    """A player's tokens, oldest first."""


class TokenQuery(PageQuery):
    listing = "tokens"
    cursor_digits = 30

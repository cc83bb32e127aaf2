"""Players and their totals."""

from datetime import datetime
from typing import Annotated

from pydantic import Field, field_validator

from models.base import Answer, Body, PlainText, invalid


class NewPlayer(Body):
    """Who is signing up."""

    name: Annotated[str, Field(min_length=1, max_length=64), PlainText]
    """What to call the player. It need not be unique."""

    @field_validator("name")
    @classmethod
    def _not_blank(cls, name: str) -> str:
        if name.isspace():
            raise invalid("Must not be blank.")
        return name


class _Named(Answer):
    id: str
    """The player's id."""
    name: str
    """What the player is called."""


class SignedUpPlayer(_Named):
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


class Player(_Named):
    """A player, with totals."""

    created_at: datetime
    """When the player signed up."""
    totals: dict[str, Totals]
    """By the name of the puzzle."""

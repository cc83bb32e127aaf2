"""The fields that every puzzle's solution request and review request have."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, WithJsonSchema

from models.base import Body, invalid
from models.notation import MOVE_SCHEMA, FirstPeg
from puzzles.review import MAX_MOVES

MAX_SOLUTION_PART = 10_000
_MOVES_SCHEMA = {
    "anyOf": [{"type": "string"}, {"type": "array", "items": MOVE_SCHEMA, "maxItems": MAX_MOVES}]
}


def _listing_or_list(moves: object) -> object:
    if not isinstance(moves, str | list):
        raise invalid("Must be a list of moves, or text such as a program prints.")
    if isinstance(moves, list) and len(moves) > MAX_MOVES:
        raise invalid(f"Must hold {MAX_MOVES:,} moves at most, not {len(moves):,}.")
    return moves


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


class ListedMoves(ReviewOptions):
    moves: Annotated[Any, BeforeValidator(_listing_or_list), WithJsonSchema(_MOVES_SCHEMA)]
    """A list of moves, or a listing: text as a program prints it. It may be empty or wrong."""
    first_peg: FirstPeg = 0
    """Whether `moves` numbers the pegs from 0 or from 1. All else counts from 0."""

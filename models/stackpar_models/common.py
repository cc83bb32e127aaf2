"""The parts of a game and of a move that every puzzle has."""

from datetime import datetime
from functools import lru_cache
from typing import Annotated, Any

from pydantic import Field

from stackpar_models.base import Answer
from stackpar_models.records import Status
from stackpar_puzzles import puzzle

MAX_MOVES_READ = 1000
MAX_SEQUENCE_ENTRIES = 10_000
MAX_UNDO = 1000


class Par(Answer):
    """The fewest moves from the start."""

    length: int
    """The length of the shortest known solution."""
    optimal: bool
    """Whether that is proven to be the fewest: true exactly when `lower_bound` equals `length`."""
    lower_bound: int
    """No solution is shorter than this."""


@lru_cache(maxsize=1024)
def show_par(par: puzzle.Par) -> Par:
    return Par(length=par.length, optimal=par.optimal, lower_bound=par.lower_bound)


class ChallengeEntry(Answer):
    """What a game is played for."""

    id: str
    """The challenge."""
    item: int
    """Its item, from 1."""


class BaseGame(Answer):
    id: str
    """The game's unguessable id."""
    puzzle: str
    status: Status
    """`playing`, `solved` or `quit`."""
    legal_moves: list[str]
    """Every move that can be played now. Empty unless the game is `playing`."""
    move_count: int
    """The length of this attempt's history. Undo lowers it."""
    par: Par
    """The fewest moves from the start. An unproven one drops when better is found."""
    attempt: int
    """1 at first, and one more with each reset."""
    best: int | None
    """The fewest moves of any solved attempt."""
    best_unaided: int | None
    """The fewest moves of a win that came before any help."""
    assisted: bool
    """Whether a hint, solution or review was ever given. Advisory, since `/solutions` is open."""
    version: int
    """Rises by one with each request that changes the game. It is also the ETag."""
    created_at: datetime
    """When the game was made."""
    updated_at: datetime
    """When it last changed."""
    challenge: ChallengeEntry | None
    """Null unless the game is for a challenge."""


def _object_schema(**fields: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": fields, "required": list(fields)}


# Any JSON is let in, so that the game's own puzzle can say why it is no move.
MOVE_SCHEMA = {
    "anyOf": [
        {"type": "string"},
        _object_schema(
            position={"type": "integer", "description": "A position in the top row."},
            direction={"type": "string", "description": "u, d, l, r, or up, down, left, right."},
        ),
        _object_schema(
            **{"from": {"type": "integer", "description": "The peg to take from."}},
            to={"type": "integer", "description": "The peg to put on."},
        ),
        {"type": "array", "items": {"type": ["integer", "string"]}, "minItems": 2, "maxItems": 3},
    ]
}
FirstPeg = Annotated[int, Field(ge=0, le=1)]

"""The parts of a game, a solution request and a description that every puzzle has."""

from datetime import datetime
from functools import lru_cache
from typing import Any

from pydantic import Field

from models.base import Answer, Body
from models.records import GameRecord, Status
from puzzles import puzzle
from puzzles.turn import MAX_ATTEMPT_MOVES

MAX_MOVES_READ = 1000
MAX_SEQUENCE_ENTRIES = 10_000
MAX_UNDO = 1000
MAX_SOLUTION_PART = 10_000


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


def common_fields(game: GameRecord, board: object) -> dict[str, Any]:
    """The fields of `BaseGame`, given the game's decoded board."""
    can_move = game.status == "playing" and game.move_count < MAX_ATTEMPT_MOVES
    return {
        **game._asdict(),
        "legal_moves": [str(move) for move in game.rules.legal_moves(board)] if can_move else [],
        "par": show_par(game.par),
        "challenge": game.challenge and {"id": game.challenge, "item": game.item},
    }


class SolutionOptions(Body):
    offset: int = Field(default=0, ge=0)
    """How many of the solution's moves to pass over."""
    limit: int = Field(default=1000, ge=1, le=MAX_SOLUTION_PART)
    """How many moves to list at most."""
    seconds: float = Field(default=5, ge=0.1, le=30)
    """How long a search may take. It ends sooner when it has a proof."""
    boards: bool = False
    """Whether to add the board after each move."""


class Limits(Answer):
    """A puzzle's limits."""

    default_max_moves: int
    """The entries of a sequence that are read when it has no `max_moves`."""
    max_moves: int = MAX_MOVES_READ
    """The highest `max_moves`."""
    sequence_entries: int = MAX_SEQUENCE_ENTRIES
    """The entries that a sequence may hold, read or not."""
    attempt_moves: int = MAX_ATTEMPT_MOVES
    """The moves that one attempt may hold."""
    undo_count: int = MAX_UNDO
    """The moves that one undo may take back."""


class BasePuzzleInfo(Answer):
    name: str
    title: str
    """The puzzle's name for people."""
    rules: list[str]
    """The rules in brief."""
    notation: str
    """How a move is written."""
    reasons: list[str]
    """The reasons for which the rules refuse a move."""
    limits: Limits
    """How much one request may ask."""

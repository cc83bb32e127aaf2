"""Making and finding games."""

import re
import secrets
from datetime import UTC, datetime
from typing import Any

from api.actions import players
from api.database.transaction import Transaction
from api.solver.queries import Query, Searches
from api.store import games, lines
from models.games import PRESENTERS
from models.problems import Refusal
from models.records import GameRecord, Setup
from puzzles.line import Line
from puzzles.puzzle import Par
from puzzles.registry import PUZZLES
from puzzles.text import quote

_GAME_ID = re.compile(r"[0-9a-f]{32}")


def find(tx: Transaction, owner: str, game_id: str, *, lock: bool) -> GameRecord:
    """Someone else's game is not found, just as one that never was."""
    game = games.find(tx, owner, game_id, lock=lock) if _GAME_ID.fullmatch(game_id) else None
    if game is None:
        raise Refusal("game_not_found", f"You have no game '{quote(game_id)}'. See GET /games.")
    return game


def require_playing(game: GameRecord) -> None:
    if game.status != "playing":
        raise Refusal("game_over", f"This game is {game.status}. Reset it, or take the next one.")


def first_par(
    puzzle: str, start: str, goal: str, searches: Searches
) -> tuple[Par, Line[Any] | None]:
    """The par that a game starts with and, if it took a search, the line that shows it."""
    rules = PUZZLES[puzzle]
    if (length := rules.known_par(rules.decode(start), rules.decode(goal))) is not None:
        return Par(length, lower_bound=length), None
    line = searches[Query(puzzle, start, goal, seconds=None)]
    return line.par, line


def create(tx: Transaction, owner: str, setup: Setup, searches: Searches) -> GameRecord:
    players.require(tx, owner)
    par, line = first_par(setup.puzzle, setup.start, setup.goal, searches)
    now = datetime.now(UTC)
    game = GameRecord(
        number=0,
        id=secrets.token_hex(16),
        owner=owner,
        **setup._asdict(),
        board=setup.start,
        status="playing",
        attempt=1,
        move_count=0,
        best=None,
        assisted=False,
        par_length=par.length,
        par_lower_bound=par.lower_bound,
        version=1,
        created_at=now,
        updated_at=now,
    )
    game = games.add(tx, game)
    if line:
        lines.keep(tx, game, "par", line)
    return game


def create_next(tx: Transaction, game: GameRecord, chance: str, searches: Searches) -> GameRecord:
    return create(tx, game.owner, PRESENTERS[game.puzzle].next_setup(game, chance), searches)

"""Making and finding games."""

import re
import secrets
from datetime import UTC, datetime

from sqlmodel import Session

from stackpar_api.games import lines, queries
from stackpar_api.games.pars import FirstPar
from stackpar_api.http.access import require_player
from stackpar_api.http.replies import Created
from stackpar_models.games import Game, show_game
from stackpar_models.problems import Refusal
from stackpar_models.records import GameRecord, Setup
from stackpar_models.tables import GameRow
from stackpar_puzzles.text import quote

GAME_ID = re.compile(r"[0-9a-f]{32}")


def find_own(session: Session, owner: str, game_id: str, *, lock: bool = False) -> GameRecord:
    """Someone else's game is not found, just as one that never was."""
    game = queries.find(session, owner, game_id, lock=lock) if GAME_ID.fullmatch(game_id) else None
    if game is None:
        raise Refusal("game_not_found", f"You have no game '{quote(game_id)}'. See GET /games.")
    return game


def require_playing(game: GameRecord) -> None:
    if game.status != "playing":
        raise Refusal("game_over", f"This game is {game.status}. Reset it, or take the next one.")


def create(
    session: Session,
    owner: str,
    setup: Setup,
    first: FirstPar,
    *,
    challenge: str | None = None,
    item: int | None = None,
    helped: bool = False,
) -> Created[Game]:
    require_player(session, owner)
    (par, line), now = first, datetime.now(UTC)
    if line:
        line = lines.offer(session, setup.ends, line) or line
        par = line.par
    row = GameRow(
        id=secrets.token_hex(16),
        owner=owner,
        **setup._asdict(),
        board=setup.start,
        par_length=par.length,
        par_lower_bound=par.lower_bound,
        created_at=now,
        updated_at=now,
        challenge=challenge,
        item=item,
        assisted=helped,
        attempt_assisted=helped,
    )
    game = queries.add(session, row)
    if line:
        lines.keep(session, game, "par", line)
    return Created(show_game(game), f"/games/{game.id}")

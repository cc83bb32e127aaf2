"""Signing up, and what is known of a player."""

import secrets
from datetime import UTC, datetime

from sqlalchemy import select
from sqlmodel import Session, col, func

from stackpar_api.challenges import daily, entrants
from stackpar_api.http.access import require_player
from stackpar_api.players import tokens
from stackpar_models.players import Player, PlayerChange, SignedUpPlayer, Totals
from stackpar_models.tables import GameRow, PlayerRow
from stackpar_puzzles.registry import PUZZLES


def sign_up(session: Session, name: str) -> SignedUpPlayer:
    player = PlayerRow(id=secrets.token_hex(16), name=name, created_at=datetime.now(UTC))
    session.add(player)
    session.flush()
    return SignedUpPlayer(id=player.id, name=name, token=tokens.issue(session, player.id).token)


def change(session: Session, player_id: str, changes: PlayerChange) -> None:
    player = require_player(session, player_id, lock=True)
    if changes.name not in (None, player.name):
        entrants.keep_name_where_closed(session, player_id, player.name)
    player.sqlmodel_update(changes.model_dump(exclude_none=True))


def describe(session: Session, player_id: str) -> Player:
    player = require_player(session, player_id)
    return Player(
        id=player.id,
        name=player.name,
        public=player.public,
        created_at=player.created_at,
        totals=dict.fromkeys(PUZZLES, Totals()) | _totals(session, player_id),
        streak=daily.streak(session, player_id),
    )


def _totals(session: Session, player_id: str) -> dict[str, Totals]:
    query = (
        select(
            col(GameRow.puzzle),
            func.count(),
            func.count().filter(col(GameRow.status) == "playing"),
            func.count(col(GameRow.best)),
            func.count().filter(col(GameRow.best_unaided) == GameRow.par_length),
        )
        .where(col(GameRow.owner) == player_id)
        .group_by(GameRow.puzzle)
    )
    return {
        puzzle: Totals(games=games, playing=playing, solved=solved, at_par=at_par)
        for puzzle, games, playing, solved, at_par in session.connection().execute(query)
    }

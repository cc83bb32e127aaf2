"""Signing up, and what is known of a player."""

import secrets
from datetime import UTC, datetime

from sqlmodel import Session

from api.actions import tokens
from api.store import entrants, players
from models import daily
from models.players import Player, SignedUpPlayer, Totals
from models.problems import Refusal
from models.tables import PlayerRow
from puzzles.registry import PUZZLES


def unauthorized(detail: str) -> Refusal:
    return Refusal("unauthorized", detail, headers={"WWW-Authenticate": "Bearer"})


def sign_up(session: Session, name: str) -> SignedUpPlayer:
    player = PlayerRow(id=secrets.token_hex(16), name=name, created_at=datetime.now(UTC))
    session.add(player)
    session.flush()
    return SignedUpPlayer(id=player.id, name=name, token=tokens.issue(session, player.id).token)


def require(session: Session, player_id: str, *, lock: bool = False) -> PlayerRow:
    """They may have left since their token was read. The lock does not hold up their games."""
    player = session.get(
        PlayerRow, player_id, with_for_update={"key_share": True} if lock else None
    )
    if player is None or player.removed:
        raise unauthorized("This player has been deleted.")
    return player


def rename(session: Session, player_id: str, name: str) -> None:
    require(session, player_id, lock=True).name = name


def describe(session: Session, player_id: str) -> Player:
    player = require(session, player_id)
    days_won = map(daily.day_of, entrants.challenges_won(session, player_id, daily.PREFIX))
    return Player(
        id=player.id,
        name=player.name,
        created_at=player.created_at,
        totals=dict.fromkeys(PUZZLES, Totals()) | players.totals(session, player_id),
        streak=daily.streak_of(days_won, datetime.now(UTC).date()),
    )

"""Signing up, and what is known of a player."""

import re
import secrets
from datetime import UTC, datetime
from hashlib import sha256

from sqlmodel import Session

from api.store import players
from models.players import Player, SignedUpPlayer, Totals
from models.problems import Refusal
from models.tables import PlayerRow, TokenRow
from puzzles.registry import PUZZLES

TOKEN_FORM = re.compile(r"sp_[0-9a-f]{64}")


def unauthorized(detail: str) -> Refusal:
    return Refusal("unauthorized", detail, headers={"WWW-Authenticate": "Bearer"})


def hash_of(token: str) -> str:
    # A token is 256 random bits, so unlike a password it needs no salt and no slow hash.
    return sha256(token.encode()).hexdigest()


def sign_up(session: Session, name: str) -> SignedUpPlayer:
    player = PlayerRow(id=secrets.token_hex(16), name=name, created_at=datetime.now(UTC))
    session.add(player)
    session.flush()
    return SignedUpPlayer(id=player.id, name=name, token=_issue_token(session, player))


def _issue_token(session: Session, player: PlayerRow) -> str:
    token, now = f"sp_{secrets.token_hex(32)}", datetime.now(UTC)
    session.add(
        TokenRow(id=secrets.token_hex(16), player=player.id, hash=hash_of(token), created_at=now)
    )
    return token


def require(session: Session, player_id: str) -> PlayerRow:
    """They may have left since their token was read."""
    player = session.get(PlayerRow, player_id)
    if player is None or player.removed:
        raise unauthorized("This player has been deleted.")
    return player


def describe(session: Session, player_id: str) -> Player:
    player = require(session, player_id)
    totals = dict.fromkeys(PUZZLES, Totals()) | players.totals(session, player_id)
    return Player(id=player.id, name=player.name, created_at=player.created_at, totals=totals)

"""Signing up, and telling who holds a token."""

import re
import secrets
from datetime import datetime
from hashlib import sha256

from api.database.transaction import Transaction
from api.store import players
from models.players import Player, SignedUpPlayer, Totals
from models.problems import Refusal
from puzzles.registry import PUZZLES

TOKEN_FORM = re.compile(r"sp_[0-9a-f]{64}")


def unauthorized(detail: str) -> Refusal:
    return Refusal("unauthorized", detail, headers={"WWW-Authenticate": "Bearer"})


def _hash(token: str) -> str:
    # A token is 256 random bits, so unlike a password it needs no salt and no slow hash.
    return sha256(token.encode()).hexdigest()


def sign_up(tx: Transaction, name: str) -> SignedUpPlayer:
    player = SignedUpPlayer(
        id=secrets.token_hex(16), name=name, token=f"sp_{secrets.token_hex(32)}"
    )
    players.add(tx, player.id, name, _hash(player.token))
    return player


def identify(tx: Transaction, token: str) -> str | None:
    return players.id_by_token(tx, _hash(token))


def require(tx: Transaction, player_id: str) -> tuple[str, datetime]:
    """The player's name and time of signing up. They may have left since their token was read."""
    if (player := players.find(tx, player_id)) is None:
        raise unauthorized("This player has been deleted.")
    return player


def describe(tx: Transaction, player_id: str) -> Player:
    name, created_at = require(tx, player_id)
    totals = dict.fromkeys(PUZZLES, Totals()) | players.totals(tx, player_id)
    return Player(id=player_id, name=name, created_at=created_at, totals=totals)

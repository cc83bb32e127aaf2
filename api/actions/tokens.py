"""A player's tokens: one for each device."""

import re
import secrets
from datetime import UTC, datetime
from hashlib import sha256

from sqlmodel import Session

from api.store import players
from models.players import NewToken, Token
from models.problems import Refusal
from models.tables import TokenRow
from puzzles.text import quote

TOKEN_FORM = re.compile(r"sp_[0-9a-f]{64}")
MAX_TOKENS = 20


def hash_of(token: str) -> str:
    # A token is 256 random bits, so unlike a password it needs no salt and no slow hash.
    return sha256(token.encode()).hexdigest()


def issue(session: Session, player_id: str, label: str | None = None) -> NewToken:
    """The player must be locked, as for `revoke`."""
    if len(players.tokens_of(session, player_id)) >= MAX_TOKENS:
        raise Refusal("too_many_tokens", f"You have {MAX_TOKENS} tokens. Delete one first.")
    token, now = f"sp_{secrets.token_hex(32)}", datetime.now(UTC)
    row = TokenRow(
        id=secrets.token_hex(16), player=player_id, hash=hash_of(token), label=label, created_at=now
    )
    session.add(row)
    return NewToken(id=row.id, label=label, created_at=now, current=False, token=token)


def list_all(session: Session, player_id: str, current: str) -> list[Token]:
    in_use = hash_of(current)
    return [
        Token(id=row.id, label=row.label, created_at=row.created_at, current=row.hash == in_use)
        for row in players.tokens_of(session, player_id)
    ]


def revoke(session: Session, player_id: str, token_id: str) -> None:
    rows = {row.id: row for row in players.tokens_of(session, player_id)}
    if token_id not in rows:
        raise Refusal("token_not_found", f"You have no token with the id '{quote(token_id)}'.")
    if len(rows) == 1:
        raise Refusal("last_token", "Without this token you could not get in. Make another first.")
    session.delete(rows[token_id])

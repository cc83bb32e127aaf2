"""What a token looks like, and whose it is."""

import re
import secrets
from hashlib import sha256

from sqlalchemy import bindparam, select
from sqlmodel import Session, col

from stackpar_models.tables import TokenRow

FORM = re.compile(r"sp_[0-9a-f]{64}")
# Built once, since every turn of a player's begins with it.
_HOLDERS = select(col(TokenRow.hash), col(TokenRow.player)).where(
    col(TokenRow.hash).in_(bindparam("hashes", expanding=True))
)


def new_token() -> str:
    return f"sp_{secrets.token_hex(32)}"


def hash_of(token: str) -> str:
    # A token is 256 random bits, so unlike a password it needs no salt and no slow hash.
    return sha256(token.encode()).hexdigest()


def holders(session: Session, hashes: list[str]) -> list[str | None]:
    """For each hash, the id of the player who holds that token, if anyone does."""
    found = dict(session.connection().execute(_HOLDERS, {"hashes": hashes}).all())
    return [found.get(each) for each in hashes]

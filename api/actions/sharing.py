"""Letting others watch a game."""

import re
import secrets

from sqlmodel import Session

from api.store import shares
from api.store.shares import Shared
from models.problems import Refusal
from models.records import GameRecord

_KEY_FORM = re.compile(r"sh_[0-9a-f]{32}")


def share(session: Session, game: GameRecord) -> str:
    return shares.key_of(session, game) or shares.add(session, game, f"sh_{secrets.token_hex(16)}")


def require_key(session: Session, game: GameRecord) -> str:
    if (key := shares.key_of(session, game)) is None:
        raise Refusal("share_not_found", "This game is not shared. A POST to this path shares it.")
    return key


def find(session: Session, key: str) -> Shared:
    if not (_KEY_FORM.fullmatch(key) and (found := shares.find(session, key))):
        raise Refusal("share_not_found", "No game is shared by this key. It may have been revoked.")
    return found

"""Giving out a game's key, and finding the game by it."""

import re
import secrets
from hashlib import sha256

from sqlmodel import Session

from stackpar_api.challenges.daily import is_daily
from stackpar_api.http.access import require_player
from stackpar_api.sharing import queries
from stackpar_api.sharing.queries import Shared
from stackpar_models.games import Share, SharedGame, show_game
from stackpar_models.problems import Refusal
from stackpar_models.records import GameRecord
from stackpar_models.tables import GUEST

_KEY_FORM = re.compile(r"sh_[0-9a-f]{32}")


def share(session: Session, game: GameRecord, page_url: str) -> Share:
    key = queries.key_of(session, game) or queries.add(session, game, f"sh_{secrets.token_hex(16)}")
    return _show_share(key, page_url)


def describe_share(session: Session, game: GameRecord, page_url: str) -> Share:
    if (key := queries.key_of(session, game)) is None:
        raise Refusal("share_not_found", "This game is not shared. A POST to this path shares it.")
    return _show_share(key, page_url)


def find(session: Session, key: str) -> Shared:
    if not (_KEY_FORM.fullmatch(key) and (found := queries.find(session, key))):
        raise Refusal("share_not_found", "No game is shared by this key. It may have been revoked.")
    return found


def describe_game(session: Session, game: GameRecord, to_stranger: bool) -> SharedGame:
    player = require_player(session, game.owner).name
    return show_shared(game._replace(id=id_for_strangers(game)) if to_stranger else game, player)


def id_for_strangers(game: GameRecord) -> str:
    return sha256(game.id.encode()).hexdigest()[:32] if game.owner == GUEST else game.id


def show_shared(game: GameRecord, player: str) -> SharedGame:
    """A challenge's id gives its results, so spectators see only a daily one's."""
    if game.challenge and not is_daily(game.challenge):
        game = game._replace(challenge=None)
    return SharedGame(player=player, game=show_game(game))


def _show_share(key: str, page_url: str) -> Share:
    # In the fragment, the key reaches no server's log and no Referer.
    return Share(key=key, url=f"{page_url}#shared/{key}")

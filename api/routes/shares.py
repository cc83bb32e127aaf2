"""Sharing one's game, and revoking that."""

from dataclasses import replace

from fastapi import Request, Response
from sqlmodel import Session

from api.actions import sharing
from api.actions.retries import Reply, reply
from api.http.bodies import NoFields
from api.http.openapi import game_write, make_router, problems
from api.http.own_game import GameToRead, GameToWrite
from api.store import shares
from models.records import GameRecord
from models.shares import Share

router = make_router("sharing")


def _show(request: Request, key: str) -> Share:
    # In the fragment, the key reaches no server's log and no Referer.
    return Share(key=key, url=f"{request.url_for('page')}#shared/{key}")


@router.post("/games/{id}/share", response_model=Share, responses=game_write())
async def share_game(own_game: GameToWrite, request: Request, _: NoFields) -> Response:
    """Let anyone with the key watch this game and see your name. It lasts until revoked."""
    return await own_game.write(
        lambda session, game: reply(_show(request, sharing.share(session, game)), game)
    )


@router.get(
    "/games/{id}/share",
    response_model=Share,
    responses=problems("game_not_found", "share_not_found", "stale_version"),
)
async def get_share(own_game: GameToRead, request: Request) -> Response:
    """The key by which this game is shared, if it is."""
    # A game's version says nothing of its key, so the reply is given none.
    return await own_game.show(
        lambda session, game: reply(_show(request, sharing.require_key(session, game)))
    )


@router.delete("/games/{id}/share", status_code=204, responses=game_write(status=204))
async def revoke_share(own_game: GameToWrite) -> Response:
    """Make the key useless for good, and end its streams."""

    def revoke(session: Session, game: GameRecord) -> Reply:
        shares.remove(session, game)
        return Reply(204)

    # A receipt goes by path and key, and that of the POST here must not answer for this.
    key = own_game.key and own_game.key._replace(key_hash=f"revoke:{own_game.key.key_hash}")
    return await replace(own_game, key=key).write(revoke)

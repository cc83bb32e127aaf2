"""What a player does: sharing a game, and revoking that."""

from dataclasses import replace

from fastapi import Response

from api.games.dependencies import GameToRead, GameToWrite, game_write
from api.http.bodies import NoFields
from api.http.dependencies import PageUrl
from api.http.openapi import make_router, problems
from api.sharing import actions, queries
from models.sharing import Share

router = make_router("sharing")


@router.post("/games/{id}/share", responses=game_write())
async def share_game(own_game: GameToWrite, page_url: PageUrl, _: NoFields) -> Share:
    """Let anyone with the key watch this game and see your name. It lasts until revoked."""
    return await own_game.write(actions.share, page_url)


@router.get(
    "/games/{id}/share", responses=problems("game_not_found", "share_not_found", "stale_version")
)
async def get_share(own_game: GameToRead, page_url: PageUrl) -> Share:
    """The key by which this game is shared, if it is."""
    # Sharing and revoking leave a game's version as it is.
    return await own_game.show(actions.describe_share, page_url, versioned=False)


@router.delete(
    "/games/{id}/share", status_code=204, response_class=Response, responses=game_write(status=204)
)
async def revoke_share(own_game: GameToWrite) -> None:
    """Make the key useless for good, and end its streams."""
    # Receipts are found by path and key, so without a prefix the POST's would be replayed here.
    key = own_game.key and own_game.key._replace(key_hash=f"revoke:{own_game.key.key_hash}")
    await replace(own_game, key=key).write(queries.remove)

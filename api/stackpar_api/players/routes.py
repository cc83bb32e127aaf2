"""Signing up, managing tokens, and leaving."""

from typing import Annotated, Any

from fastapi import Depends, Path, Query, Request, Response

from stackpar_api.http.access import PlayerDep, may_sign_up
from stackpar_api.http.dependencies import DatabaseDep, ServicesDep
from stackpar_api.http.openapi import examples, headers, make_router, problems
from stackpar_api.http.replies import Reply, send
from stackpar_api.http.requests import token_of
from stackpar_api.players import actions, removal, tokens
from stackpar_models.players import (
    NewPlayer,
    NewToken,
    Player,
    PlayerChange,
    SignedUpPlayer,
    TokenPage,
    TokenQuery,
    TokenRequest,
)

router = make_router("players")

_CHANGES: dict[str, dict[str, Any]] = {
    "A new name": {"name": "Player two"},
    "Show it to everyone": {"public": True},
}


@router.post(
    "/players",
    status_code=201,
    dependencies=[Depends(may_sign_up)],
    responses={201: headers("Location")},
)
async def sign_up(
    body: Annotated[NewPlayer, examples({"A player": {"name": "Player one"}})],
    services: ServicesDep,
    request: Request,
    response: Response,
) -> SignedUpPlayer:
    """Become a player, whose games nobody else can see. Keep the token: it is shown once."""
    player = await services.database.write(actions.sign_up, body.name)
    services.rate_limits.note_holder(player.token, player.id)
    response.headers["Cache-Control"] = "no-store"
    return send(Reply(player, 201, location="/players/me"), request, response)


@router.get("/players/me")
async def get_me(caller: PlayerDep, database: DatabaseDep) -> Player:
    """You, with your totals for each puzzle and your streak."""
    return await database.read(actions.describe, caller.owner)


@router.patch("/players/me")
async def rename_me(
    body: Annotated[PlayerChange, examples(_CHANGES)],
    caller: PlayerDep,
    database: DatabaseDep,
) -> Player:
    """Change your name, or choose whether other players see it in results."""
    await database.write(actions.change, caller.owner, body)
    return await get_me(caller, database)


@router.delete("/players/me", status_code=204)
async def delete_me(caller: PlayerDep, services: ServicesDep) -> None:
    """Remove yourself, with your games, your results and the challenges that you made, for good."""
    await services.database.write(removal.remove, caller.owner)
    services.sweeper.wake()


_TokenId = Annotated[str, Path(alias="id", description="The token's `id`, and not the token.")]
_UNLABELLED = TokenRequest()


@router.get("/players/me/tokens")
async def list_tokens(
    query: Annotated[TokenQuery, Query()],
    caller: PlayerDep,
    database: DatabaseDep,
    request: Request,
) -> TokenPage:
    """Your tokens, oldest first. The tokens themselves are not stored, and so are not shown."""
    return await database.read(tokens.list_page, caller.owner, token_of(request) or "", query)


@router.post("/players/me/tokens", status_code=201, responses=problems("too_many_tokens"))
async def create_token(
    caller: PlayerDep,
    services: ServicesDep,
    response: Response,
    body: Annotated[TokenRequest, examples({"For a phone": {"label": "Phone"}})] = _UNLABELLED,
) -> NewToken:
    """Make another token, for another device or in place of one that leaked. It is shown once."""
    made = await services.database.write(tokens.issue, caller.owner, body.label)
    services.rate_limits.note_holder(made.token, caller.owner)
    response.headers["Cache-Control"] = "no-store"
    return made


@router.delete(
    "/players/me/tokens/{id}", status_code=204, responses=problems("token_not_found", "last_token")
)
async def delete_token(token_id: _TokenId, caller: PlayerDep, database: DatabaseDep) -> None:
    """Make a token useless at once. It may be the one in use, but not your last."""
    await database.write(tokens.revoke, caller.owner, token_id)

"""Listing, making and deleting a player's tokens."""

from typing import Annotated

from fastapi import Path, Query, Request, Response

from api.http.access import PlayerDep
from api.http.dependencies import DatabaseDep, ServicesDep
from api.http.openapi import examples, make_router, problems
from api.http.requests import token_of
from api.players import tokens
from models.players import NewToken, TokenPage, TokenQuery, TokenRequest

router = make_router("players")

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

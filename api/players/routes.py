"""Signing up, and leaving."""

from typing import Annotated, Any

from fastapi import Depends, Request, Response

from api.http.access import PlayerDep, may_sign_up
from api.http.dependencies import DatabaseDep, ServicesDep
from api.http.openapi import examples, headers, make_router
from api.http.replies import Reply, send
from api.players import actions, removal
from models.players import NewPlayer, Player, PlayerChange, SignedUpPlayer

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

"""Signing up, and leaving."""

from typing import Annotated

from fastapi import Response

from api.actions import players
from api.http.access import PlayerRoute, SignUpRoute, make_router
from api.http.call import Call
from api.http.replies import reply
from api.routes.parameters import examples
from api.store import players as stored_players
from models.players import NewPlayer, Player, SignedUpPlayer

sign_up_router = make_router("players", SignUpRoute)
router = make_router("players", PlayerRoute)


@sign_up_router.post("/players", status_code=201, response_model=SignedUpPlayer)
async def sign_up(
    body: Annotated[NewPlayer, examples({"A player": {"name": "Player one"}})], call: Call
) -> Response:
    """Become a player, whose games nobody else can see. Keep the token: it is shown once."""
    player = await call.services.database.write(
        "players", lambda tx: players.sign_up(tx, body.name)
    )
    response = reply(player)._replace(status=201, location="/players/me").response()
    response.headers["cache-control"] = "no-store"
    return response


@router.get("/players/me", response_model=Player)
async def get_me(call: Call) -> Response:
    """You, with your totals for each puzzle."""
    return await call.read(lambda tx: reply(players.describe(tx, call.owner)))


@router.delete("/players/me", status_code=204)
async def delete_me(call: Call) -> None:
    """Remove yourself and all your games for good."""
    await call.services.database.write(call.owner, lambda tx: stored_players.remove(tx, call.owner))

"""A game's moves and attempts."""

from typing import Annotated

from fastapi import Query, Response

from api.http.openapi import game_read, make_router
from api.http.own_game import GameToRead
from api.routes import views
from models.moves import AttemptPage, AttemptQuery, MovePage, MoveQuery

router = make_router("history")


@router.get("/games/{id}/moves", response_model=MovePage, responses=game_read("attempt_not_found"))
async def list_moves(query: Annotated[MoveQuery, Query()], own_game: GameToRead) -> Response:
    """An attempt's moves, oldest first."""
    return await views.moves(own_game, query)


@router.get("/games/{id}/attempts", response_model=AttemptPage, responses=game_read())
async def list_attempts(query: Annotated[AttemptQuery, Query()], own_game: GameToRead) -> Response:
    """A game's attempts, oldest first, ending with the current one."""
    return await views.attempts(own_game, query)

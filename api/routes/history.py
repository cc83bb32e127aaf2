"""A game's moves and attempts."""

from typing import Annotated

from fastapi import Query, Response
from sqlmodel import Session

from api.actions import history
from api.actions.retries import Reply, reply
from api.database.sessions import FEW
from api.http.openapi import game_read, make_router
from api.http.own_game import GameToRead
from models.moves import AttemptPage, AttemptQuery, MovePage, MoveQuery
from models.records import GameRecord

router = make_router("history")


@router.get("/games/{id}/moves", response_model=MovePage, responses=game_read("attempt_not_found"))
async def list_moves(query: Annotated[MoveQuery, Query()], own_game: GameToRead) -> Response:
    """An attempt's moves, oldest first."""

    def page(session: Session, game: GameRecord) -> Reply:
        attempt, after = query.attempt or game.attempt, query.last_seen or 0
        moves = history.list_moves(session, game, attempt, after, query.to_fetch, query.boards)
        moves, next_cursor = query.cut(moves, lambda move: move.number)
        return reply(MovePage(items=moves, next_cursor=next_cursor), game)

    return await own_game.show(page, bulk=query.limit > FEW)


@router.get("/games/{id}/attempts", response_model=AttemptPage, responses=game_read())
async def list_attempts(query: Annotated[AttemptQuery, Query()], own_game: GameToRead) -> Response:
    """A game's attempts, oldest first, ending with the current one."""

    def page(session: Session, game: GameRecord) -> Reply:
        attempts = history.list_attempts(session, game, query.last_seen or 0, query.to_fetch)
        attempts, next_cursor = query.cut(attempts, lambda attempt: attempt.attempt)
        return reply(AttemptPage(items=attempts, next_cursor=next_cursor), game)

    return await own_game.show(page, bulk=query.limit > FEW)

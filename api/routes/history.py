"""A game's moves and attempts."""

from typing import Annotated

from fastapi import Query, Response

from api.actions import history
from api.database.transaction import Transaction
from api.http.access import PlayRoute, make_router
from api.http.call import Call
from api.http.openapi import read_problems
from api.http.paging import DEFAULT_PAGE_SIZE, Cursor, Limit, read_paging
from api.http.replies import Reply, reply
from api.routes.parameters import GameId
from models.moves import AttemptPage, MovePage
from models.records import GameRecord

router = make_router("history", PlayRoute)


@router.get(
    "/games/{id}/moves", response_model=MovePage, openapi_extra=read_problems("attempt_not_found")
)
async def list_moves(
    game_id: GameId,
    call: Call,
    attempt: Annotated[int | None, Query(ge=1, description="By default the current one.")] = None,
    boards: Annotated[bool, Query(description="Whether to add the board after each move.")] = False,
    limit: Limit = DEFAULT_PAGE_SIZE,
    cursor: Cursor = None,
) -> Response:
    """An attempt's moves, oldest first."""
    paging = read_paging("moves", limit, cursor)

    def page(tx: Transaction, game: GameRecord) -> Reply:
        after = paging.last_seen or 0
        moves = history.list_moves(
            tx, game, attempt or game.attempt, after, paging.to_fetch, boards
        )
        moves, next_cursor = paging.cut(moves, lambda move: move.number)
        return reply(MovePage(items=moves, next_cursor=next_cursor), game)

    return await call.read_game(game_id, page)


@router.get("/games/{id}/attempts", response_model=AttemptPage, openapi_extra=read_problems())
async def list_attempts(
    game_id: GameId, call: Call, limit: Limit = DEFAULT_PAGE_SIZE, cursor: Cursor = None
) -> Response:
    """A game's attempts, oldest first, ending with the current one."""
    paging = read_paging("attempts", limit, cursor)

    def page(tx: Transaction, game: GameRecord) -> Reply:
        attempts = history.list_attempts(tx, game, paging.last_seen or 0, paging.to_fetch)
        attempts, next_cursor = paging.cut(attempts, lambda attempt: attempt.attempt)
        return reply(AttemptPage(items=attempts, next_cursor=next_cursor), game)

    return await call.read_game(game_id, page)

"""Making, finding, drawing and removing games."""

import secrets
from collections.abc import Callable
from typing import Annotated, Any

from fastapi import Query, Response
from fastapi.responses import PlainTextResponse

from api.actions import games
from api.database.transaction import Transaction
from api.http.access import PlayRoute, make_router
from api.http.call import Call
from api.http.openapi import problems, read_problems, write_problems
from api.http.paging import DEFAULT_PAGE_SIZE, Cursor, Limit, read_paging
from api.http.replies import Reply, created_reply, game_reply, reply
from api.routes.parameters import GameId, examples
from api.store import games as stored_games
from models.base import AnyCase
from models.games import Game, GamePage, NewGame, PuzzleName, show_game
from models.records import GameRecord, Status

router = make_router("games", PlayRoute)

_NEW_GAMES = {
    "A short first game": {"puzzle": "abacostack", "card": "BAA-ABB-CCC"},
    "A random card": {"puzzle": "abacostack", "stacks": 4, "depth": 3, "difficulty": "easy"},
    "A seeded card": {"puzzle": "abacostack", "seed": "lunch break"},
    "Hanoi": {"puzzle": "hanoi", "blocks": 3},
    "Hanoi from any board": {"puzzle": "hanoi", "start": [[2, 3], [], [1]], "target_peg": 1},
}
_ABOVE_EVERY_NUMBER = 2**63 - 1


class SvgResponse(Response):
    media_type = "image/svg+xml"


@router.post(
    "/games",
    status_code=201,
    response_model=Game,
    openapi_extra=problems(
        "invalid_card",
        "invalid_board",
        "goal_impossible",
        "already_solved",
        "idempotency_key_reused",
        "solver_busy",
    ),
)
async def create_game(body: Annotated[NewGame, examples(_NEW_GAMES)], call: Call) -> Response:
    """Start a game. Only `puzzle` is required."""
    setup = body.setup(secrets.token_hex())
    return await call.write(
        call.owner, lambda tx: created_reply(games.create(tx, call.owner, setup, call.searches))
    )


@router.get("/games", response_model=GamePage)
async def list_games(
    call: Call,
    puzzle: Annotated[PuzzleName | None, AnyCase, Query(description="Only this puzzle.")] = None,
    status: Annotated[Status | None, AnyCase, Query(description="Only this status.")] = None,
    limit: Limit = DEFAULT_PAGE_SIZE,
    cursor: Cursor = None,
) -> Response:
    """Your games, newest first."""
    paging = read_paging("games", limit, cursor)
    filters: dict[str, str] = {
        name: value for name, value in (("puzzle", puzzle), ("status", status)) if value
    }

    def page(tx: Transaction) -> Reply:
        before = _ABOVE_EVERY_NUMBER if paging.last_seen is None else paging.last_seen
        found = stored_games.newest(tx, call.owner, filters, before, paging.to_fetch)
        found, next_cursor = paging.cut(found, lambda game: game.number)
        return reply(GamePage(items=[show_game(game) for game in found], next_cursor=next_cursor))

    return await call.read(page)


@router.get("/games/{id}", response_model=Game, openapi_extra=read_problems())
async def get_game(game_id: GameId, call: Call) -> Response:
    """A game as it stands."""
    return await call.read_game(game_id, lambda _, game: game_reply(game))


@router.delete("/games/{id}", status_code=204, openapi_extra=write_problems())
async def delete_game(game_id: GameId, call: Call) -> Response:
    """Remove a game and its history for good."""

    def remove(tx: Transaction, game: GameRecord) -> Reply:
        stored_games.remove(tx, game)
        return Reply(204)

    return await call.write_game(game_id, remove)


@router.post(
    "/games/{id}/next",
    status_code=201,
    response_model=Game,
    openapi_extra=write_problems("solver_busy"),
)
async def next_game(game_id: GameId, call: Call) -> Response:
    """Start a game with the same settings and, where there is one, another card.

    A seed leads to a next seed, so friends who began alike stay alike. This game stays as it is.
    """
    chance = secrets.token_hex()
    return await call.write_game(
        game_id, lambda tx, game: created_reply(games.create_next(tx, game, chance, call.searches))
    )


@router.get(
    "/games/{id}/board.txt", response_class=PlainTextResponse, openapi_extra=read_problems()
)
async def draw_text(game_id: GameId, call: Call) -> Response:
    """The board, its goal and the move count, as text."""
    return await call.read_game(
        game_id, lambda _, game: _drawing(game, game.rules.draw_text, PlainTextResponse.media_type)
    )


@router.get("/games/{id}/board.svg", response_class=SvgResponse, openapi_extra=read_problems())
async def draw_svg(game_id: GameId, call: Call) -> Response:
    """The board, its goal and the move count, as a picture."""
    return await call.read_game(
        game_id, lambda _, game: _drawing(game, game.rules.draw_svg, SvgResponse.media_type)
    )


def _drawing(game: GameRecord, draw: Callable[[Any, Any, int], str], media_type: str) -> Reply:
    picture = draw(game.rules.decode(game.board), game.rules.decode(game.goal), game.move_count)
    return Reply(200, picture.encode(), game.version, media_type=media_type)

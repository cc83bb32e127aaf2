"""What can be read of a game, the same for its player and for those it is shared with."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import Header, Response
from sqlmodel import Session

from stackpar_api.database.sessions import BULK_THRESHOLD
from stackpar_api.games import history
from stackpar_api.games.dependencies import GameView
from stackpar_api.http.openapi import Responses, headers
from stackpar_models.games import PRESENTERS
from stackpar_models.moves import AttemptPage, AttemptQuery, MovePage, MoveQuery, PlayedMove
from stackpar_models.records import GameRecord
from stackpar_puzzles.turn import MAX_ATTEMPT_MOVES

SVG, _XML = "image/svg+xml", "text/xml"
# Generated clients read a picture as bytes, or know no pictures and read it as XML.
PICTURE_TYPES = {
    SVG: {"schema": {"type": "string", "format": "binary"}},
    _XML: {"schema": {"type": "string"}},
}
PICTURE: Responses = {200: {"content": PICTURE_TYPES, **headers("ETag")}}
Accept = Annotated[str, Header(include_in_schema=False)]


async def moves(view: GameView, query: MoveQuery) -> MovePage:
    return await view.show(_move_page, query, bulk=query.limit > BULK_THRESHOLD)


async def attempts(view: GameView, query: AttemptQuery) -> AttemptPage:
    return await view.show(_attempt_page, query, bulk=query.limit > BULK_THRESHOLD)


async def text(view: GameView) -> str:
    return await view.show(lambda _, game: _drawing(game, game.notation.draw_text))


async def picture(view: GameView, accept: str) -> Response:
    view.response.headers["Vary"] = "Accept"
    svg = await view.show(lambda _, game: _drawing(game, game.notation.draw_svg))
    return Response(svg, headers=view.response.headers, media_type=picture_type(accept))


def picture_type(accept: str) -> str:
    return _XML if accept == _XML else SVG


def _move_page(session: Session, game: GameRecord, query: MoveQuery) -> MovePage:
    attempt = history.require_attempt(game, query.attempt)
    after = min(query.last_seen or 0, MAX_ATTEMPT_MOVES)
    found = history.moves(session, game, attempt, after, query.to_fetch)
    found, next_cursor = query.cut(found, lambda move: move.number)
    show_board, decode = PRESENTERS[game.puzzle].show_board, game.notation.decode
    items = [
        PlayedMove(
            number=number, move=move, board=show_board(decode(board)) if query.boards else None
        )
        for number, move, board in found
    ]
    return MovePage(items=items, next_cursor=next_cursor)


def _attempt_page(session: Session, game: GameRecord, query: AttemptQuery) -> AttemptPage:
    after, found = query.last_seen or 0, []
    if after < game.attempt:
        ended = history.ended_attempts(session, game, after, query.to_fetch)
        found = [*ended, history.current_attempt(game)]
    found, next_cursor = query.cut(found, lambda attempt: attempt.attempt)
    return AttemptPage(items=found, next_cursor=next_cursor)


def _drawing(game: GameRecord, draw: Callable[[Any, Any, int], str]) -> str:
    return draw(game.notation.decode(game.board), game.notation.decode(game.goal), game.move_count)

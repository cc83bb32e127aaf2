"""What can be read of a game, the same for its player and for those it is shared with."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import Header, Response
from sqlmodel import Session

from api.actions import history
from api.actions.retries import Reply, reply
from api.database.sessions import FEW
from api.http.conditions import GameView
from api.http.openapi import Responses, headers
from models.moves import AttemptPage, AttemptQuery, MovePage, MoveQuery
from models.records import GameRecord

SVG, _XML = "image/svg+xml", "text/xml"
# Generated clients read a picture as bytes, or know no pictures and read it as XML.
_PICTURE = {
    SVG: {"schema": {"type": "string", "format": "binary"}},
    _XML: {"schema": {"type": "string"}},
}
PICTURE: Responses = {200: {"content": _PICTURE, **headers("ETag")}}
Accept = Annotated[str, Header(include_in_schema=False)]


async def moves(view: GameView, query: MoveQuery) -> Response:
    def page(session: Session, game: GameRecord) -> Reply:
        attempt, after = query.attempt or game.attempt, query.last_seen or 0
        found = history.list_moves(session, game, attempt, after, query.to_fetch, query.boards)
        found, next_cursor = query.cut(found, lambda move: move.number)
        return reply(MovePage(items=found, next_cursor=next_cursor), game)

    return await view.show(page, bulk=query.limit > FEW)


async def attempts(view: GameView, query: AttemptQuery) -> Response:
    def page(session: Session, game: GameRecord) -> Reply:
        found = history.list_attempts(session, game, query.last_seen or 0, query.to_fetch)
        found, next_cursor = query.cut(found, lambda attempt: attempt.attempt)
        return reply(AttemptPage(items=found, next_cursor=next_cursor), game)

    return await view.show(page, bulk=query.limit > FEW)


async def text(view: GameView) -> Response:
    return await view.show(lambda _, game: _drawing(game, game.rules.draw_text), "text/plain")


async def picture(view: GameView, accept: str) -> Response:
    media_type = _XML if accept == _XML else SVG
    response = await view.show(lambda _, game: _drawing(game, game.rules.draw_svg), media_type)
    response.headers["Vary"] = "Accept"
    return response


def _drawing(game: GameRecord, draw: Callable[[Any, Any, int], str]) -> Reply:
    drawn = draw(game.rules.decode(game.board), game.rules.decode(game.goal), game.move_count)
    return Reply(200, drawn.encode(), game.version)

"""What a spectator, who holds a game's key, can read. None of it needs a token."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from typing import Annotated

from fastapi import Depends, FastAPI, Path, Query, Request, Response
from fastapi.responses import PlainTextResponse
from fastapi.sse import EventSourceResponse

from api.games import views
from api.games.conditions import Conditions, IfMatch, IfNoneMatch
from api.games.dependencies import GameView, game_read
from api.http.access import is_stranger
from api.http.dependencies import DatabaseDep
from api.http.openapi import Responses, make_router, problems
from api.http.requests import address_of
from api.sharing import actions
from api.sharing.streams import Channel, State, Streams
from models.moves import AttemptPage, AttemptQuery, MovePage, MoveQuery
from models.sharing import SharedGame


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[dict[str, Streams]]:
    with closing(Streams(app.state.services.database, app.state.services.settings)) as streams:
        yield {"streams": streams}


router = make_router("sharing", reads_token=False, lifespan=_lifespan)

_Key = Annotated[str, Path(description="The `key` that `POST /games/{id}/share` gave.")]
_EVENTS = {"content": {"text/event-stream": {"schema": {"type": "string"}}}}
# Neither nginx nor a proxy that compresses may hold an event back.
_UNBUFFERED = {"X-Accel-Buffering": "no", "Cache-Control": "private, no-store, no-transform"}


async def _view(
    request: Request,
    response: Response,
    key: _Key,
    if_none_match: IfNoneMatch = None,
    if_match: IfMatch = None,
) -> GameView:
    conditions = Conditions(request, if_match, if_none_match)
    return GameView(request, response, conditions, lambda session: actions.find(session, key).game)


async def _subscribe(request: Request, key: _Key, database: DatabaseDep) -> AsyncIterator[Channel]:
    state = await database.read(lambda session: State.of(actions.find(session, key)))
    streams: Streams = request.state.streams
    with streams.subscribe(key, state, address_of(request)) as channel:
        yield channel


_SharedGameToRead = Annotated[GameView, Depends(_view)]


def _shared_read(*codes: str) -> Responses:
    return game_read("database_unavailable", *codes, not_found="share_not_found")


@router.get("/shared/{key}", responses=_shared_read())
async def get_shared(view: _SharedGameToRead) -> SharedGame:
    """A shared game as it stands, with its player's name."""
    return await view.show(actions.describe_game, is_stranger(view.request))


@router.get("/shared/{key}/moves", responses=_shared_read("attempt_not_found"))
async def shared_moves(query: Annotated[MoveQuery, Query()], view: _SharedGameToRead) -> MovePage:
    """An attempt's moves, oldest first."""
    return await views.moves(view, query)


@router.get("/shared/{key}/attempts", responses=_shared_read())
async def shared_attempts(
    query: Annotated[AttemptQuery, Query()], view: _SharedGameToRead
) -> AttemptPage:
    """The game's attempts, oldest first, ending with the current one."""
    return await views.attempts(view, query)


@router.get("/shared/{key}/board.txt", response_class=PlainTextResponse, responses=_shared_read())
async def shared_text(view: _SharedGameToRead) -> str:
    """The board, its goal and the move count, as text."""
    return await views.text(view)


@router.get(
    "/shared/{key}/board.svg", response_class=Response, responses=_shared_read() | views.PICTURE
)
async def shared_svg(view: _SharedGameToRead, accept: views.Accept = views.SVG) -> Response:
    """The board, its goal and the move count, as a picture."""
    return await views.picture(view, accept)


@router.get(
    "/shared/{key}/events",
    response_class=Response,
    responses={200: _EVENTS}
    | problems("share_not_found", "too_many_streams", "database_unavailable"),
)
async def watch(channel: Annotated[Channel, Depends(_subscribe)], request: Request) -> Response:
    """Server-sent events named `game`, each a `SharedGame` with its version as `id`.

    One comes at once, and one after each change; quick changes may be merged. The stream does not
    end by itself, so try it with `curl -N` or `EventSource`, and not in Swagger UI.
    """
    return EventSourceResponse(channel.events(is_stranger(request)), headers=_UNBUFFERED)

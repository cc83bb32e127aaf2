"""Sharing a game, and what a spectator who holds its key can read with no token."""

import asyncio
import signal
import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from dataclasses import replace
from typing import Annotated, Any

from fastapi import Depends, FastAPI, Path, Query, Request, Response
from fastapi.responses import PlainTextResponse
from fastapi.sse import EventSourceResponse

from stackpar_api.games import views
from stackpar_api.games.dependencies import (
    Conditions,
    GameToRead,
    GameToWrite,
    GameView,
    IfMatch,
    IfNoneMatch,
    game_read,
    game_write,
)
from stackpar_api.http.access import is_stranger
from stackpar_api.http.bodies import NoFields
from stackpar_api.http.dependencies import DatabaseDep, PageUrl
from stackpar_api.http.openapi import Responses, make_router, problems
from stackpar_api.http.requests import address_of
from stackpar_api.sharing import actions, queries
from stackpar_api.sharing.streams import Channel, State, Streams
from stackpar_models.games import Share, SharedGame
from stackpar_models.moves import AttemptPage, AttemptQuery, MovePage, MoveQuery

router = make_router("sharing")


@router.post("/games/{id}/share", responses=game_write())
async def share_game(own_game: GameToWrite, page_url: PageUrl, _: NoFields) -> Share:
    """Let anyone with the key watch this game and see your name. It lasts until revoked."""
    return await own_game.write(actions.share, page_url)


@router.get(
    "/games/{id}/share", responses=problems("game_not_found", "share_not_found", "stale_version")
)
async def get_share(own_game: GameToRead, page_url: PageUrl) -> Share:
    """The key by which this game is shared, if it is."""
    # Sharing and revoking leave a game's version as it is.
    return await own_game.show(actions.describe_share, page_url, versioned=False)


@router.delete(
    "/games/{id}/share", status_code=204, response_class=Response, responses=game_write(status=204)
)
async def revoke_share(own_game: GameToWrite) -> None:
    """Make the key useless for good, and end its streams."""
    # Receipts are found by path and key, so without a prefix the POST's would be replayed here.
    key = own_game.key and own_game.key._replace(key_hash=f"revoke:{own_game.key.key_hash}")
    await replace(own_game, key=key).write(queries.remove)


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[dict[str, Streams]]:
    streams = Streams(app.state.services.database, app.state.services.settings)
    with closing(streams), _closing_when_told_to_stop(streams):
        yield {"streams": streams}


@contextmanager
def _closing_when_told_to_stop(streams: Streams) -> Iterator[None]:
    """Uvicorn ends the lifespan only when all answers have ended, as no stream does by itself."""
    loop, servers = asyncio.get_running_loop(), dict[int, Any]()

    def close(number: int, frame: object) -> None:
        loop.call_soon_threadsafe(streams.close)
        servers[number](number, frame)

    for number in signal.Signals if threading.current_thread() is threading.main_thread() else ():
        if number.name in ("SIGINT", "SIGTERM", "SIGBREAK") and callable(signal.getsignal(number)):
            servers[number] = signal.signal(number, close)
    try:
        yield
    finally:
        for stopping, handler in servers.items():
            signal.signal(stopping, handler)


spectator_router = make_router("sharing", lifespan=_lifespan)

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
    return game_read(*codes, not_found="share_not_found")


@spectator_router.get("/shared/{key}", responses=_shared_read())
async def get_shared(view: _SharedGameToRead) -> SharedGame:
    """A shared game as it stands, with its player's name."""
    return await view.show(actions.describe_game, is_stranger(view.request))


@spectator_router.get("/shared/{key}/moves", responses=_shared_read("attempt_not_found"))
async def shared_moves(query: Annotated[MoveQuery, Query()], view: _SharedGameToRead) -> MovePage:
    """An attempt's moves, oldest first."""
    return await views.moves(view, query)


@spectator_router.get("/shared/{key}/attempts", responses=_shared_read())
async def shared_attempts(
    query: Annotated[AttemptQuery, Query()], view: _SharedGameToRead
) -> AttemptPage:
    """The game's attempts, oldest first, ending with the current one."""
    return await views.attempts(view, query)


@spectator_router.get(
    "/shared/{key}/board.txt", response_class=PlainTextResponse, responses=_shared_read()
)
async def shared_text(view: _SharedGameToRead) -> str:
    """The board, its goal and the move count, as text."""
    return await views.text(view)


@spectator_router.get(
    "/shared/{key}/board.svg", response_class=Response, responses=_shared_read() | views.PICTURE
)
async def shared_svg(view: _SharedGameToRead, accept: views.Accept = views.SVG) -> Response:
    """The board, its goal and the move count, as a picture."""
    return await views.picture(view, accept)


@spectator_router.get(
    "/shared/{key}/events",
    response_class=Response,
    responses={200: _EVENTS} | problems("share_not_found", "too_many_streams"),
)
async def watch(channel: Annotated[Channel, Depends(_subscribe)], request: Request) -> Response:
    """Server-sent events named `game`, each a `SharedGame` with its version as `id`.

    One comes at once, and one after each change; quick changes may be merged. The stream does not
    end by itself, so try it with `curl -N` or `EventSource`, and not in Swagger UI.
    """
    return EventSourceResponse(channel.events(is_stranger(request)), headers=_UNBUFFERED)

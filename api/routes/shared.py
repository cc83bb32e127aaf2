"""What the holder of a share key can read. None of it needs a token."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends, Path, Query, Request, Response
from fastapi.responses import PlainTextResponse
from fastapi.sse import EventSourceResponse
from sqlmodel import Session

from api.actions import players, sharing
from api.actions.retries import Reply, reply
from api.http.conditions import Conditions, GameView, IfMatch, IfNoneMatch
from api.http.dependencies import ServicesDep
from api.http.openapi import Responses, game_read, make_router, problems
from api.http.requests import address_of
from api.routes import views
from api.watchers import Channel, State
from models.moves import AttemptPage, AttemptQuery, MovePage, MoveQuery
from models.records import GameRecord
from models.shares import SharedGame, show_shared

router = make_router("sharing", reads_token=False)

_Key = Annotated[str, Path(description="The `key` that `POST /games/{id}/share` gave.")]
_EVENTS = {"content": {"text/event-stream": {"schema": {"type": "string"}}}}
# Neither nginx nor a proxy that compresses may hold an event back.
_UNBUFFERED = {"X-Accel-Buffering": "no", "Cache-Control": "private, no-store, no-transform"}


async def _view(
    request: Request, key: _Key, if_none_match: IfNoneMatch = None, if_match: IfMatch = None
) -> GameView:
    conditions = Conditions(request, if_match, if_none_match)
    return GameView(conditions, lambda session: sharing.find(session, key).game)


async def _seat(request: Request, key: _Key, services: ServicesDep) -> AsyncIterator[Channel]:
    state = await services.database.read(lambda session: State.of(sharing.find(session, key)))
    with services.watchers.seat(key, state, address_of(request)) as channel:
        yield channel


_View = Annotated[GameView, Depends(_view)]


def _read(*codes: str) -> Responses:
    return game_read("database_unavailable", *codes, not_found="share_not_found")


@router.get("/shared/{key}", response_model=SharedGame, responses=_read())
async def get_shared(view: _View) -> Response:
    """A shared game as it stands, with its player's name."""

    def show(session: Session, game: GameRecord) -> Reply:
        return reply(show_shared(game, players.require(session, game.owner).name), game)

    return await view.show(show)


@router.get("/shared/{key}/moves", response_model=MovePage, responses=_read("attempt_not_found"))
async def shared_moves(query: Annotated[MoveQuery, Query()], view: _View) -> Response:
    """An attempt's moves, oldest first."""
    return await views.moves(view, query)


@router.get("/shared/{key}/attempts", response_model=AttemptPage, responses=_read())
async def shared_attempts(query: Annotated[AttemptQuery, Query()], view: _View) -> Response:
    """The game's attempts, oldest first, ending with the current one."""
    return await views.attempts(view, query)


@router.get("/shared/{key}/board.txt", response_class=PlainTextResponse, responses=_read())
async def shared_text(view: _View) -> Response:
    """The board, its goal and the move count, as text."""
    return await views.text(view)


@router.get("/shared/{key}/board.svg", response_class=Response, responses=_read() | views.PICTURE)
async def shared_svg(view: _View, accept: views.Accept = views.SVG) -> Response:
    """The board, its goal and the move count, as a picture."""
    return await views.picture(view, accept)


@router.get(
    "/shared/{key}/events",
    response_class=Response,
    responses={200: _EVENTS}
    | problems("share_not_found", "too_many_streams", "database_unavailable"),
)
async def watch(channel: Annotated[Channel, Depends(_seat)]) -> Response:
    """Server-sent events named `game`, each a `SharedGame` with its version as `id`.

    One comes at once, and one after each change; quick changes may be merged. The stream does not
    end by itself, so try it with `curl -N` or `EventSource`, and not in Swagger UI.
    """
    return EventSourceResponse(channel.events(), headers=_UNBUFFERED)

"""Making, changing and joining challenges, and reading their results."""

import asyncio
from io import BytesIO
from typing import Annotated, Any

import segno
from fastapi import Path, Query, Response
from fastapi.responses import StreamingResponse

from stackpar_api.challenges import actions, codes, queries, results
from stackpar_api.challenges.actions import Viewer, url_of
from stackpar_api.database.sessions import BULK_THRESHOLD
from stackpar_api.games.pars import first_par
from stackpar_api.games.routes import NEW_GAME_PROBLEMS
from stackpar_api.games.views import PICTURE_TYPES, Accept, picture_type
from stackpar_api.http.access import CallerDep, PlayerDep
from stackpar_api.http.bodies import NoFields
from stackpar_api.http.dependencies import DatabaseDep, PageUrl, SearchDep, ServicesDep
from stackpar_api.http.openapi import examples, headers, make_router, problems
from stackpar_api.http.writes import WriteDep
from stackpar_api.spreadsheet import Separator
from stackpar_models.base import AnyCase
from stackpar_models.challenges import (
    Challenge,
    ChallengeChange,
    ChallengePage,
    ChallengeQuery,
    EntrantChange,
    NewChallenge,
    Result,
    ResultPage,
    ResultQuery,
)
from stackpar_models.games import Game
from stackpar_models.problems import Refusal

router = make_router("challenges")

_ChallengeId = Annotated[
    str,
    Path(
        alias="id",
        description="A challenge's `id`; or `daily` for today's, or `daily-2026-12-01`.",
        openapi_examples={"Today's": {"value": "daily"}},
    ),
]
_IdOrCode = Annotated[
    str,
    Path(
        alias="id",
        description="A challenge's `id`, or the `code` of one that is open; or `daily` for "
        "today's, or `daily-2026-12-01`.",
        openapi_examples={"Today's": {"value": "daily"}},
    ),
]
_OwnId = Annotated[str, Path(alias="id", description="The `id` of a challenge that you made.")]
_Item = Annotated[
    int, Path(description="The item, from 1.", openapi_examples={"The first": {"value": 1}})
]
_NEW: dict[str, dict[str, Any]] = {
    "A lesson": {
        "name": "Week one",
        "puzzles": [
            {"puzzle": "hanoi", "blocks": 3},
            {"puzzle": "abacostack", "card": "BAA-ABB-CCC"},
            {"puzzle": "abacostack", "par": 20, "seed": "week one"},
        ],
    },
    "With a closing time": {
        "name": "Homework",
        "puzzles": [{"puzzle": "abacostack", "difficulty": "easy"}],
        "closes_at": "2099-12-31T17:00:00Z",
    },
}
_CHANGES: dict[str, dict[str, Any]] = {
    "A new name": {"name": "Week two"},
    "A closing time": {"closes_at": "2099-12-31T17:00:00Z"},
    "No closing time": {"closes_at": None},
    "Close it now": {"closed": True},
}
_FOR_ITS_MAKER = problems("challenge_not_found", "not_the_maker")


@router.post(
    "/challenges",
    status_code=201,
    responses={201: headers("Idempotency-Replayed", "Location")} | NEW_GAME_PROBLEMS,
)
async def create_challenge(
    body: Annotated[NewChallenge, examples(_NEW)],
    caller: PlayerDep,
    write: WriteDep,
    database: DatabaseDep,
    search: SearchDep,
    page_url: PageUrl,
) -> Challenge:
    """Set the same puzzles for everyone to whom you give the challenge's `url` or `code`."""
    setups = actions.deal_items(body.puzzles)
    await write.recall()
    items = [(setup, await first_par(setup.ends, database, search)) for setup in setups]
    return await write.commit(actions.create, Viewer(caller.owner, page_url), body, items)


@router.get("/challenges")
async def list_challenges(
    query: Annotated[ChallengeQuery, Query()],
    caller: CallerDep,
    database: DatabaseDep,
    page_url: PageUrl,
) -> ChallengePage:
    """Those that you made or joined, newest first."""
    return await database.read(actions.list_page, Viewer(caller.owner, page_url), query, bulk=True)


@router.get("/challenges/{id}", responses=problems("challenge_not_found"))
async def get_challenge(
    challenge_id: _IdOrCode, caller: CallerDep, services: ServicesDep, page_url: PageUrl
) -> Challenge:
    """A challenge with its items. After 10 wrong codes in a minute, a player gets 429 for any."""
    viewer = Viewer(caller.owner, page_url)
    if (code := codes.read_code(challenge_id)) is None:
        return await services.database.read(actions.describe, challenge_id, viewer)
    found = await services.database.read(actions.describe_by_code, code, viewer)
    # Only now, so that guesses which are sent together cannot all slip in under the limit.
    services.rate_limits.count_code(caller.address, caller.player, is_wrong=found is None)
    if found is None:
        raise Refusal("challenge_not_found", "No open challenge has this code.")
    return found


@router.patch("/challenges/{id}", responses=_FOR_ITS_MAKER)
async def change_challenge(
    challenge_id: _OwnId,
    body: Annotated[ChallengeChange, examples(_CHANGES)],
    caller: PlayerDep,
    database: DatabaseDep,
    page_url: PageUrl,
) -> Challenge:
    """Rename your challenge, close it, or move its closing time."""
    viewer = Viewer(caller.owner, page_url)
    return await database.write(actions.change, challenge_id, viewer, body)


@router.delete("/challenges/{id}", status_code=204, responses=_FOR_ITS_MAKER)
async def delete_challenge(challenge_id: _OwnId, caller: PlayerDep, services: ServicesDep) -> None:
    """Remove your challenge and its results for good. Its games stay, as ordinary ones."""
    await services.database.write(actions.remove, challenge_id, caller.owner)
    await services.sweeper.finish(lambda session: queries.erase(session, challenge_id))


@router.post(
    "/challenges/{id}/items/{number}/game",
    status_code=201,
    responses={
        200: {"model": Game, "description": "You had it already.", **headers("ETag")},
        201: headers("Idempotency-Replayed", "ETag", "Location"),
    }
    | problems("challenge_not_found", "item_not_found", "challenge_closed"),
)
async def join_challenge(
    challenge_id: _ChallengeId, number: _Item, caller: PlayerDep, write: WriteDep, _: NoFields
) -> Game:
    """Your one game for an item. The maker sees your name, and all with the id see your results."""
    return await write.commit(actions.join, challenge_id, number, caller.owner)


_CSV = {"content": {"text/csv": {"schema": {"type": "string"}}}}
_DOWNLOAD = {"Content-Disposition": 'attachment; filename="results.csv"'}
_PlayerId = Annotated[str, Path(description="A `player.id` from the results.")]
_NAMES: dict[str, dict[str, Any]] = {"A name": {"name": "Student one"}, "Their own": {"name": None}}
_OF_AN_ENTRANT = problems("challenge_not_found", "not_the_maker", "entrant_not_found")


@router.get("/challenges/{id}/results", responses=problems("challenge_not_found"))
async def list_results(
    challenge_id: _ChallengeId,
    query: Annotated[ResultQuery, Query()],
    caller: CallerDep,
    database: DatabaseDep,
) -> ResultPage:
    """Everyone who has joined, best first, and your own result."""
    bulk = query.limit > BULK_THRESHOLD
    return await database.read(results.page, challenge_id, query, caller.owner, bulk=bulk)


@router.get(
    "/challenges/{id}/results.csv",
    response_class=Response,
    responses={200: _CSV} | problems("challenge_not_found"),
)
async def results_csv(
    challenge_id: _ChallengeId,
    caller: CallerDep,
    database: DatabaseDep,
    separator: Annotated[Separator, Query(description="What parts the cells."), AnyCase] = "comma",
    rows: Annotated[
        results.Rows,
        Query(description="A row for each player's `items`, or for `players`."),
        AnyCase,
    ] = "items",
) -> Response:
    """The results for a spreadsheet: a header, then a row for each player and item, or player."""
    parts = await results.as_csv(database, challenge_id, caller.owner, separator, rows)
    return StreamingResponse(parts, media_type="text/csv", headers=_DOWNLOAD)


@router.patch("/challenges/{id}/entrants/{player_id}", responses=_OF_AN_ENTRANT)
async def rename_entrant(
    challenge_id: _OwnId,
    player_id: _PlayerId,
    body: Annotated[EntrantChange, examples(_NAMES)],
    caller: PlayerDep,
    database: DatabaseDep,
) -> Result:
    """Give an entrant of your challenge a name in its results, which they cannot change."""
    return await database.write(
        results.rename_entrant, challenge_id, caller.owner, player_id, body.name
    )


@router.delete("/challenges/{id}/entrants/{player_id}", status_code=204, responses=_OF_AN_ENTRANT)
async def remove_entrant(
    challenge_id: _OwnId, player_id: _PlayerId, caller: PlayerDep, database: DatabaseDep
) -> None:
    """Take an entrant's results out. Their games stay, and they may rejoin with a neutral name."""
    await database.write(results.remove_entrant, challenge_id, caller.owner, player_id)


@router.get(
    "/challenges/{id}/qr.svg",
    response_class=Response,
    responses={200: {"content": PICTURE_TYPES}} | problems("challenge_not_found"),
)
async def challenge_qr(
    challenge_id: _ChallengeId, database: DatabaseDep, page_url: PageUrl, accept: Accept = ""
) -> Response:
    """The challenge's `url` as a QR code, black on white. This needs no token, so `<img>` works."""
    challenge = await database.read(actions.find, challenge_id)
    svg = await asyncio.to_thread(_draw, url_of(challenge, page_url))
    return Response(svg, headers={"Vary": "Accept"}, media_type=picture_type(accept))


def _draw(url: str) -> bytes:
    svg = BytesIO()
    segno.make_qr(url).save(svg, kind="svg", light="white", omitsize=True, xmldecl=False)
    return svg.getvalue()

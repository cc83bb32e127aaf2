"""A challenge's results, and its maker's say over who is in them."""

from typing import Annotated, Any

from fastapi import Path, Query, Response
from fastapi.responses import StreamingResponse

from api.challenges import export, results, roster
from api.challenges.routes import ChallengeId, OwnId
from api.database.sessions import BULK_THRESHOLD
from api.http.access import CallerDep, PlayerDep
from api.http.dependencies import DatabaseDep
from api.http.openapi import examples, make_router, problems
from api.spreadsheet import Separator
from models.base import AnyCase
from models.results import EntrantChange, Result, ResultPage, ResultQuery

router = make_router("challenges")

_CSV = {"content": {"text/csv": {"schema": {"type": "string"}}}}
_DOWNLOAD = {"Content-Disposition": 'attachment; filename="results.csv"'}
_PlayerId = Annotated[str, Path(description="A `player.id` from the results.")]
_NAMES: dict[str, dict[str, Any]] = {"A name": {"name": "Student one"}, "Their own": {"name": None}}
_OF_AN_ENTRANT = problems("challenge_not_found", "not_the_maker", "entrant_not_found")


@router.get("/challenges/{id}/results", responses=problems("challenge_not_found"))
async def list_results(
    challenge_id: ChallengeId,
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
    challenge_id: ChallengeId,
    caller: CallerDep,
    database: DatabaseDep,
    separator: Annotated[Separator, Query(description="What parts the cells."), AnyCase] = "comma",
    rows: Annotated[
        export.Rows,
        Query(description="A row for each player's `items`, or for `players`."),
        AnyCase,
    ] = "items",
) -> Response:
    """The results for a spreadsheet: a header, then a row for each player and item, or player."""
    parts = await export.as_csv(database, challenge_id, caller.owner, separator, rows)
    return StreamingResponse(parts, media_type="text/csv", headers=_DOWNLOAD)


@router.patch("/challenges/{id}/entrants/{player_id}", responses=_OF_AN_ENTRANT)
async def rename_entrant(
    challenge_id: OwnId,
    player_id: _PlayerId,
    body: Annotated[EntrantChange, examples(_NAMES)],
    caller: PlayerDep,
    database: DatabaseDep,
) -> Result:
    """Give an entrant of your challenge a name in its results, which they cannot change."""
    return await database.write(roster.rename, challenge_id, caller.owner, player_id, body.name)


@router.delete("/challenges/{id}/entrants/{player_id}", status_code=204, responses=_OF_AN_ENTRANT)
async def remove_entrant(
    challenge_id: OwnId, player_id: _PlayerId, caller: PlayerDep, database: DatabaseDep
) -> None:
    """Take an entrant's results out of your challenge. Their games stay, and they may join anew."""
    await database.write(roster.remove, challenge_id, caller.owner, player_id)

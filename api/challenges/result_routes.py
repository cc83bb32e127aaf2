"""A challenge's results."""

from typing import Annotated

from fastapi import Query, Response
from fastapi.responses import StreamingResponse

from api.challenges import export, results
from api.challenges.routes import ChallengeId
from api.database.sessions import BULK_THRESHOLD
from api.http.access import CallerDep
from api.http.dependencies import DatabaseDep
from api.http.openapi import make_router, problems
from api.spreadsheet import Separator
from models.base import AnyCase
from models.results import ResultPage, ResultQuery

router = make_router("challenges")

_CSV = {"content": {"text/csv": {"schema": {"type": "string"}}}}
_DOWNLOAD = {"Content-Disposition": 'attachment; filename="results.csv"'}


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
    _: CallerDep,
    database: DatabaseDep,
    separator: Annotated[Separator, Query(description="What parts the cells."), AnyCase] = "comma",
) -> Response:
    """The results for a spreadsheet: a header, then a row for each player and item."""
    parts = await export.as_csv(database, challenge_id, separator)
    return StreamingResponse(parts, media_type="text/csv", headers=_DOWNLOAD)

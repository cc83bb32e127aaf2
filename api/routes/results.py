"""A challenge's results."""

from collections.abc import AsyncIterator
from functools import partial
from typing import Annotated

from fastapi import Query, Response
from fastapi.responses import StreamingResponse
from sqlmodel import Session

from api.actions import challenges, results
from api.database.sessions import FEW
from api.http.access import CallerDep
from api.http.dependencies import DatabaseDep
from api.http.openapi import make_router, problems
from api.routes.challenges import ChallengeId
from models.results import CSV_HEADER, ResultPage, ResultQuery
from models.spreadsheet import BYTE_ORDER_MARK, csv_text

router = make_router("challenges")

_CSV = {"content": {"text/csv": {"schema": {"type": "string"}}}}
_ROWS_AT_ONCE = 400


@router.get("/challenges/{id}/results", responses=problems("challenge_not_found"))
async def list_results(
    challenge_id: ChallengeId,
    query: Annotated[ResultQuery, Query()],
    caller: CallerDep,
    database: DatabaseDep,
) -> ResultPage:
    """Everyone who has joined, best first, and your own result."""

    def page(session: Session) -> ResultPage:
        return results.page(session, challenges.find(session, challenge_id), query, caller.owner)

    return await database.read(page, bulk=query.limit > FEW)


@router.get(
    "/challenges/{id}/results.csv",
    response_class=Response,
    responses={200: _CSV} | problems("challenge_not_found"),
)
async def results_csv(challenge_id: ChallengeId, _: CallerDep, database: DatabaseDep) -> Response:
    """The results for a spreadsheet: a header, then a row for each player and item."""
    challenge = await database.read(lambda session: challenges.find(session, challenge_id))
    # The order is fixed first, so that one who wins meanwhile is neither missed nor listed twice.
    ranking = await database.read(lambda session: results.ranking(session, challenge), bulk=True)

    async def parts() -> AsyncIterator[str]:
        yield BYTE_ORDER_MARK + csv_text([CSV_HEADER])
        for ranks in ranking.parts(_ROWS_AT_ONCE // len(challenge.setups)):
            part = partial(results.csv_part, challenge=challenge, ranks=ranks)
            yield await database.read(part, bulk=True)

    download = {"Content-Disposition": 'attachment; filename="results.csv"'}
    return StreamingResponse(parts(), media_type="text/csv", headers=download)

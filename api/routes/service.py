"""How the service is doing, and what its errors mean."""

from typing import Annotated, Literal

from fastapi import Path, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from sqlalchemy import inspect

from api.http.dependencies import DatabaseDep, ServicesDep
from api.http.openapi import make_router, problems
from models.base import Answer
from models.problems import PROBLEM_TYPES, ProblemType, Refusal
from models.tables import GameRow
from puzzles.text import quote

router = make_router("service", reads_token=False)

_CODE = Path(
    description="A problem's `code`.", openapi_examples={"Illegal move": {"value": "illegal_move"}}
)


class Health(Answer):
    """The service is up."""

    status: Literal["ok"]
    """Always `ok`: without a database the answer is a problem."""
    version: str
    """The release."""


@router.get("/health", responses=problems("database_unavailable"))
async def health(request: Request, database: DatabaseDep) -> Health:
    """200 if the database answers, and has its tables."""
    tables = await database.read(lambda session: inspect(session.connection()).get_table_names())
    if missing := sorted(GameRow.metadata.tables.keys() - tables):
        detail = f"The database has lost tables ({', '.join(missing)}). Restore it from a backup."
        raise Refusal("database_unavailable", detail, headers={"Retry-After": "1"})
    return Health(status="ok", version=request.app.version)


@router.get("/metrics", response_class=PlainTextResponse)
async def metrics(services: ServicesDep) -> Response:
    """Requests, latency and the solver's queue over all workers, for Prometheus."""
    return Response(services.metrics.render(), media_type=CONTENT_TYPE_PLAIN_0_0_4)


@router.get("/problems/{code}", responses=problems("not_found"))
async def explain_problem(code: Annotated[str, _CODE]) -> ProblemType:
    """What an error's code means. A problem's `type` points here."""
    if code not in PROBLEM_TYPES:
        known = ", ".join(PROBLEM_TYPES)
        raise Refusal("not_found", f"There is no problem '{quote(code)}'. There are: {known}.")
    return PROBLEM_TYPES[code]

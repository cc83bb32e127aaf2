"""How the service is doing: health and metrics."""

from typing import Literal

from fastapi import Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from sqlalchemy import inspect

from stackpar_api.http.dependencies import DatabaseDep, ServicesDep
from stackpar_api.http.openapi import make_router, problems
from stackpar_models.base import Answer
from stackpar_models.problems import Refusal
from stackpar_models.tables import GameRow

router = make_router("service")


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

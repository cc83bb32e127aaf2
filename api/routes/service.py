"""How the service is doing, and what its errors mean."""

from typing import Annotated, Literal

from fastapi import Path, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from api.http.access import OpenRoute, make_router
from api.http.call import Call
from api.http.openapi import problems
from api.store import players
from models.base import Answer
from models.problems import PROBLEM_TYPES, ProblemType, Refusal
from models.tables import GUEST
from puzzles.text import quote

router = make_router("service", OpenRoute)

_CODE = Path(
    description="A problem's `code`.", openapi_examples={"Illegal move": {"value": "illegal_move"}}
)


class Health(Answer):
    """The service is up."""

    status: Literal["ok"]
    """Always `ok`: without a database the answer is a problem."""
    version: str
    """The release."""


@router.get("/health", openapi_extra=problems("database_unavailable"))
async def health(call: Call) -> Health:
    """200 if the database answers."""
    await call.services.database.read(GUEST, lambda tx: players.find(tx, GUEST))
    return Health(status="ok", version=call.app.version)


@router.get("/metrics", response_class=PlainTextResponse)
async def metrics(call: Call) -> Response:
    """Requests, latency and the solver's queue over all workers, for Prometheus."""
    return Response(call.services.metrics.render(), media_type=CONTENT_TYPE_PLAIN_0_0_4)


@router.get("/problems/{code}", openapi_extra=problems("not_found"))
async def explain_problem(code: Annotated[str, _CODE]) -> ProblemType:
    """What an error's code means. A problem's `type` points here."""
    if code not in PROBLEM_TYPES:
        known = ", ".join(PROBLEM_TYPES)
        raise Refusal("not_found", f"There is no problem '{quote(code)}'. There are: {known}.")
    return PROBLEM_TYPES[code]

"""Turning every kind of error into a problem document."""

from collections.abc import Sequence
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.routing import Match, Route

from models.problems import FieldError, Refusal, invalid_request, pointer_to
from puzzles.errors import IllegalMove, PuzzleError
from puzzles.text import quote

PROBLEM_JSON = "application/problem+json"
_MAX_FIELD_ERRORS = 10


def problem_response(refusal: Refusal) -> Response:
    problem = refusal.problem
    return Response(problem.model_dump_json(), problem.status, refusal.headers, PROBLEM_JSON)


def add_error_handlers(app: FastAPI) -> None:
    """A `Refusal` needs none: it travels on to the gate, which answers with it."""

    @app.exception_handler(PuzzleError)
    async def refused_by_the_rules(_request: Request, error: PuzzleError) -> Response:
        reason = error.reason if isinstance(error, IllegalMove) else None
        return problem_response(Refusal(error.code, str(error), reason=reason))

    @app.exception_handler(RequestValidationError)
    async def invalid(_request: Request, error: RequestValidationError) -> Response:
        faults = error.errors()[:_MAX_FIELD_ERRORS]
        return problem_response(invalid_request(*(_explain(each, error.body) for each in faults)))

    @app.exception_handler(HTTPException)
    async def not_routed(request: Request, error: HTTPException) -> Response:
        path = quote(request.scope["path"])
        if error.status_code != 405:
            return problem_response(Refusal("not_found", f"Nothing is at {path}. See /docs."))
        allowed = ", ".join(_methods_at(app, request))
        detail = f"{path} takes {allowed}, not {quote(request.method)}."
        return problem_response(Refusal("method_not_allowed", detail, headers={"Allow": allowed}))


def _methods_at(app: FastAPI, request: Request) -> list[str]:
    routes = [route for route in app.routes if route.matches(request.scope)[0] != Match.NONE]
    methods = {name for route in routes if isinstance(route, Route) for name in route.methods or ()}
    # Files, which have no route of their own, are only ever read.
    return sorted({*methods, "GET", "HEAD"} if "GET" in methods or not methods else methods)


def _explain(fault: dict[str, Any], body: object) -> FieldError:
    source, *location = fault["loc"]
    path = _path_in(body, location) if source == "body" else location[:1]
    if fault["type"] == "missing":
        # A null field is there in the body, but counts as missing.
        path = [*_path_in(body, location[:-1]), *location[-1:]]
        detail = "This is required." if path else "A JSON object is required."
    else:
        detail = fault["msg"].replace("Input should", "Must").rstrip(".") + "."
    if fault["type"].endswith("_type") and isinstance(fault["input"], str):
        detail = f'{detail[:-1]}, not the text "{quote(fault["input"])}".'
    if "field" in fault.get("ctx", ()):
        path.append(fault["ctx"]["field"])
    return FieldError(source=source, pointer=pointer_to(*path), detail=detail)


def _path_in(data: Any, location: Sequence[str | int]) -> list[str | int]:
    """Pydantic's location, less the names of the unions' members that it went through."""
    path = []
    for part in location:
        if (isinstance(data, dict) and part in data) or (
            isinstance(data, list) and isinstance(part, int)
        ):
            path.append(part)
            data = data[part]  # type: ignore[index]
    return path

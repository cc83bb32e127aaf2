"""Turning every kind of error into a problem document."""

from collections.abc import Sequence
from http import HTTPStatus
from typing import Any, Literal

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import iter_route_contexts
from starlette.exceptions import HTTPException

from stackpar_api.http.receipts import AlreadyAnswered
from stackpar_api.http.replies import as_response
from stackpar_api.http.requests import path_of, root_of
from stackpar_models.base import in_plain_words
from stackpar_models.problems import (
    PROBLEM_JSON,
    FieldError,
    Refusal,
    invalid_field,
    invalid_request,
    pointer_to,
)
from stackpar_puzzles.errors import IllegalMove, PuzzleError
from stackpar_puzzles.text import quote

_MAX_FIELD_ERRORS = 10


def problem_response(request: Request, refusal: Refusal) -> Response:
    problem = refusal.problem(root_of(request))
    return Response(problem.model_dump_json(), problem.status, refusal.headers, PROBLEM_JSON)


async def _refused(request: Request, refusal: Refusal) -> Response:
    return problem_response(request, refusal)


async def _against_the_rules(request: Request, error: PuzzleError) -> Response:
    if error.field:
        source: Literal["body", "query"] = "body" if request.method == "POST" else "query"
        return problem_response(request, invalid_field(error.field, str(error), source))
    reason = error.reason if isinstance(error, IllegalMove) else None
    return problem_response(request, Refusal(error.code, str(error), reason=reason))


async def _invalid(request: Request, error: RequestValidationError) -> Response:
    if fault := getattr(request.state, "body_fault", None):
        return problem_response(request, invalid_field("", fault))
    faults = (_explain(each, error.body) for each in error.errors()[:_MAX_FIELD_ERRORS])
    return problem_response(request, invalid_request(*faults))


async def _http_error(request: Request, error: HTTPException) -> Response:
    status, detail, headers = error.status_code, str(error.detail), dict(error.headers or {})
    if status < 400:
        return Response(None, status, headers)
    path = quote(request.scope["path"])
    if status == 405:
        headers["Allow"] = ", ".join(_methods_at(request))
        detail = f"{path} takes {headers['Allow']}, not {quote(request.method)}."
    elif detail == HTTPStatus.NOT_FOUND.phrase:
        detail = f"Nothing is at {path}. See /docs."
    if "route" not in request.scope:
        await request.body()  # One that is too large is reported first.
    code = HTTPStatus(status).name.lower()
    return problem_response(request, Refusal(code, detail, status=status, headers=headers))


async def _answered(request: Request, earlier: AlreadyAnswered) -> Response:
    response = as_response(earlier.reply, request)
    response.headers["Idempotency-Replayed"] = "true"
    return response


HANDLERS: dict[Any, Any] = {
    Refusal: _refused,
    PuzzleError: _against_the_rules,
    RequestValidationError: _invalid,
    HTTPException: _http_error,
    AlreadyAnswered: _answered,
}


def _methods_at(request: Request) -> list[str]:
    path = path_of(request)
    routes = (route for route in iter_route_contexts(request.app.routes) if route.methods)
    methods = {
        name for route in routes if route.path_regex.match(path) for name in route.methods or ()
    }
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
        detail = in_plain_words(fault["msg"])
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

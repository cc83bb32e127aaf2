"""Declaring a route's problems, headers and examples, and the document that is made of them."""

import json
from pathlib import Path
from typing import Any

from fastapi import APIRouter, Body, FastAPI
from fastapi.routing import APIRoute, iter_route_contexts

from stackpar_api.http.access import current_player
from stackpar_api.http.bodies import PROBLEM_CODES, JsonRoute
from stackpar_models.problems import PROBLEM_JSON, PROBLEM_TYPES, Problem

Responses = dict[int | str, dict[str, Any]]
_Json = dict[str, Any]

# What a real server answered. `scripts/write_openapi.py` writes both.
EXAMPLE_ANSWERS = Path(__file__).parents[1] / "example_answers.json"
EXAMPLE_PROBLEMS = EXAMPLE_ANSWERS.with_name("example_problems.json")
COMMON_PROBLEMS = (
    "host_not_allowed",
    "unauthorized",
    "body_too_large",
    "uri_too_long",
    "unsupported_media_type",
    "invalid_request",
    "rate_limited",
    "headers_too_large",
    "internal_error",
    "server_busy",
    "database_unavailable",
)
"""A route need not declare these. They are its `default` response."""
_SCHEMAS = "#/components/schemas/"
_HEADERS = {
    "ETag": "The game's version, in quotes.",
    "Location": "The path of what was made.",
    "Retry-After": "With 429 and 503, the seconds to wait.",
    "Idempotency-Replayed": "`true` if this is the kept answer to an earlier request.",
}
_COMMON = "One of the common errors, which the introduction lists."
_KEY = "The token again, for use behind a proxy that needs `Authorization` for itself."


def headers(*names: str) -> _Json:
    described = {
        name: {"description": _HEADERS[name], "schema": {"type": "string"}} for name in names
    }
    return {"headers": described}


def problems(*codes: str) -> Responses:
    """For `responses`: a route's own problems."""
    responses: Responses = {}
    for code in codes:
        responses.setdefault(PROBLEM_TYPES[code].status, {PROBLEM_CODES: []})
        responses[PROBLEM_TYPES[code].status][PROBLEM_CODES].append(code)
    return responses


def examples(named: dict[str, dict[str, Any]]) -> Any:
    """A body with examples for Swagger UI, each of which succeeds as it is."""
    return Body(
        openapi_examples={
            f"example{number}": {"summary": summary, "value": value}
            for number, (summary, value) in enumerate(named.items(), start=1)
        }
    )


def make_router(tag: str, **options: Any) -> APIRouter:
    # With a default, FastAPI adds no 422 of its own.
    return APIRouter(tags=[tag], route_class=JsonRoute, responses={"default": {}}, **options)


class Api(FastAPI):
    def openapi(self) -> _Json:
        """FastAPI's document, with what it has no way to declare."""
        if self.openapi_schema:
            return self.openapi_schema
        document = super().openapi()
        components = document["components"]
        problem = Problem.model_json_schema(ref_template=_SCHEMAS + "{model}", mode="serialization")
        components["schemas"].update(problem.pop("$defs"), Problem=problem)
        key = {"type": "apiKey", "in": "header", "name": "X-API-Key", "description": _KEY}
        components["securitySchemes"]["key"] = key
        answers, refusals = (
            json.loads(file.read_bytes()) for file in (EXAMPLE_ANSWERS, EXAMPLE_PROBLEMS)
        )
        for route in iter_route_contexts(self.routes):
            if isinstance(route.original_route, APIRoute) and route.include_in_schema:
                needs_token = any(
                    each.call is current_player for each in route.dependant.dependencies
                )
                for method in route.methods or ():
                    operation = document["paths"][route.path_format][method.lower()]
                    _add_examples(operation, route.original_route, answers)
                    _add_problems(operation, needs_token, refusals)
                    _add_security(operation, needs_token)
        return document


def _add_examples(operation: _Json, route: APIRoute, answers: _Json) -> None:
    """Only now, since FastAPI leaves out every null, even one in an example."""
    body = route.body_field and route.body_field.field_info
    if examples := getattr(body, "openapi_examples", None):
        operation["requestBody"]["content"]["application/json"]["examples"] = examples
    recorded = answers.get(operation["operationId"], {})
    for status, response in operation["responses"].items():
        for media_type, content in response.get("content", {}).items():
            if media_type in recorded.get(status, ()):
                content["example"] = recorded[status][media_type]


def _add_problems(operation: _Json, needs_token: bool, refusals: _Json) -> None:
    responses = operation["responses"]
    own = [code for each in responses.values() for code in each.pop(PROBLEM_CODES, ())]
    if needs_token:
        own.append("unauthorized")
    takes_key = any(each["name"] == "Idempotency-Key" for each in operation.get("parameters", ()))
    if takes_key and "requestBody" in operation:
        own.append("idempotency_key_reused")
    recorded = refusals.get(operation["operationId"], {})
    for status, declared in problems(*own).items():
        codes = declared[PROBLEM_CODES]
        shown = {code: {"value": recorded[code]} for code in codes if code in recorded}
        text = "\n\n".join(f"`{code}`: {PROBLEM_TYPES[code].description}" for code in codes)
        responses[str(status)] = _problem_response(text, status in (429, 503), examples=shown)
    responses["default"] = _problem_response(_COMMON, True, example=refusals["default"])
    operation["responses"] = dict(sorted(responses.items()))
    operation[PROBLEM_CODES] = list(dict.fromkeys([*own, *COMMON_PROBLEMS]))


def _problem_response(description: str, may_wait: bool, **shown: _Json) -> _Json:
    content = {PROBLEM_JSON: {"schema": {"$ref": f"{_SCHEMAS}Problem"}, **shown}}
    waiting = headers("Retry-After") if may_wait else {}
    return {"description": description, **waiting, "content": content}


def _add_security(operation: _Json, needs_token: bool) -> None:
    if operation.setdefault("security", []):
        operation["security"] = [*([] if needs_token else [{}]), {"token": []}, {"key": []}]

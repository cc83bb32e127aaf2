"""Declaring a route's problems, headers and examples, and the document that is made of them."""

import json
from itertools import chain
from pathlib import Path
from typing import Any

from fastapi import APIRouter, Body, FastAPI
from fastapi.routing import APIRoute, iter_route_contexts

from stackpar_api.http.access import current_player
from stackpar_api.http.bodies import PROBLEM_CODES, JsonRoute
from stackpar_models.problems import PROBLEM_JSON, PROBLEM_TYPES, Problem

Responses = dict[int | str, dict[str, Any]]

EXAMPLE_ANSWERS = Path(__file__).parents[1] / "example_answers.json"
"""What a real server answered. `scripts/write_openapi.py` writes it."""
_SCHEMAS = "#/components/schemas/"
# A route's declaration for a status replaces its router's, so each repeats these.
_ALWAYS = ("invalid_request", "rate_limited", "server_busy", "database_unavailable")
_HEADERS = {
    "ETag": "The game's version, in quotes.",
    "Location": "The path of what was made.",
    "Retry-After": "The seconds to wait.",
    "Idempotency-Replayed": "`true` if this is the kept answer to an earlier request.",
}
_KEY = "The token again, for use behind a proxy that needs `Authorization` for itself."


def headers(*names: str) -> dict[str, Any]:
    described = {
        name: {"description": _HEADERS[name], "schema": {"type": "string"}} for name in names
    }
    return {"headers": described}


def problems(*codes: str) -> Responses:
    """For `responses`: the problems that a route can give."""
    responses: Responses = {}
    for status in {PROBLEM_TYPES[code].status for code in codes}:
        wanted = {*codes, *_ALWAYS}
        kinds = [
            each for each in PROBLEM_TYPES.values() if each.status == status and each.code in wanted
        ]
        responses[status] = {
            "description": "\n\n".join(f"`{kind.code}`: {kind.description}" for kind in kinds),
            "content": {PROBLEM_JSON: {"schema": {"$ref": f"{_SCHEMAS}Problem"}}},
            PROBLEM_CODES: [kind.code for kind in kinds],
            **(headers("Retry-After") if status in (429, 503) else {}),
        }
    return responses


def examples(named: dict[str, dict[str, Any]]) -> Any:
    """A body with examples for Swagger UI, each of which succeeds as it is."""
    return Body(
        openapi_examples={
            f"example{number}": {"summary": summary, "value": value}
            for number, (summary, value) in enumerate(named.items(), start=1)
        }
    )


def make_router(tag: str, *, reads_token: bool = True, **options: Any) -> APIRouter:
    responses = problems("unauthorized", "database_unavailable") if reads_token else {}
    return APIRouter(tags=[tag], route_class=JsonRoute, responses=responses, **options)


class Api(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """FastAPI's document, with what it has no way to declare."""
        if self.openapi_schema:
            return self.openapi_schema
        document = super().openapi()
        components = document["components"]
        problem = Problem.model_json_schema(ref_template=_SCHEMAS + "{model}", mode="serialization")
        components["schemas"].update(problem.pop("$defs"), Problem=problem)
        key = {"type": "apiKey", "in": "header", "name": "X-API-Key", "description": _KEY}
        components["securitySchemes"]["key"] = key
        answers = json.loads(EXAMPLE_ANSWERS.read_bytes())
        for route in iter_route_contexts(self.routes):
            if isinstance(route.original_route, APIRoute) and route.include_in_schema:
                needs_token = any(
                    each.call is current_player for each in route.dependant.dependencies
                )
                for method in route.methods or ():
                    operation = document["paths"][route.path_format][method.lower()]
                    _complete(operation, needs_token)
                    _add_examples(operation, route.original_route, answers)
        return document


def _add_examples(operation: dict[str, Any], route: APIRoute, answers: dict[str, Any]) -> None:
    """Only now, since FastAPI leaves out every null, even one in an example."""
    body = route.body_field and route.body_field.field_info
    if examples := getattr(body, "openapi_examples", None):
        operation["requestBody"]["content"]["application/json"]["examples"] = examples
    recorded = answers.get(operation["operationId"], {})
    for status, response in operation["responses"].items():
        for media_type, content in response.get("content", {}).items():
            if media_type in recorded.get(status, ()):
                content["example"] = recorded[status][media_type]


def _complete(operation: dict[str, Any], needs_token: bool) -> None:
    answers = operation["responses"] = dict(sorted(operation["responses"].items()))
    codes = (each.pop(PROBLEM_CODES, ()) for each in answers.values())
    operation[PROBLEM_CODES] = list(chain.from_iterable(codes))
    if operation.setdefault("security", []):
        operation["security"] = [*([] if needs_token else [{}]), {"token": []}, {"key": []}]

"""The OpenAPI document: FastAPI's, with the problems, headers and tokens that it cannot see."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi

from api.http.access import OpenRoute
from api.http.errors import PROBLEM_JSON
from api.http.idempotency import MAX_KEY_LENGTH
from models.problems import PROBLEM_TYPES, Problem

Json = dict[str, Any]

_PROBLEMS = "x-problem-codes"
_SCHEMAS = "#/components/schemas/"
_EVERYWHERE = (
    "host_not_allowed",
    "rate_limited",
    "body_too_large",
    "unsupported_media_type",
    "internal_error",
)
_TAGS = {
    "games": "Make, find and remove games.",
    "play": "Moves, undo, reset and quit.",
    "history": "What was played.",
    "solver": "Hints and shortest solutions.",
    "cards": "AbacoStack's cards, with their par.",
    "puzzles": "Rules, notation and sizes.",
    "players": "Tokens that keep games private.",
    "service": "Health, metrics and the meaning of errors.",
}
_REQUEST_HEADERS = {
    "If-Match": "An ETag. If the game is no longer at that version, nothing is changed.",
    "If-None-Match": "An ETag. If the game is still at that version, the answer is 304.",
    "Idempotency-Key": f"Any text of up to {MAX_KEY_LENGTH} characters. For 24 hours, "
    "sending it again gives the first answer again and changes nothing.",
}
_KEY_SCHEMA = {"type": "string", "minLength": 1, "maxLength": MAX_KEY_LENGTH}
_ANSWER_HEADERS = {
    "ETag": "The game's version, in quotes.",
    "Location": "The path of what was made.",
    "Retry-After": "The seconds to wait.",
    "Idempotency-Replayed": "`true` if this is the kept answer to an earlier request.",
}


def problems(*codes: str) -> Json:
    """For a route's `openapi_extra`: the problems that it can give beyond those of every route."""
    return {_PROBLEMS: list(codes)}


def read_problems(*codes: str) -> Json:
    """For a route that reads a game."""
    return problems("game_not_found", *codes)


def write_problems(*codes: str) -> Json:
    """For a route that changes a game."""
    return problems("idempotency_key_reused", "game_not_found", "stale_version", *codes)


def build_document(app: FastAPI) -> Json:
    document = get_openapi(
        title=app.title,
        version=app.version,
        summary="AbacoStack and the Tower of Hanoi, with the fewest moves for each.",
        description=Path(__file__).with_name("welcome.md").read_text(encoding="utf-8"),
        license_info={"name": "MIT", "identifier": "MIT"},
        tags=[{"name": name, "description": text} for name, text in _TAGS.items()],
        routes=app.routes,
    )
    for route in app.routes:
        if isinstance(route, OpenRoute) and route.include_in_schema:
            for method in route.methods or ():
                _complete(document["paths"][route.path][method.lower()], route)
    schemas = document["components"]["schemas"]
    del schemas["HTTPValidationError"], schemas["ValidationError"]
    problem = Problem.model_json_schema(ref_template=_SCHEMAS + "{model}", mode="serialization")
    schemas.update(problem.pop("$defs"), Problem=problem)
    document["components"]["securitySchemes"] = {
        "token": {"type": "http", "scheme": "bearer", "description": "From `POST /players`."}
    }
    return document


def _complete(operation: Json, route: OpenRoute) -> None:
    codes = {*_EVERYWHERE, *operation.get(_PROBLEMS, ())}
    answers = operation["responses"]
    if answers.pop("422", None):
        codes.add("invalid_request")
    if route.security:
        codes |= {"unauthorized", "database_unavailable"}
    operation["security"] = route.security
    operation[_PROBLEMS] = [code for code in PROBLEM_TYPES if code in codes]
    _add_headers(operation, codes)
    by_status = defaultdict(list)
    for code in operation[_PROBLEMS]:
        by_status[PROBLEM_TYPES[code].status].append(code)
    answers.update(
        {str(status): _problem_answer(status, by_status[status]) for status in by_status}
    )
    operation["responses"] = dict(sorted(answers.items()))


def _add_headers(operation: Json, codes: set[str]) -> None:
    """The problems that a route can give tell which conditional headers it honours."""
    [(status, success)] = operation["responses"].items()
    taken, given = [], []
    if "stale_version" in codes:
        taken.append("If-Match")
    elif "game_not_found" in codes:
        taken.append("If-None-Match")
        operation["responses"]["304"] = {"description": "Unchanged.", "headers": _headers("ETag")}
    if "idempotency_key_reused" in codes:
        taken.append("Idempotency-Key")
        given.append("Idempotency-Replayed")
    if taken and status != "204":
        given.append("ETag")
    if status == "201":
        given.append("Location")
    if given:
        success["headers"] = _headers(*given)
    for name in taken:
        header = {"name": name, "in": "header", "description": _REQUEST_HEADERS[name]}
        schema = _KEY_SCHEMA if name == "Idempotency-Key" else {"type": "string"}
        operation.setdefault("parameters", []).append({**header, "schema": schema})


def _headers(*names: str) -> Json:
    return {
        name: {"description": _ANSWER_HEADERS[name], "schema": {"type": "string"}} for name in names
    }


def _problem_answer(status: int, codes: list[str]) -> Json:
    answer: Json = {
        "description": "\n\n".join(
            f"`{code}`: {PROBLEM_TYPES[code].description}" for code in codes
        ),
        "content": {PROBLEM_JSON: {"schema": {"$ref": f"{_SCHEMAS}Problem"}}},
    }
    if status in (429, 503):
        answer["headers"] = _headers("Retry-After")
    return answer

"""The one place where a successful answer gets its ETag and Location."""

from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from fastapi import Request, Response
from pydantic_core import to_json

from stackpar_models.common import BaseGame

AnswerT = TypeVar("AnswerT")


@dataclass(frozen=True)
class Created(Generic[AnswerT]):
    """An action returns this for what it has just made, and the client gets 201 and a Location."""

    answer: AnswerT
    path: str


class Reply(NamedTuple, Generic[AnswerT]):
    """An answer, with what HTTP says beside it."""

    answer: AnswerT
    status: int
    version: int | None = None
    """Of the game that the answer holds or is about."""
    location: str | None = None


def reply_with(outcome: AnswerT | Created[AnswerT], version: int | None = None) -> Reply[AnswerT]:
    """The reply for what an action returned, given the version of the game that it acted on."""
    if isinstance(outcome, Created):
        return reply_with(outcome.answer, version)._replace(status=201, location=outcome.path)
    if outcome is None:
        return Reply(outcome, 204)
    return Reply(outcome, 200, outcome.version if isinstance(outcome, BaseGame) else version)


def send(reply: Reply[AnswerT], request: Request, response: Response) -> AnswerT:
    """Put the status and headers on the response, and give the answer for the route to return."""
    response.status_code = reply.status
    if reply.version is not None:
        response.headers["ETag"] = etag(reply.version)
    if reply.location:
        response.headers["Location"] = request.scope.get("root_path", "") + reply.location
    return reply.answer


def serialized(reply: Reply[Any]) -> Reply[bytes]:
    """With all of its fields, so an action must not return a subclass of its route's schema."""
    if isinstance(reply.answer, bytes):
        return reply
    return reply._replace(answer=b"" if reply.answer is None else to_json(reply.answer))


def as_response(reply: Reply[bytes], request: Request) -> Response:
    """For a reply that is JSON already, which FastAPI then passes on as it is."""
    response = Response(
        reply.answer, reply.status, None, "application/json" if reply.answer else None
    )
    send(reply, request, response)
    return response


def etag(version: int) -> str:
    return f'"{version}"'

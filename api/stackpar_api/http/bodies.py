"""Reading a body as JSON: lenient about how it was sent, strict about what it says."""

import asyncio
import json
import math
import re
from collections import Counter
from collections.abc import AsyncGenerator, Callable, Coroutine
from contextlib import aclosing
from typing import Annotated, Any

from fastapi import Depends, Request, Response
from fastapi.routing import APIRoute
from starlette.datastructures import MutableHeaders

from stackpar_api.fairness import REQUESTER, Requester
from stackpar_api.http.body_memory import memory_for
from stackpar_api.http.requests import address_of, services_of
from stackpar_models.problems import Refusal, invalid_field
from stackpar_puzzles.text import quote

PROBLEM_CODES = "x-problem-codes"
_MAX_NESTING, _MAX_DIGITS, _LONG = 16, 1000, 2**16
_NOTHING = re.compile(rb"(\xef\xbb\xbf)?\s*+(null)?\s*")
_JSON_TYPE = re.compile(r"application/([^;]*\+)?json\s*(;.*)?", re.IGNORECASE)


class JsonRoute(APIRoute):
    """A route that takes any body for JSON, so that `curl -d` works."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()
        # Where a body waits for a search, clients know what to do about `solver_busy`.
        searches = "solver_busy" in self.responses.get(503, {}).get(PROBLEM_CODES, ())
        busy = "solver_busy" if searches else "server_busy"

        async def handle_as_json(sent: Request) -> Response:
            address = address_of(sent)
            REQUESTER.set(Requester(address, sent.is_disconnected))
            with services_of(sent).body_memory.share(address, busy) as count:
                request = _JsonRequest(sent, count)
                if await request.body():
                    _take_for_json(sent)
                return await handle(request)

        return handle_as_json


def _take_for_json(request: Request) -> None:
    if not _JSON_TYPE.fullmatch(request.headers.get("content-type", "")):
        # A page on any site can post a form without asking first.
        if "origin" in request.headers:
            detail = "With an Origin header, a body must be application/json."
            raise Refusal("unsupported_media_type", detail)
        MutableHeaders(scope=request.scope)["content-type"] = "application/json"


class _JsonRequest(Request):
    def __init__(self, sent: Request, count: Callable[[int], None]) -> None:
        super().__init__(sent.scope, sent.receive)
        self._count = count

    async def stream(self) -> AsyncGenerator[bytes, None]:
        async with aclosing(super().stream()) as pieces:
            async for piece in pieces:
                self._count(memory_for(piece))
                yield piece

    async def body(self) -> bytes:
        body = await super().body()
        return b"" if _NOTHING.fullmatch(body) else body

    async def json(self) -> object:
        """What is not JSON gives a value that no schema accepts. So a 401 comes before its 422."""
        try:
            body = await self.body() or b"{}"
            return await asyncio.to_thread(_parse, body) if len(body) > _LONG else _parse(body)
        except UnicodeDecodeError as error:
            fault = f"Byte {error.start} is not UTF-8. Send JSON in UTF-8."
        except json.JSONDecodeError as error:
            fault = f"Not JSON: {error.msg} at line {error.lineno}, column {error.colno}."
        except RecursionError:
            fault = f"JSON may be nested {_MAX_NESTING} deep at most."
        except ValueError as error:
            fault = str(error)
        self.state.body_fault = fault
        return object()


async def _refuse_fields(request: Request) -> None:
    if await request.json():
        fields_given = "This route takes no fields. Send no body."
        raise invalid_field("", getattr(request.state, "body_fault", fields_given))


NoFields = Annotated[None, Depends(_refuse_fields)]
"""For a POST without a body, so that no field is passed over unnoticed."""


def _parse(body: bytes) -> object:
    data = json.loads(
        body,
        object_pairs_hook=_object,
        parse_int=_integer,
        parse_float=_number,
        parse_constant=_number,
    )
    if body.count(b"[") + body.count(b"{") > _MAX_NESTING and _is_deeper(data, _MAX_NESTING):
        raise RecursionError
    return data


def _is_deeper(data: object, levels: int) -> bool:
    if not isinstance(data, list | dict):
        return False
    items = data.values() if isinstance(data, dict) else data
    return levels == 0 or any(_is_deeper(item, levels - 1) for item in items)


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise ValueError(f"'{quote(name)}' is given more than once. Send it once.")
    return fields


def _integer(digits: str) -> int:
    if len(digits) > _MAX_DIGITS:
        raise ValueError(f"{quote(digits)} is too large a number.")
    return int(digits)


def _number(text: str) -> int | float:
    """JSON has one kind of number, so 3.0 is the integer 3."""
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{quote(text)} is not a finite number.")
    return int(number) if number.is_integer() and abs(number) < 2**53 else number

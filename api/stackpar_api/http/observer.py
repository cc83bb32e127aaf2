"""Gives each request an id, a line in the log and a place in the metrics. HEAD becomes GET."""

import logging
import random
import re
import time
from http import HTTPMethod

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_USABLE_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")
_SECRET = re.compile(
    r"""(?<=/shared/) [^/]+
    | (?<=/challenges/) (?!daily (?:-\d{4}-\d\d-\d\d)? (?:/|$)) .[^/]*  # An id or a code.
    | s[hp]_[0-9a-f]+  # A key or token in any other place.
    """,
    re.IGNORECASE | re.VERBOSE,
)
_STRAY_CODE = re.compile(r"\b[0-9a-z]{4}[- ]*[0-9a-z]{4}\b", re.IGNORECASE)
_METHODS = frozenset(map(str, HTTPMethod))
_log = logging.getLogger("stackpar.requests")


class Observer:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        began, method = time.perf_counter(), scope["method"]
        # A proxy's or client's own id is kept, if it is harmless in a log.
        given = _USABLE_ID.fullmatch(Headers(scope=scope).get("x-request-id", ""))
        # It is no secret, and `secrets` would cost every move a system call.
        request_id = given[0] if given else random.randbytes(8).hex()
        scope["state"]["request_id"] = request_id

        async def send_observed(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update({"x-request-id": request_id, "x-content-type-options": "nosniff"})
                headers.setdefault("cache-control", "private, no-cache")
                _record(scope, method, message["status"], time.perf_counter() - began)
                await send(message)
                if method == "HEAD":  # To a stream, this looks as if its client had left.
                    await send({"type": "http.response.body"})
            elif method != "HEAD":
                await send(message)

        scope = {**scope, "method": "GET"} if method == "HEAD" else scope
        await self._app(scope, receive, send_observed)


def _record(scope: Scope, method: str, status: int, seconds: float) -> None:
    # Labels come from closed sets, and the path is escaped: neither is a client's to choose.
    method = method if method in _METHODS else "OTHER"
    route = getattr(scope.get("route"), "path", "unrouted")
    state, path = scope["state"], _SECRET.sub("...", scope["path"])
    if status == 404 and route == "unrouted":  # A challenge's code may be typed after the address.
        path = _STRAY_CODE.sub("...", path)
    state["services"].metrics.count_request(method, route, status, seconds)
    _log.info("%s %s %.200a %d %.1f ms", state["request_id"], method, path, status, seconds * 1000)

"""Who is let in before routing, and the answer to any fault further in."""

import logging
import re

from fastapi import Request
from starlette.datastructures import Headers
from starlette.middleware.body_limit import MAX_BODY_SIZE_SCOPE_KEY
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from stackpar_api.http.errors import problem_response
from stackpar_api.http.requests import address_of, path_of, services_of, token_of
from stackpar_models.problems import Refusal
from stackpar_puzzles.text import quote

# No web page can be rebound to a bare address, and that is what a host's probe calls.
_ADDRESS = re.compile(r"([0-9.]+|\[[0-9a-f:.]+\])(:[0-9]*)?", re.IGNORECASE)
_LONGEST_HOST = 253 + len(".:65535")
_log = logging.getLogger("stackpar.requests")


class Gate:
    """Sits inside the CORS middleware, so that a page can read these problems too."""

    def __init__(self, app: ASGIApp, hosts: list[str], uncounted: re.Pattern[str]) -> None:
        self._app, self._uncounted = app, uncounted
        names = "|".join(re.escape(host).replace(r"\*", ".*") for host in hosts)
        self._allowed_host = re.compile(rf"(?:{names})\.?(?::[0-9]*)?", re.IGNORECASE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request, status = Request(scope), None

        async def refuse(refusal: Refusal) -> None:
            await problem_response(request, refusal)(scope, receive, send)

        async def send_on(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            if status != 413:
                await send(message)
            elif "status" in message:  # Starlette's limit answers in plain text.
                limit = scope[MAX_BODY_SIZE_SCOPE_KEY] // 1024
                await refuse(Refusal("body_too_large", f"A body may hold {limit} KiB at most."))

        try:
            self._admit(request)
            await self._app(scope, receive, send_on)
        except ClientDisconnect:
            pass
        except Refusal as refusal:
            await refuse(refusal)
        except Exception:
            if status:
                raise  # Too late for a problem. The server logs it, and cuts the answer short.
            request_id = request.state.request_id
            _log.exception("%s failed", request_id)
            await refuse(
                Refusal("internal_error", f"The service's log has more under {request_id}.")
            )

    def _admit(self, request: Request) -> None:
        host = request.headers.get("host", "")
        if len(host) > _LONGEST_HOST:  # Links begin with it, and a QR code must hold them.
            raise Refusal(
                "host_not_allowed", f"A Host may hold {_LONGEST_HOST} characters at most."
            )
        if not self._allowed_host.fullmatch(host) and not (
            path_of(request) == "/health" and _ADDRESS.fullmatch(host)
        ):
            raise Refusal("host_not_allowed", f"'{quote(host)}' is not in STACKPAR_ALLOWED_HOSTS.")
        if not (request.method == "GET" and self._uncounted.fullmatch(path_of(request))):
            services_of(request).rate_limits.count_request(address_of(request), token_of(request))


_LOCAL_ORIGINS = r"https?://(localhost|127\.0\.0\.1)(:[0-9]+)?"


class Cors(CORSMiddleware):
    """Which web pages may call the service."""

    def __init__(self, app: ASGIApp, origins: list[str]) -> None:
        super().__init__(
            app,
            allow_origins=origins,
            allow_origin_regex=None if origins else _LOCAL_ORIGINS,
            allow_methods=["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"],
            allow_headers=["*"],
            expose_headers=[
                "ETag",
                "Idempotency-Replayed",
                "Location",
                "Retry-After",
                "WWW-Authenticate",
                "X-Request-ID",
            ],
        )

    def preflight_response(self, request_headers: Headers) -> Response:
        """A refusal is an answer that allows nothing, since every error here is a problem."""
        response = super().preflight_response(request_headers)
        return response if response.status_code == 200 else Response(status_code=204)

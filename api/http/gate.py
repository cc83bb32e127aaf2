"""The checks that come before routing: the host, the rate of requests and the size of the body."""

import logging
import re
from dataclasses import dataclass
from functools import partial

from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from api.actions import players
from api.http.errors import problem_response
from api.services import Services
from models.problems import Refusal
from puzzles.text import quote

MAX_BODY_BYTES = 256 * 1024
_log = logging.getLogger("stackpar.requests")


@dataclass(frozen=True, slots=True)
class Arrival:
    """What the gate has learned about a request that it let in."""

    headers: dict[str, str]
    body: bytes
    address: str
    token: str | None
    """None only without an Authorization header."""
    player: str | None
    """Whose token it is, if anyone's."""


class Gate:
    """Also answers for any fault further in, here where the answer still gets its CORS headers."""

    def __init__(self, app: ASGIApp, hosts: list[str]) -> None:
        self._app = app
        names = "|".join(re.escape(host).replace(r"\*", ".*") for host in hosts)
        self._allowed_host = re.compile(rf"(?:{names})\.?(?::[0-9]*)?", re.IGNORECASE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        try:
            scope["state"]["arrival"] = await self._admit(scope, receive)
            await self._app(scope, receive, send)
        except ClientDisconnect:
            return
        except Refusal as refusal:
            await problem_response(refusal)(scope, receive, send)
        except Exception:
            request_id = scope["state"]["request_id"]
            _log.exception("%s failed", request_id)
            fault = Refusal("internal_error", f"The service's log has more under {request_id}.")
            await problem_response(fault)(scope, receive, send)

    async def _admit(self, scope: Scope, receive: Receive) -> Arrival:
        services: Services = scope["state"]["services"]
        headers = _read_headers(scope)
        if not self._allowed_host.fullmatch(host := headers.get("host", "")):
            raise Refusal("host_not_allowed", f"'{quote(host)}' is not in STACKPAR_ALLOWED_HOSTS.")
        address = scope["client"][0] if scope.get("client") else "unknown"
        token, player = _bearer_token(headers), None
        if token and players.TOKEN_FORM.fullmatch(token):
            player = await services.database.read(token, partial(players.identify, token=token))
        services.rate_limits.count_request(player or address)
        return Arrival(headers, await _read_body(headers, receive), address, token, player)


def _read_headers(scope: Scope) -> dict[str, str]:
    headers: dict[str, str] = {}
    for raw_name, raw_value in scope["headers"]:
        name, value = raw_name.decode("latin-1"), raw_value.decode("latin-1").strip()
        headers[name] = f"{headers[name]}, {value}" if name in headers else value
    return headers


def _bearer_token(headers: dict[str, str]) -> str | None:
    """Basic credentials are a proxy's. Those of any other kind count as a wrong token."""
    if "x-api-key" in headers:
        return headers["x-api-key"]
    scheme, _, token = headers.get("authorization", "Basic").partition(" ")
    return {"basic": None, "bearer": token.strip()}.get(scheme.lower(), "")


async def _read_body(headers: dict[str, str], receive: Receive) -> bytes:
    """The declared length saves reading what is too much; a chunked body is counted as it comes."""
    body = bytearray()
    declared = int(headers.get("content-length", 0))
    while max(declared, len(body)) <= MAX_BODY_BYTES:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        body += message.get("body", b"")
        if not message.get("more_body") and len(body) <= MAX_BODY_BYTES:
            return bytes(body)
    raise Refusal("body_too_large", f"A body may hold {MAX_BODY_BYTES // 1024} KiB at most.")

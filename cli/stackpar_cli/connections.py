"""What Uvicorn lacks for clients that stall, offer an upgrade, or send too much.

A `Connection` reads each request, and hands a plain copy of it to Uvicorn's own protocol. It knows
that only as an `asyncio.Protocol`, so it does not depend on one version of Uvicorn.
"""

import asyncio
import logging
import secrets
from collections import OrderedDict, deque
from http import HTTPStatus
from typing import Any, ClassVar, NamedTuple, cast

import httptools
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn import Config
from uvicorn.protocols.http.auto import AutoHTTPProtocol

from stackpar_cli.open_files import most_connections
from stackpar_models.problems import PROBLEM_JSON, Refusal

STALL_SECONDS: float = 45
"""How long a client may take to read an answer and send its next request."""
MAX_HEAD_BYTES, MAX_HEADERS = 64 * 1024, 2000
# The parser tells of a header only when it has all of it, so it is fed a little at a time.
_SLICE_BYTES = 1024
_SECONDS_BETWEEN_WARNINGS = 60
_log = logging.getLogger("stackpar.requests")


class _Piece(NamedTuple):
    content: bytes | Refusal
    begins_request: bool


class _Reader:
    """Writes requests out again, with no trailers and no offer of an upgrade."""

    def __init__(self) -> None:
        self.unread, self.pieces = bytearray(), deque[_Piece]()
        self.is_in_body = self.is_deaf = self._is_chunked = False
        self._url, self._fields = b"", list[tuple[bytes, bytes]]()
        self._head_bytes = 0
        """Those fed since the last head, piece of a body or request ended. Trailers count too."""
        self._new_parser()

    def _new_parser(self) -> None:
        self._parser, self._head_to_repeat = httptools.HttpRequestParser(self), b""
        self._parser.set_dangerous_leniencies(lenient_data_after_close=True)  # As Uvicorn does.

    def read_on(self) -> None:
        some = self.unread[: min(_SLICE_BYTES, MAX_HEAD_BYTES - self._head_bytes)]
        del self.unread[: len(some)]
        self._head_bytes += len(some)
        try:
            self._parser.feed_data(some)
        except httptools.HttpParserUpgrade as upgrade:
            # The parser would take the body for another protocol, so it gets the head again.
            self.unread[:0] = self._head_to_repeat + some[upgrade.args[0] :]
            self._new_parser()
        except httptools.HttpParserError:
            self._end_with(b"\0")  # Uvicorn cannot read this either, and says so.
        if self._head_bytes >= MAX_HEAD_BYTES or len(self._fields) > MAX_HEADERS:
            limit = f"{MAX_HEAD_BYTES // 1024} KiB"
            if len(self._url) > MAX_HEAD_BYTES // 2:
                detail = f"A path and query, with the headers, may hold {limit} at most."
                self._end_with(Refusal("uri_too_long", detail))
            else:
                detail = f"Headers or trailers may hold {limit} and {MAX_HEADERS:,} fields at most."
                self._end_with(Refusal("headers_too_large", detail))

    def _end_with(self, content: bytes | Refusal) -> None:
        self.pieces.append(_Piece(content, not self.is_in_body))
        self.is_deaf, self.unread = True, bytearray()

    def on_url(self, url: bytes) -> None:
        self._url += url

    def on_header(self, name: bytes, value: bytes) -> None:
        self._fields.append((name.lower(), value))

    def on_headers_complete(self) -> None:
        method, version = self._parser.get_method(), self._parser.get_http_version().encode()
        lines = [b": ".join(field) for field in self._fields if field[0] != b"upgrade"]
        head = b"\r\n".join([b"%s %s HTTP/%s" % (method, self._url, version), *lines, b"\r\n"])
        if self._parser.should_upgrade() and len(lines) < len(self._fields):
            self._head_to_repeat = head
        else:
            self.pieces.append(_Piece(head, True))
            self.is_in_body, self._is_chunked = True, b"transfer-encoding" in dict(self._fields)
        self._url, self._fields, self._head_bytes = b"", [], 0

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        chunk = b"%x\r\n%s\r\n" % (len(body), body) if self._is_chunked else body
        self.pieces.append(_Piece(chunk, False))

    def on_message_complete(self) -> None:
        if self._is_chunked:
            self.on_body(b"")
        self.is_in_body, self._is_chunked, self._fields, self._head_bytes = False, False, [], 0


class Connection(asyncio.Protocol):
    """It hands on one request at a time, and reads only a little ahead."""

    _stalest_first: ClassVar[OrderedDict["Connection", asyncio.TimerHandle]] = OrderedDict()
    _next_warning: ClassVar[float] = 0

    def __init__(self, config: Config, app_state: dict[str, Any], **others: Any) -> None:
        uvicorns: Any = AutoHTTPProtocol
        self._uvicorn = uvicorns(config, app_state=app_state | {"connection": self}, **others)
        self._config, self._loop, self._reader = config, asyncio.get_running_loop(), _Reader()
        self._owes_an_answer = self._is_unread = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._uvicorn.connection_made(transport)
        self._watch()
        if len(self._stalest_first) > most_connections(self._config.workers):
            self._make_room()

    def connection_lost(self, error: Exception | None) -> None:
        self._unwatch()
        self._uvicorn.connection_lost(error)

    def pause_writing(self) -> None:
        self._is_unread = True
        self._uvicorn.pause_writing()

    def resume_writing(self) -> None:
        self._is_unread = False
        self._uvicorn.resume_writing()

    def data_received(self, data: bytes) -> None:
        if not self._reader.is_deaf:
            self._reader.unread += data
            self._hand_on()
            if not (self._owes_an_answer or self._reader.is_deaf):
                self._uvicorn.data_received(b"")  # It must not take a slow head for silence.

    def answered(self) -> None:
        self._owes_an_answer = False
        if not self._transport.is_closing():
            self._watch()
            self._transport.resume_reading()
            self._hand_on()

    def _hand_on(self) -> None:
        reader, pieces = self._reader, self._reader.pieces
        while (pieces or reader.unread) and not self._transport.is_closing():
            if not pieces:
                reader.read_on()
            elif pieces[0].begins_request and self._owes_an_answer:
                if len(reader.unread) > MAX_HEAD_BYTES:  # Until then, a hang-up is heard.
                    self._transport.pause_reading()
                return
            elif isinstance(content := pieces[0].content, Refusal):
                pieces.clear()
                self._refuse(content)
            else:
                self._owes_an_answer |= pieces.popleft().begins_request
                self._uvicorn.data_received(content)

    def _refuse(self, refusal: Refusal) -> None:
        request_id, status = secrets.token_hex(8), HTTPStatus(refusal.status)
        body = refusal.problem(self._config.root_path).model_dump_json()
        _log.warning("%s %d %s", request_id, status, refusal)
        self._transport.write(
            f"HTTP/1.1 {status.value} {status.phrase}\r\nconnection: close\r\n"
            f"content-type: {PROBLEM_JSON}\r\ncontent-length: {len(body)}\r\n"
            f"x-request-id: {request_id}\r\n\r\n{body}".encode()
        )
        self._uvicorn.connection_lost(ConnectionAbortedError())  # A route may wait for the body.
        # Closing with input unread would reset the connection, and the client lose the answer.
        self._transport.write_eof()
        self._transport.resume_reading()

    def _watch(self) -> None:
        self._unwatch()
        self._stalest_first[self] = self._loop.call_later(STALL_SECONDS, self._close_if_stalled)

    def _unwatch(self) -> None:
        if timer := self._stalest_first.pop(self, None):
            timer.cancel()

    def _waits_for_its_client(self) -> bool:
        is_sent = self._owes_an_answer and (self._reader.pieces or not self._reader.is_in_body)
        return not is_sent or self._is_unread or self._transport.is_closing()

    def _close_if_stalled(self) -> None:
        if self._waits_for_its_client():
            self._abort()
        else:
            self._watch()

    def _make_room(self) -> None:
        """If all the others are being served, it is this connection that goes."""
        next(filter(Connection._waits_for_its_client, self._stalest_first))._abort()
        if (now := self._loop.time()) >= self._next_warning:
            Connection._next_warning = now + _SECONDS_BETWEEN_WARNINGS
            _log.warning(
                "All %d connections that the limit on open files allows are in use. "
                "The longest idle are being closed.",
                len(self._stalest_first),
            )

    def _abort(self) -> None:
        self._unwatch()
        self._transport.abort()


def telling_connections(app: ASGIApp) -> ASGIApp:
    """The app, after which a connection hears that its request was answered."""

    async def call(scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await app(scope, receive, send)
        finally:
            if scope["type"] == "http":
                scope["state"]["connection"].answered()

    return call

"""Uvicorn's HTTP/1.1, mended for clients that offer an upgrade, stall, watch, or send too much."""

import asyncio
import secrets
from collections import OrderedDict
from typing import Any, ClassVar

import httptools
from uvicorn.protocols.http.httptools_impl import (
    STATUS_LINE,
    HttpToolsProtocol,
    RequestResponseCycle,
)

from cli.open_files import most_connections
from models.problems import PROBLEM_JSON, Refusal

STALL_SECONDS: float = 45
"""How long a client may take to read an answer and send its next request."""
MAX_HEAD_BYTES, MAX_HEADERS, MAX_PIPELINED = 64 * 1024, 2000, 100
# The parser tells of a header only when it has all of it, so it is fed a little at a time.
_SLICE_BYTES = 1024
_SECONDS_BETWEEN_WARNINGS = 60


class Connection(HttpToolsProtocol):
    _stalest_first: ClassVar[OrderedDict["Connection", None]] = OrderedDict()
    _next_warning: ClassVar[float] = 0
    _watchdog: asyncio.TimerHandle | None = None
    _running: RequestResponseCycle | None = None
    _head_bytes = 0
    """Those fed since the last head, piece of a body or request ended. So trailers count too."""
    _is_deaf = False
    url = b""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.headers = []
        self._watch()
        if len(self._stalest_first) > most_connections(self.config.workers):
            self._make_room()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._unwatch()
        self._hang_up_on_the_app()  # Uvicorn tells only the newest of pipelined requests.

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._running = cycle
        super()._start_asgi_task(cycle, app)

    def _hang_up_on_the_app(self) -> None:
        if self._running and not self._running.response_complete:
            self._running.disconnected = True
            self._running.message_event.set()

    def shutdown(self) -> None:
        """Uvicorn tells the application only when all answers have ended, as no stream does."""
        self.app_state["streams"].close()
        super().shutdown()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._watch()

    def _watch(self) -> None:
        self._unwatch()
        self._watchdog = self.loop.call_later(STALL_SECONDS, self._close_if_stalled)
        self._stalest_first[self] = None

    def _unwatch(self) -> None:
        if self._watchdog:
            self._watchdog.cancel()
        self._stalest_first.pop(self, None)

    def _owes_an_answer(self) -> bool:
        cycle = self.cycle
        return bool(self.pipeline or (cycle and not (cycle.more_body or cycle.response_complete)))

    def _waits_for_its_client(self) -> bool:
        return not self._owes_an_answer() or self.flow.write_paused or self.transport.is_closing()

    def _close_if_stalled(self) -> None:
        if self._waits_for_its_client():
            self._abort()
        else:
            self._watch()

    def _make_room(self) -> None:
        """If all the others are being served, it is this connection that goes."""
        next(filter(Connection._waits_for_its_client, self._stalest_first))._abort()
        if (now := self.loop.time()) >= self._next_warning:
            Connection._next_warning = now + _SECONDS_BETWEEN_WARNINGS
            self.logger.warning(
                "All %d connections that the limit on open files allows are in use. "
                "The longest idle are being closed.",
                len(self._stalest_first),
            )

    def _abort(self) -> None:
        self._unwatch()
        self.transport.abort()

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        at = 0
        try:
            while at < len(data) and not self._is_deaf:
                piece = data[at : at + min(_SLICE_BYTES, MAX_HEAD_BYTES - self._head_bytes)]
                at += len(piece)
                self._head_bytes += len(piece)
                while piece:
                    piece = self._feed(piece)
                self._enforce_limits()
        except httptools.HttpParserError:
            self.logger.warning("Invalid HTTP request received.")
            self.send_400_response("Invalid HTTP request received.")

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)

    def _enforce_limits(self) -> None:
        if self.pipeline and self._is_pipeline_full():
            self._hear_no_more()
        elif self._head_bytes >= MAX_HEAD_BYTES or len(self.headers) > MAX_HEADERS:
            limit = f"{MAX_HEAD_BYTES // 1024} KiB"
            if len(self.url) > MAX_HEAD_BYTES // 2:
                detail = f"A path and query, with the headers, may hold {limit} at most."
                self._hear_no_more(Refusal("uri_too_long", detail))
            else:
                detail = f"Headers or trailers may hold {limit} and {MAX_HEADERS:,} fields at most."
                self._hear_no_more(Refusal("headers_too_large", detail))

    def _is_pipeline_full(self) -> bool:
        """The heads that wait may hold as much together as one may."""
        scopes = [cycle.scope for cycle, _ in self.pipeline]
        fields = [field for scope in scopes for field in scope["headers"]]
        size = sum(len(scope["raw_path"]) + len(scope["query_string"]) for scope in scopes)
        size += sum(len(name) + len(value) for name, value in fields)
        return len(scopes) > MAX_PIPELINED or len(fields) > MAX_HEADERS or size > MAX_HEAD_BYTES

    def _hear_no_more(self, refusal: Refusal | None = None) -> None:
        """End the connection with the refusal or, if answers are still owed, after those."""
        self._is_deaf, self.url, self.headers = True, b"", []
        running = self._running
        if running and self._owes_an_answer():
            whole = (cycle for cycle, _ in self.pipeline if not cycle.more_body)
            next(whole, running).keep_alive = False  # The newest come first.
        elif running and running.response_started and not running.response_complete:
            self._abort()
        elif refusal:
            self._hang_up_on_the_app()
            self._refuse(refusal)

    def _refuse(self, refusal: Refusal) -> None:
        request_id, body = secrets.token_hex(8), refusal.problem(self.root_path).model_dump_json()
        self.logger.warning("%s %d %s", request_id, refusal.status, refusal)
        head = (
            f"content-type: {PROBLEM_JSON}\r\ncontent-length: {len(body)}\r\n"
            f"x-request-id: {request_id}\r\nconnection: close\r\n\r\n"
        )
        self.transport.write(STATUS_LINE[refusal.status] + (head + body).encode())
        # Closing with input unread would reset the connection, and the client lose the answer.
        self.transport.write_eof()
        self.flow.resume_reading()

    # The parser takes whatever follows the head of an upgrade for another protocol, and so would
    # lose the body. Such a head is therefore held back, and read again without its offer.

    def on_headers_complete(self) -> None:
        self._head_bytes = 0
        if not self._offers_upgrade():
            super().on_headers_complete()
            self.url, self.headers = b"", []  # Trailers must not join the request's headers.

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        if not self._offers_upgrade():
            super().on_message_complete()

    def _feed(self, data: bytes) -> bytes:
        """Returns what is left to parse."""
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserUpgrade as upgrade:
            if self._offers_upgrade():
                version = self.parser.get_http_version().encode()
                head = [b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)]
                head += [b": ".join(header) for header in self.headers if header[0] != b"upgrade"]
                self.parser = httptools.HttpRequestParser(self)
                self.parser.set_dangerous_leniencies(lenient_data_after_close=True)  # As Uvicorn.
                return b"\r\n".join([*head, b"", data[upgrade.args[0] :]])
        return b""

    def _offers_upgrade(self) -> bool:
        return self.parser.should_upgrade() and self.parser.get_method() != b"CONNECT"

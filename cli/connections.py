"""Uvicorn's HTTP/1.1, mended for clients that offer an upgrade, that stall, or that watch."""

import asyncio

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

STALL_SECONDS: float = 45
"""How long a client may take to read an answer and send its next request."""


class Connection(HttpToolsProtocol):
    _watchdog: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._watch()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self._watchdog:
            self._watchdog.cancel()

    def shutdown(self) -> None:
        """Uvicorn tells the application only when all answers have ended, as no stream does."""
        self.app_state["services"].watchers.close()
        super().shutdown()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._watch()

    def _watch(self) -> None:
        if self._watchdog:
            self._watchdog.cancel()
        self._watchdog = self.loop.call_later(STALL_SECONDS, self._close_if_stalled)

    def _close_if_stalled(self) -> None:
        cycle = self.cycle
        is_our_turn = self.pipeline or (cycle and not (cycle.more_body or cycle.response_complete))
        if is_our_turn and not (self.flow.write_paused or self.transport.is_closing()):
            self._watch()
        else:
            self.transport.abort()

    # The parser takes whatever follows the head of an upgrade for another protocol, and so would
    # lose the body. Such a head is therefore held back, and read again without its offer.

    def on_headers_complete(self) -> None:
        if not self._offers_upgrade():
            super().on_headers_complete()

    def on_message_complete(self) -> None:
        if not self._offers_upgrade():
            super().on_message_complete()

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        try:
            while data:
                data = self._feed(data)
        except httptools.HttpParserError:
            self.logger.warning("Invalid HTTP request received.")
            self.send_400_response("Invalid HTTP request received.")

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
                return b"\r\n".join([*head, b"", data[upgrade.args[0] :]])
        return b""

    def _offers_upgrade(self) -> bool:
        return self.parser.should_upgrade() and self.parser.get_method() != b"CONNECT"

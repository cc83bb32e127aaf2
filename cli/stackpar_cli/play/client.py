"""The few calls that the terminal game makes."""

import json
import secrets
import time
from typing import Any
from urllib.parse import quote

import httpx

Json = dict[str, Any]

_TRIES = 3
_PAUSE_SECONDS = 0.3
# A search may wait behind others before it begins.
TIMEOUT = httpx.Timeout(90, connect=3)


class Refused(Exception):
    """The service answered with a problem, whose `detail` is the message."""

    def __init__(self, problem: Json) -> None:
        super().__init__(problem.get("detail", "The server refused that."))
        self.code: str = problem.get("code", "")


class Unreachable(Exception):
    """No answer, or one that is not Stackpar's."""


def segment(text: str) -> str:
    """An id as one part of a path, whatever was typed for it."""
    return quote(text, safe="", errors="replace").replace(".", "%2E")


class Client:
    def __init__(self, http: httpx.Client) -> None:
        self._http = http

    def use_token(self, token: str) -> None:
        self._http.headers["Authorization"] = f"Bearer {token}"

    def get(self, path: str) -> Json:
        return self._json(self._send("GET", path))

    def get_text(self, path: str) -> str:
        return self._send("GET", path).text

    def post(self, path: str, body: Json | None = None) -> Json:
        """The key makes it safe to send again when an answer is lost."""
        headers = {"Idempotency-Key": secrets.token_hex(16), "Content-Type": "application/json"}
        return self._json(self._send("POST", path, headers=headers, content=json.dumps(body or {})))

    def patch(self, path: str, body: Json) -> Json:
        return self._json(self._send("PATCH", path, json=body))

    def _send(self, method: str, path: str, **options: Any) -> httpx.Response:
        for tries_left in reversed(range(_TRIES)):
            try:
                response = self._http.request(method, path, **options)
                break
            except httpx.RequestError as error:
                if not tries_left or isinstance(error, httpx.TimeoutException):
                    raise Unreachable(str(error) or "no answer in time") from None
                time.sleep(_PAUSE_SECONDS)
        if response.headers.get("content-type") == "application/problem+json":
            raise Refused(self._json(response))
        if not response.is_success:
            raise Unreachable(f"the answer was {response.status_code} {response.reason_phrase}")
        return response

    @staticmethod
    def _json(response: httpx.Response) -> Json:
        try:
            return dict(response.json())
        except (ValueError, TypeError):
            raise Unreachable("what answers there is not Stackpar") from None

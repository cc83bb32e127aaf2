"""Who waits for the work at hand, so that long work is shared fairly and dropped if unwanted."""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from starlette.requests import ClientDisconnect

from stackpar_models.problems import Refusal

MAX_WAITING_PER_ADDRESS = 500


class Requester(NamedTuple):
    address: str
    has_left: Callable[[], Awaitable[bool]]


REQUESTER = ContextVar[Requester | None]("requester", default=None)
"""Set for each request to a route. None in the background."""


async def drop_if_unwanted() -> None:
    """For work that has waited its turn, and changes nothing."""
    if (requester := REQUESTER.get()) and await requester.has_left():
        raise ClientDisconnect


class WaitingRoom:
    """Each request that waits keeps a connection, and one address must not take them all."""

    def __init__(self, code: str, waiting_for: str) -> None:
        self._code, self._waiting_for, self._taken = code, waiting_for, Counter[str]()

    @contextmanager
    def seat(self, address: str) -> Iterator[None]:
        if self._taken[address] >= MAX_WAITING_PER_ADDRESS:
            detail = (
                f"{MAX_WAITING_PER_ADDRESS} requests from your address are waiting for "
                f"{self._waiting_for}. Try again shortly."
            )
            raise Refusal(self._code, detail, headers={"Retry-After": "5"})
        self._taken[address] += 1
        try:
            yield
        finally:
            self._taken -= Counter([address])

"""How often one client may ask. Each worker counts for itself."""

import math
import time
from collections import Counter, OrderedDict

from stackpar_models.problems import Refusal

_MAX_HOLDERS = 10_000
_SECONDS = {"a second": 1, "a minute": 60, "an hour": 3600}


class _Limit:
    """All clients share a window, so old counts are dropped at once and need no tidying thread."""

    def __init__(self, most: int, what: str, period: str) -> None:
        self._most, self._what, self._period = most, what, period
        self._counts, self._ends_at = Counter[str](), 0.0

    def count(self, client: str, cost: int = 1) -> None:
        if (now := time.monotonic()) >= self._ends_at:
            self._counts.clear()
            self._ends_at = now + _SECONDS[self._period]
        if self._counts[client] >= self._most > 0:
            wait = math.ceil(self._ends_at - now)
            limit = f"The limit is {self._most} {self._what} {self._period}."
            headers = {"Retry-After": str(wait)}
            raise Refusal("rate_limited", f"{limit} Try again in {wait} s.", headers=headers)
        if cost:
            self._counts[client] += cost


class RateLimits:
    def __init__(self, requests_a_second: int) -> None:
        """0 turns every limit off, but that on guessing codes."""
        self._requests = _Limit(requests_a_second, "requests", "a second")
        self._sign_ups = _Limit(600 if requests_a_second else 0, "sign-ups", "a minute")
        # An address has 3,600 guesses an hour, so one given code would take it 17,000 years.
        self._own_codes = _Limit(10, "wrong codes", "a minute")
        self._players_codes = _Limit(3000, "wrong codes from the players at an address", "an hour")
        self._guests_codes = _Limit(600, "wrong codes without a token", "an hour")
        self._holders: OrderedDict[str, str] = OrderedDict()

    def count_request(self, address: str, token: str | None = None) -> None:
        """This comes before any look-up, so a token counts for its player once it has been seen."""
        client = address if token is None else self._holders.get(token, f"tokens from {address}")
        self._requests.count(client)

    def note_holder(self, token: str, player: str | None) -> None:
        self._holders.pop(token, None)
        if player:
            self._holders[token] = player
        if len(self._holders) > _MAX_HOLDERS:
            self._holders.popitem(last=False)

    def count_sign_up(self, address: str) -> None:
        self._sign_ups.count(address)

    def count_code(self, address: str, player: str | None, *, is_wrong: bool) -> None:
        """Past the limit a right code is refused too, or guessing would still pay."""
        if player:
            self._own_codes.count(player, cost=is_wrong)
        (self._players_codes if player else self._guests_codes).count(address, cost=is_wrong)

"""How often one client may ask. Each worker counts for itself."""

import math
import time
from collections import OrderedDict

from limits import RateLimitItem, RateLimitItemPerMinute, RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from models.problems import Refusal

_SIGN_UPS = RateLimitItemPerMinute(600, namespace="sign-ups")
_WRONG_CODES = RateLimitItemPerMinute(60, namespace="wrong codes")
_MAX_HOLDERS = 10_000
_SECONDS_BETWEEN_TIDYINGS = 5


class _Counts(MemoryStorage):
    """Its parent starts a thread every 10 ms to drop old counts, which slows moves by a tenth."""

    _next_tidying = 0.0

    def _MemoryStorage__schedule_expiry(self) -> None:  # noqa: N802 (The parent's private method.)
        if time.monotonic() >= self._next_tidying:
            self._next_tidying = time.monotonic() + _SECONDS_BETWEEN_TIDYINGS
            super()._MemoryStorage__schedule_expiry()  # type: ignore[misc]


class RateLimits:
    def __init__(self, requests_a_second: int) -> None:
        """0 turns every limit off, but that on guessing codes."""
        self._enabled = requests_a_second > 0
        self._requests = RateLimitItemPerSecond(requests_a_second, namespace="requests")
        self._limiter = FixedWindowRateLimiter(_Counts())
        self._holders: OrderedDict[str, str] = OrderedDict()

    def count_request(self, address: str, token: str | None = None) -> None:
        """This comes before any look-up, so a token counts for its player once it has been seen."""
        client = address if token is None else self._holders.get(token, f"tokens from {address}")
        self._count(self._requests, client)

    def note_holder(self, token: str, player: str | None) -> None:
        self._holders.pop(token, None)
        if player:
            self._holders[token] = player
        if len(self._holders) > _MAX_HOLDERS:
            self._holders.popitem(last=False)

    def count_sign_up(self, address: str) -> None:
        self._count(_SIGN_UPS, address)

    def count_code(self, address: str, *, is_wrong: bool) -> None:
        """Past the limit a right code is refused too, or guessing would still pay."""
        is_allowed = self._limiter.hit if is_wrong else self._limiter.test
        if not is_allowed(_WRONG_CODES, address):
            raise self._refusal(_WRONG_CODES, address)

    def _count(self, limit: RateLimitItem, client: str) -> None:
        if self._enabled and not self._limiter.hit(limit, client):
            raise self._refusal(limit, client)

    def _refusal(self, limit: RateLimitItem, client: str) -> Refusal:
        resets_at = self._limiter.get_window_stats(limit, client).reset_time
        wait = max(1, math.ceil(resets_at - time.time()))
        return Refusal(
            "rate_limited",
            f"The limit is {limit.amount} {limit.namespace} a {limit.GRANULARITY.name}. "
            f"Try again in {wait} s.",
            headers={"Retry-After": str(wait)},
        )

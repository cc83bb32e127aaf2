"""How often one client may ask. Each worker counts for itself."""

import math
import time

from limits import RateLimitItem, RateLimitItemPerMinute, RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from models.problems import Refusal

_SIGN_UPS = RateLimitItemPerMinute(600, namespace="sign-ups")


class RateLimits:
    def __init__(self, requests_a_second: int) -> None:
        """0 turns every limit off."""
        self._enabled = requests_a_second > 0
        self._requests = RateLimitItemPerSecond(requests_a_second, namespace="requests")
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def count_request(self, client: str) -> None:
        self._count(self._requests, client)

    def count_sign_up(self, address: str) -> None:
        self._count(_SIGN_UPS, address)

    def _count(self, limit: RateLimitItem, client: str) -> None:
        if self._enabled and not self._limiter.hit(limit, client):
            resets_at = self._limiter.get_window_stats(limit, client).reset_time
            wait = max(1, math.ceil(resets_at - time.time()))
            raise Refusal(
                "rate_limited",
                f"The limit is {limit.amount} {limit.namespace} a {limit.GRANULARITY.name}. "
                f"Try again in {wait} s.",
                headers={"Retry-After": str(wait)},
            )

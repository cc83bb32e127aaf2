"""Which searches may wait for a solver, and in what order.

An address has one share, however many players it signs up. They divide that share among them.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from stackpar_api.solver.jobs import Job
from stackpar_models.problems import Refusal

MAX_WAITING = 800
MAX_PER_ADDRESS = 400
"""A lecture hall is behind one address."""
SHORT_SECONDS = 1
# How long a search is put off for each second of work that it, and those of its client, ask for.
_DELAY_PER_SECOND = 4


def busy(detail: str) -> Refusal:
    return Refusal("solver_busy", f"{detail} Try again shortly.", headers={"Retry-After": "5"})


class Client(NamedTuple):
    address: str
    player: str | None

    def overlap(self, other: "Client") -> float:
        """1 for the same client, and a half for another at its address or its player elsewhere."""
        is_near = self.address == other.address or (self.player and self.player == other.player)
        return 1 if self == other else 0.5 if is_near else 0


@dataclass(eq=False)
class Search:
    """A job that waits or runs."""

    job: Job[Any]
    client: Client
    is_long: bool
    due: float
    """The earliest is served first."""
    outcome: asyncio.Future[Any] = field(default_factory=asyncio.Future)
    stop: asyncio.Future[None] = field(default_factory=asyncio.Future)
    waiters: int = 0
    """The requests that want its outcome."""
    retried: bool = False

    def halt(self) -> None:
        if not self.stop.done():
            self.stop.set_result(None)


class WaitingList:
    def __init__(self, on_change: Callable[[int], object]) -> None:
        """`on_change` hears how many wait."""
        self._searches: list[Search] = []
        self._on_change = on_change

    def __contains__(self, search: Search) -> bool:
        return search in self._searches

    def admit(self, job: Job[Any], client: Client, under_way: Collection[Search]) -> Search:
        """Raises `solver_busy`."""
        near = [
            each for each in under_way if client.overlap(each.client) and not each.outcome.done()
        ]
        if len(near) >= MAX_PER_ADDRESS:
            cause = f"You already have {MAX_PER_ADDRESS} searches under way at your address."
            self._make_room(client, near, lambda each: each.player, cause)
        elif len(self._searches) >= MAX_WAITING:
            cause = "Too many searches are waiting."
            self._make_room(client, self._searches, lambda each: each.address, cause)
        # The shorter a search and the fewer its client has, the sooner; yet none waits for ever.
        seconds, others = job.expected_seconds, sum(client.overlap(each.client) for each in near)
        due = time.monotonic() + _DELAY_PER_SECOND * seconds * (1 + others)
        search = Search(job, client, seconds > SHORT_SECONDS, due)
        self.add(search)
        return search

    def add(self, search: Search) -> None:
        self._searches.append(search)
        self._on_change(len(self._searches))

    def discard(self, search: Search) -> None:
        if search in self._searches:
            self._searches.remove(search)
            self._on_change(len(self._searches))

    def take_next(self, beside: Collection[Search]) -> Search | None:
        """For a process that runs those: it takes one short search and one long one."""
        taken = {each.is_long for each in beside}
        fitting = (each for each in self._searches if each.is_long not in taken)
        if search := min(fitting, key=lambda each: each.due, default=None):
            self.discard(search)
        return search

    def charge(self, search: Search, seconds: float) -> None:
        """A search that took longer than expected puts off those of its client by as much."""
        delay = _DELAY_PER_SECOND * max(0, seconds - search.job.expected_seconds)
        for each in self._searches:
            each.due += delay * search.client.overlap(each.client)

    def _make_room(
        self, client: Client, rivals: list[Search], owner: Callable[[Client], object], cause: str
    ) -> None:
        """The owner with the most gives up a place, so that no one can shut the others out."""
        counts = Counter(owner(each.client) for each in rivals)
        [(greediest, most)] = counts.most_common(1)
        theirs = (each for each in reversed(rivals) if owner(each.client) == greediest)
        spare = next((each for each in theirs if each.waiters == 1 and each in self), None)
        if spare is None or most <= counts[owner(client)] + 1:
            raise busy(cause)
        self.discard(spare)
        spare.outcome.set_result(busy(cause))

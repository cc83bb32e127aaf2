"""A request as the routes see it: who is calling, and the ways to run an action for them."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from fastapi import Request, Response
from starlette.datastructures import Headers
from starlette.types import Receive, Scope

from api.actions import games
from api.database.transaction import Transaction
from api.http import idempotency, versions
from api.http.bodies import parse_json
from api.http.gate import Arrival
from api.http.replies import Reply
from api.services import Services
from api.solver.pool import solver_busy
from api.solver.queries import Query, Searches, SearchNeeded
from models.problems import invalid_field
from models.records import GameRecord
from models.tables import GUEST
from puzzles.text import quote

ResultT = TypeVar("ResultT")
GameAction = Callable[[Transaction, GameRecord], Reply]

_MAX_SEARCHES = 5
_NO_HEADERS = Headers()


class _GoAside(Exception):
    """Leaves the transaction. The action is run again when the work is done."""

    def __init__(self, work: Callable[[], Reply], subject: object) -> None:
        self.work, self.subject = work, subject


class Call(Request):
    def __init__(self, scope: Scope, receive: Receive) -> None:
        super().__init__(scope, receive)
        self.services: Services = scope["state"]["services"]
        self.arrival: Arrival = scope["state"]["arrival"]
        self.owner = self.arrival.player or GUEST
        self.searches = Searches()
        self._key: str | None = None
        self._data: object = None
        self._made_aside: tuple[object, Reply] | None = None

    def check_query(self, known: list[str]) -> None:
        """A misspelt parameter must not pass for one that was left out. `_` is a cache buster."""
        for name in self.query_params:
            if name not in (*known, "_"):
                detail = f"Unknown parameter. The parameters are: {', '.join(known)}."
                raise invalid_field(quote(name), detail, source="query")

    def read_key(self) -> None:
        self._key = idempotency.read_key(self.arrival.headers.get("idempotency-key"))

    def read_body(self, *, expected: bool) -> None:
        """Parse the body for FastAPI, which then finds it through the three members below."""
        if expected or self.method == "POST":
            self._data = parse_json(self.arrival.body)
        if self._data and not expected:
            raise invalid_field("", "This route takes no fields. Send no body.")

    @property
    def headers(self) -> Headers:
        """FastAPI would judge the body by its Content-Type. Routes use `arrival.headers`."""
        return _NO_HEADERS

    async def body(self) -> bytes:
        return b"" if self._data is None else self.arrival.body

    async def json(self) -> object:
        return self._data

    async def read(self, action: Callable[[Transaction], Reply]) -> Response:
        return (await self.services.database.read(self.owner, action)).response()

    async def read_game(self, game_id: str, action: GameAction) -> Response:
        """Run an action on one of the caller's games, unless they have this version already."""

        def on_game(tx: Transaction) -> Reply:
            game = games.find(tx, self.owner, game_id, lock=False)
            reply = action(tx, game)  # Even for a 304, since its refusals come first.
            if versions.is_unchanged(self.arrival.headers.get("if-none-match"), game.version):
                return Reply(304, version=game.version)
            return reply

        return (await self.services.database.read(game_id, on_game)).response()

    async def write(self, subject: str, action: Callable[[Transaction], Reply]) -> Response:
        """Run an action that changes games: once, if the request has an Idempotency-Key."""
        if self._key:
            action = idempotency.Once(action, self.owner, self.scope["path"], self._key, self._data)
        reply = await self.attempting(lambda: self.services.database.write(subject, action))
        return reply.response()

    async def write_game(self, game_id: str, action: GameAction) -> Response:
        """Lock one of the caller's games, check If-Match, and run an action on it."""

        def on_game(tx: Transaction) -> Reply:
            game = games.find(tx, self.owner, game_id, lock=True)
            versions.check_if_match(self.arrival.headers.get("if-match"), game.version)
            return action(tx, game)

        return await self.write(f"{self.owner}/{game_id}", on_game)

    def aside(self, subject: object, work: Callable[[], Reply]) -> Reply:
        """A reply that is slow to make, and so is made between two attempts, as a search is."""
        if self._made_aside is None:
            raise _GoAside(work, subject)
        made_for, reply = self._made_aside
        # Only if the game has changed meanwhile is it made here, or this might never end.
        return reply if made_for == subject else work()

    async def attempting(self, attempt: Callable[[], Awaitable[ResultT]]) -> ResultT:
        """Make the attempt, and again after each thing that it asks of `searches` or `aside`."""
        while True:
            try:
                return await attempt()
            except SearchNeeded as needed:
                await self._search(needed.query)
            except _GoAside as errand:
                running = self.services.aside.submit(errand.work)
                self._made_aside = errand.subject, await asyncio.wrap_future(running)

    async def _search(self, query: Query) -> None:
        if len(self.searches) == _MAX_SEARCHES:
            raise solver_busy("The game kept changing while the solver worked on it.")
        client = self.arrival.player or self.arrival.address
        self.searches[query] = await self.services.solver.search(query, client)

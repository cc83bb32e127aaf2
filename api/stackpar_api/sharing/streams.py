"""Live streams of shared games.

A worker asks the database a few times a second which of its watched games have changed. So a move
costs the same whether or not it is watched, on whichever worker or server it is played, and no
stream holds a connection. Each change is written out once, for all of its spectators.
"""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from fastapi.sse import KEEPALIVE_COMMENT, format_sse_event
from sqlmodel import Session

from stackpar_api.database.queues import Unavailable
from stackpar_api.database.sessions import Database
from stackpar_api.settings import Settings
from stackpar_api.sharing import queries
from stackpar_api.sharing.actions import id_for_strangers, show_shared
from stackpar_models.problems import Refusal

_KEEP_ALIVE_SECONDS = 15
# The more events a look brings, the later the next one, so that they leave time for the moves.
_SHORTEST_PAUSE, _LONGEST_PAUSE, _PAUSE_PER_EVENT = 0.1, 0.27, 0.001
_log = logging.getLogger("stackpar.database")


class State(NamedTuple):
    version: int
    player: str
    event: bytes
    event_for_strangers: bytes

    @classmethod
    def of(cls, shared: queries.Shared) -> "State":
        data, version = show_shared(*shared).model_dump_json(), shared.game.version
        event = format_sse_event(data_str=data, event="game", id=str(version))
        ids = shared.game.id.encode(), id_for_strangers(shared.game).encode()
        return cls(version, shared.player, event, event.replace(*ids))


@dataclass
class Channel:
    """One game's streams on this worker."""

    state: State
    spectators: int = 0
    has_ended: bool = False
    _news: asyncio.Event = field(default_factory=asyncio.Event)

    def publish(self, state: State) -> None:
        if state.version >= self.state.version and state != self.state:
            self.state = state
            self.wake()

    def end(self) -> None:
        self.has_ended = True
        self.wake()

    def wake(self) -> None:
        self._news.set()
        self._news = asyncio.Event()

    async def events(self, to_stranger: bool) -> AsyncIterator[bytes]:
        """A spectator who reads slowly skips to the latest state."""
        sent = None
        while not self.has_ended:
            news, state = self._news, self.state
            event = state.event_for_strangers if to_stranger else state.event
            yield KEEPALIVE_COMMENT if state is sent else event
            sent = state
            await news.wait()


class Streams:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database, self._settings = database, settings
        self._channels: dict[str, Channel] = {}
        self._open_by_client, self._any_open = Counter[str](), asyncio.Event()
        self._task, self._is_closed = asyncio.create_task(self._run()), False

    @contextmanager
    def subscribe(self, key: str, state: State, client: str) -> Iterator[Channel]:
        """Raises `too_many_streams`."""
        self._check_room(client)
        channel = self._channels.setdefault(key, Channel(state, has_ended=self._is_closed))
        channel.publish(state)
        channel.spectators += 1
        self._open_by_client[client] += 1
        self._any_open.set()
        try:
            yield channel
        finally:
            channel.spectators -= 1
            self._open_by_client -= Counter([client])
            if not channel.spectators:
                del self._channels[key]

    def close(self) -> None:
        """End every stream, since a server that is stopping waits for its answers."""
        if not self._is_closed:
            self._is_closed = True
            self._task.cancel()
            for channel in self._channels.values():
                channel.end()

    def _check_room(self, client: str) -> None:
        if self._open_by_client[client] >= (most := self._settings.streams_per_client):
            detail = f"Your address has {most} streams open, which is the limit."
        elif self._open_by_client.total() >= self._settings.streams:
            detail = "This server has as many streams open as it allows."
        else:
            return
        detail += " Close one, or read the game with If-None-Match from time to time."
        # Connections may be what is short, so this one is given back at once.
        headers = {"Retry-After": "5", "Connection": "close"}
        raise Refusal("too_many_streams", detail, headers=headers)

    async def _run(self) -> None:
        next_keep_alive = 0.0
        while True:
            if not self._channels:
                self._any_open.clear()
                await self._any_open.wait()
                next_keep_alive = time.monotonic() + _KEEP_ALIVE_SECONDS
            began, events = time.monotonic(), 0
            try:
                events = await self._look()
            except Unavailable:
                await asyncio.sleep(1)  # The streams stay open, and catch up when it is back.
            except Exception:
                _log.exception("Looking for changes in shared games failed")
            if began > next_keep_alive:
                next_keep_alive = began + _KEEP_ALIVE_SECONDS
                for channel in self._channels.values():
                    channel.wake()
            pause = min(_LONGEST_PAUSE, _SHORTEST_PAUSE + events * _PAUSE_PER_EVENT)
            await asyncio.sleep(began + pause - time.monotonic())

    async def _look(self) -> int:
        """Returns how many events that brings."""
        channels = dict(self._channels)
        seen = {key: channel.state for key, channel in channels.items()}
        changes = await self._database.read(_changes, seen)
        for key, state in changes.items():
            if state:
                channels[key].publish(state)
            else:
                channels[key].end()
        return sum(channels[key].spectators for key in changes)


def _changes(session: Session, seen: dict[str, State]) -> dict[str, State | None]:
    """None for a game that is no longer shared."""
    changed = queries.changed(session, {key: state[:2] for key, state in seen.items()})
    states = {key: State.of(shared) for key, shared in changed.items()}
    return states | dict.fromkeys(queries.revoked(session, seen))

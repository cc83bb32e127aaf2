"""The caller's game that the path names, with the request's conditions, as a dependency."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Path, Request, Response
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session

from api.actions import games, retries, turns
from api.actions.group_commit import AskedTurn
from api.actions.retries import Reply
from api.database.dialects import cause_of
from api.database.sessions import FEW
from api.http.access import CallerDep
from api.http.conditions import Conditions, GameAction, GameView, IfMatch, IfNoneMatch, ResultT
from api.http.requests import services_of
from api.http.writes import KeyHeader, read_key, respond
from api.store.receipts import Key
from models.problems import Refusal
from models.records import GameRecord
from puzzles.turn import Turn

_log = logging.getLogger("stackpar.database")
_GameId = Annotated[str, Path(alias="id", description="The game's `id`.")]


@dataclass(frozen=True)
class OwnGame:
    request: Request
    owner: str
    id: str
    conditions: Conditions
    key: Key | None = None

    async def read(self, action: GameAction[ResultT], *, bulk: bool = False) -> ResultT:
        """Look at the game before a write, and refuse all that the write would."""
        return await services_of(self.request).database.read(
            lambda session: action(session, self._open(session, lock=False)), bulk=bulk
        )

    async def write(self, action: GameAction[Reply], *, bulk: bool = False) -> Response:
        """Lock the game, run the action and keep its answer."""

        def on_game(session: Session) -> Reply:
            game = self._open(session, lock=True)
            return retries.keep(session, self.key, action(session, game), game)

        database = services_of(self.request).database
        reply = await database.write(on_game, locks=f"{self.owner}/{self.id}", bulk=bulk)
        return respond(self.request, reply)

    async def play(
        self, turn: turns.Asked, answer: Callable[[GameRecord, Turn[Any]], Reply]
    ) -> Response:
        """Play a turn: by group commit if that takes it, and otherwise as any other write."""
        bulk = len(turn.entries) > FEW
        if not bulk and games.GAME_ID.fullmatch(self.id):
            asked = AskedTurn(self.id, self.owner, self.key, turn, self.conditions.check, answer)
            try:
                if reply := await services_of(self.request).turns.submit(asked):
                    return respond(self.request, reply)
            except DBAPIError as error:  # Alone, only the turn that is to blame will fail.
                _log.warning("A group commit failed: %s", cause_of(error))
        return await self.write(
            lambda session, game: answer(*turns.play(session, game, turn)), bulk=bulk
        )

    def _open(self, session: Session, *, lock: bool) -> GameRecord:
        try:
            game = games.find_own(session, self.owner, self.id, lock=lock)
        except Refusal:
            retries.recall(session, self.key)  # This may be the retry of its deletion.
            raise
        retries.recall(session, self.key)  # Only now, since a twin may have held the lock.
        self.conditions.check(game)
        return game


async def _to_read(
    request: Request,
    caller: CallerDep,
    game_id: _GameId,
    if_none_match: IfNoneMatch = None,
    if_match: IfMatch = None,
) -> GameView:
    return GameView(
        Conditions(request, if_match, if_none_match),
        lambda session: games.find_own(session, caller.owner, game_id, lock=False),
    )


async def _to_write(
    request: Request,
    caller: CallerDep,
    game_id: _GameId,
    if_match: IfMatch = None,
    key: KeyHeader = None,
    if_none_match: IfNoneMatch = None,
) -> OwnGame:
    known_by = await read_key(request, caller, key)
    return OwnGame(
        request, caller.owner, game_id, Conditions(request, if_match, if_none_match), known_by
    )


GameToRead = Annotated[GameView, Depends(_to_read)]
GameToWrite = Annotated[OwnGame, Depends(_to_write)]

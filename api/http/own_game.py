"""The caller's game that the path names, with the request's conditions, as a dependency."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Header, Path, Request, Response
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session

from api.actions import games, retries, turns
from api.actions.group_commit import AskedTurn
from api.actions.retries import Reply
from api.database.dialects import cause_of
from api.database.sessions import FEW
from api.http.access import CallerDep
from api.http.requests import services_of
from api.http.writes import KeyHeader, read_key, respond
from api.store.receipts import Key
from models.problems import Refusal
from models.records import GameRecord
from puzzles.turn import Turn

ResultT = TypeVar("ResultT")
GameAction = Callable[[Session, GameRecord], ResultT]

_log = logging.getLogger("stackpar.database")
_GameId = Annotated[str, Path(alias="id", description="The game's `id`.")]
_IfMatch = Annotated[
    str | None,
    Header(alias="If-Match", description="An ETag. If the game is at another version: 412."),
]
_IfNoneMatch = Annotated[
    str | None,
    Header(
        alias="If-None-Match",
        description="An ETag. If the game is at that version: 304 for a read, 412 for a write.",
    ),
]


@dataclass(frozen=True)
class OwnGame:
    request: Request
    owner: str
    id: str
    if_match: str | None
    if_none_match: str | None
    key: Key | None = None

    async def show(
        self, action: GameAction[Reply], media_type: str = "application/json", *, bulk: bool = False
    ) -> Response:
        """Answer a GET."""

        def on_game(session: Session) -> Reply:
            game = games.find_own(session, self.owner, self.id, lock=False)
            reply = action(session, game)  # Even for a 304, since its refusals come first.
            self._check_if_match(game)
            unchanged = self.if_none_match is not None and self._names(game, "if-none-match")
            return Reply(304, version=game.version) if unchanged else reply

        reply = await services_of(self.request).database.read(on_game, bulk=bulk)
        return respond(self.request, reply, media_type)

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
            asked = AskedTurn(self.id, self.owner, self.key, turn, self._check, answer)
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
        self._check(game)
        return game

    def _check(self, game: GameRecord) -> None:
        self._check_if_match(game)
        if self.if_none_match is not None and self._names(game, "if-none-match"):
            raise _stale(game, "If-None-Match rules out")

    def _check_if_match(self, game: GameRecord) -> None:
        if self.if_match is not None and not self._names(game, "if-match"):
            raise _stale(game, "If-Match does not name")

    def _names(self, game: GameRecord, header: str) -> bool:
        # A shell easily eats the quotes, and a proxy that compresses marks a tag as weak.
        tags = ",".join(self.request.headers.getlist(header)).replace("W/", "").split(",")
        return any(tag.strip() in ("*", f'"{game.version}"', str(game.version)) for tag in tags)


def _stale(game: GameRecord, fault: str) -> Refusal:
    detail = f'The game is at version "{game.version}", which {fault}. Nothing changed.'
    return Refusal("stale_version", detail, headers={"ETag": f'"{game.version}"'})


async def _to_read(
    request: Request,
    caller: CallerDep,
    game_id: _GameId,
    if_none_match: _IfNoneMatch = None,
    if_match: _IfMatch = None,
) -> OwnGame:
    return OwnGame(request, caller.owner, game_id, if_match, if_none_match)


async def _to_write(
    request: Request,
    caller: CallerDep,
    game_id: _GameId,
    if_match: _IfMatch = None,
    key: KeyHeader = None,
    if_none_match: _IfNoneMatch = None,
) -> OwnGame:
    known_by = await read_key(request, caller, key)
    return OwnGame(request, caller.owner, game_id, if_match, if_none_match, known_by)


GameToRead = Annotated[OwnGame, Depends(_to_read)]
GameToWrite = Annotated[OwnGame, Depends(_to_write)]

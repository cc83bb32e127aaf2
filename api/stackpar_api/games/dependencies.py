"""How a route gets at the game in its path: `GameToRead` for a GET, `GameToWrite` for the rest.

Both run an action, which is a function of a session, the game and any further arguments.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, cast

from fastapi import Depends, Header, HTTPException, Path, Request, Response
from sqlmodel import Session

from stackpar_api.database.sessions import BULK_THRESHOLD, Arguments
from stackpar_api.games import actions, queries, turns
from stackpar_api.games.group_commit import GroupCommit, OfferedTurn
from stackpar_api.http import receipts
from stackpar_api.http.access import CallerDep
from stackpar_api.http.openapi import Responses, headers, problems
from stackpar_api.http.receipts import Key, Receipt
from stackpar_api.http.replies import AnswerT, Created, Reply, as_response, etag, reply_with, send
from stackpar_api.http.requests import services_of
from stackpar_api.http.writes import KeyHeader, read_key
from stackpar_models.problems import Refusal
from stackpar_models.records import GameRecord
from stackpar_puzzles.turn import Turn

IfMatch = Annotated[
    str | None,
    Header(alias="If-Match", description="Only if the game is at this `version`."),
]
IfNoneMatch = Annotated[
    str | None,
    Header(alias="If-None-Match", description="Only if the game is not at this `version`."),
]


@dataclass(frozen=True)
class Conditions:
    request: Request
    if_match: str | None
    if_none_match: str | None

    def check(self, game: GameRecord) -> None:
        """For a write."""
        if self.rule_out(game):
            raise _stale(game, "If-None-Match rules out")

    def rule_out(self, game: GameRecord) -> bool:
        """Whether If-None-Match names the game's version. Raises if If-Match does not."""
        if self.if_match is not None and not self._names(game, "if-match"):
            raise _stale(game, "If-Match does not name")
        return self.if_none_match is not None and self._names(game, "if-none-match")

    def _names(self, game: GameRecord, header: str) -> bool:
        # A shell easily eats the quotes, and a proxy that compresses marks a tag as weak.
        tags = ",".join(self.request.headers.getlist(header)).replace("W/", "").split(",")
        return any(tag.strip() in ("*", etag(game.version), str(game.version)) for tag in tags)


def _stale(game: GameRecord, fault: str) -> Refusal:
    detail = f'The game is at version "{game.version}", which {fault}. Nothing changed.'
    return Refusal("stale_version", detail, headers={"ETag": etag(game.version)})


_GameId = Annotated[str, Path(alias="id", description="The game's `id`.")]


@dataclass(frozen=True)
class GameView:
    """A game that the request may read, whether as its player or as a spectator."""

    request: Request
    response: Response
    conditions: Conditions
    find: Callable[[Session], GameRecord]

    async def show(
        self,
        action: Callable[[Session, GameRecord, *Arguments], AnswerT],
        *arguments: *Arguments,
        bulk: bool = False,
        versioned: bool = True,
    ) -> AnswerT:
        """Answer a GET. An answer that can change while the version stays is not `versioned`."""

        def on_game(session: Session) -> tuple[GameRecord, AnswerT]:
            game = self.find(session)
            return game, action(session, game, *arguments)  # Its refusals come before a 304.

        game, answer = await services_of(self.request).database.read(on_game, bulk=bulk)
        is_unchanged = self.conditions.rule_out(game)
        if versioned:
            send(Reply(answer, 200, game.version), self.request, self.response)
            if is_unchanged:
                raise HTTPException(304, headers=self.response.headers)
        return answer


@dataclass(frozen=True)
class OwnGame:
    """The caller's own game, which the request may change."""

    request: Request
    response: Response
    conditions: Conditions
    owner: str
    id: str
    key: Key | None

    async def read(
        self,
        action: Callable[[Session, GameRecord, *Arguments], AnswerT],
        *arguments: *Arguments,
        bulk: bool = False,
    ) -> AnswerT:
        """Look at the game before a write, and refuse all that the write would."""
        return await services_of(self.request).database.read(
            lambda session: action(session, self._open(session, lock=False), *arguments), bulk=bulk
        )

    async def write(
        self,
        action: Callable[[Session, GameRecord, *Arguments], Created[AnswerT] | AnswerT],
        *arguments: *Arguments,
        bulk: bool = False,
    ) -> AnswerT:
        """Lock the game and run the action. Its answer is kept for a retry."""
        services = services_of(self.request)

        def on_game(session: Session) -> Reply[AnswerT]:
            before = self._open(session, lock=True)
            outcome = action(session, before, *arguments)
            after = queries.find(session, self.owner, self.id)
            for listener in services.game_listeners:
                listener(session, before, after)
            reply: Reply[AnswerT] = reply_with(outcome, after and after.version)
            if self.key:
                receipts.keep(session, Receipt(self.key, reply, before))
            return reply

        reply = await services.database.write(on_game, locks=f"{self.owner}/{self.id}", bulk=bulk)
        return send(reply, self.request, self.response)

    async def play(
        self, asked: turns.AskedTurn, show: Callable[[GameRecord, Turn[Any]], AnswerT]
    ) -> AnswerT:
        """Play a turn: by group commit if that takes it, and otherwise as any other write."""
        bulk = len(asked.entries) > BULK_THRESHOLD
        if not bulk and actions.GAME_ID.fullmatch(self.id):
            group_commit: GroupCommit = self.request.state.group_commit
            turn = OfferedTurn(self.id, self.owner, self.key, asked, self.conditions.check, show)
            if reply := await group_commit.offer(turn):
                # A group's answers are serialized together, which makes moves a tenth faster.
                return cast(AnswerT, as_response(reply, self.request))
        return await self.write(
            lambda session, game: show(*turns.play(session, game, asked)), bulk=bulk
        )

    def _open(self, session: Session, *, lock: bool) -> GameRecord:
        try:
            game = actions.find_own(session, self.owner, self.id, lock=lock)
        except Refusal:
            receipts.recall(session, self.key)  # This may be the retry of its deletion.
            raise
        # Only now, since a request with the same key may have held the lock.
        receipts.recall(session, self.key)
        self.conditions.check(game)
        return game


async def _to_read(
    request: Request,
    response: Response,
    caller: CallerDep,
    game_id: _GameId,
    if_none_match: IfNoneMatch = None,
    if_match: IfMatch = None,
) -> GameView:
    return GameView(
        request,
        response,
        Conditions(request, if_match, if_none_match),
        lambda session: actions.find_own(session, caller.owner, game_id),
    )


async def _to_write(
    request: Request,
    response: Response,
    caller: CallerDep,
    game_id: _GameId,
    if_match: IfMatch = None,
    key: KeyHeader = None,
    if_none_match: IfNoneMatch = None,
) -> OwnGame:
    conditions = Conditions(request, if_match, if_none_match)
    known_by = await read_key(request, caller, key)
    return OwnGame(request, response, conditions, caller.owner, game_id, known_by)


GameToRead = Annotated[GameView, Depends(_to_read)]
GameToWrite = Annotated[OwnGame, Depends(_to_write)]


def game_read(*codes: str, not_found: str = "game_not_found") -> Responses:
    """The `responses` of a route that reads a game, and can refuse with these codes too."""
    unchanged = {"description": "Unchanged.", **headers("ETag")}
    return {200: headers("ETag"), 304: unchanged} | problems(not_found, "stale_version", *codes)


def game_write(*codes: str, status: int = 200) -> Responses:
    """The same for a route that takes `GameToWrite`."""
    given = {200: ["ETag"], 201: ["ETag", "Location"], 204: []}[status]
    refusals = problems("game_not_found", "stale_version", *codes)
    return {status: headers("Idempotency-Replayed", *given)} | refusals

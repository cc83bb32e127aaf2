"""Reading a game under a request's If-Match and If-None-Match, however the game is found."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import Header, Request, Response
from sqlmodel import Session

from api.actions.retries import Reply
from api.http.requests import services_of
from api.http.writes import respond
from models.problems import Refusal
from models.records import GameRecord

ResultT = TypeVar("ResultT")
GameAction = Callable[[Session, GameRecord], ResultT]

IfMatch = Annotated[
    str | None,
    Header(alias="If-Match", description="An ETag. If the game is at another version: 412."),
]
IfNoneMatch = Annotated[
    str | None,
    Header(
        alias="If-None-Match",
        description="An ETag. If the game is at that version: 304 for a read, 412 for a write.",
    ),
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
        return any(tag.strip() in ("*", f'"{game.version}"', str(game.version)) for tag in tags)


@dataclass(frozen=True)
class GameView:
    conditions: Conditions
    find: Callable[[Session], GameRecord]

    async def show(
        self, action: GameAction[Reply], media_type: str = "application/json", *, bulk: bool = False
    ) -> Response:
        """Answer a GET."""

        def on_game(session: Session) -> Reply:
            game = self.find(session)
            reply = action(session, game)  # Even for a 304, since its refusals come first.
            # An answer with no version has no ETag, and so is never 304.
            is_unchanged = self.conditions.rule_out(game) and reply.version is not None
            return Reply(304, version=game.version) if is_unchanged else reply

        request = self.conditions.request
        reply = await services_of(request).database.read(on_game, bulk=bulk)
        return respond(request, reply, media_type)


def _stale(game: GameRecord, fault: str) -> Refusal:
    detail = f'The game is at version "{game.version}", which {fault}. Nothing changed.'
    return Refusal("stale_version", detail, headers={"ETag": f'"{game.version}"'})

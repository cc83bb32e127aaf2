"""A request's If-Match and If-None-Match, held against a game's version."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Header, Request

from api.http.replies import etag
from models.problems import Refusal
from models.records import GameRecord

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
        return any(tag.strip() in ("*", etag(game.version), str(game.version)) for tag in tags)


def _stale(game: GameRecord, fault: str) -> Refusal:
    detail = f'The game is at version "{game.version}", which {fault}. Nothing changed.'
    return Refusal("stale_version", detail, headers={"ETag": etag(game.version)})

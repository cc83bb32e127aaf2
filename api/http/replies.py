"""A successful answer, in a form that can be kept for a retry."""

from typing import NamedTuple

from fastapi import Response
from pydantic import BaseModel

from models.games import show_game
from models.records import GameRecord


class Reply(NamedTuple):
    status: int
    body: bytes = b""
    version: int | None = None
    """Of the game that the answer holds or changed."""
    location: str | None = None
    replayed: bool = False
    media_type: str = "application/json"

    def response(self) -> Response:
        headers = {"cache-control": "private, no-cache"}
        if self.version is not None:
            headers["etag"] = f'"{self.version}"'
        if self.location:
            headers["location"] = self.location
        if self.replayed:
            headers["idempotency-replayed"] = "true"
        return Response(self.body, self.status, headers, self.media_type if self.body else None)


def reply(answer: BaseModel, game: GameRecord | None = None) -> Reply:
    return Reply(200, answer.__pydantic_serializer__.to_json(answer), game and game.version)


def game_reply(game: GameRecord) -> Reply:
    return reply(show_game(game), game)


def created_reply(game: GameRecord) -> Reply:
    return game_reply(game)._replace(status=201, location=f"/games/{game.id}")

"""Doing a write once, however often it is sent with one Idempotency-Key."""

from typing import NamedTuple

from pydantic import BaseModel
from sqlmodel import Session

from api.store import receipts
from api.store.receipts import Key, Receipt
from models.games import show_game
from models.problems import Refusal
from models.records import GameRecord


class Reply(NamedTuple):
    """A successful answer, in a form that can be kept."""

    status: int
    body: bytes = b""
    version: int | None = None
    """Of the game that the answer holds or changed."""
    location: str | None = None


class AlreadyAnswered(Exception):
    """Ends a request with the answer that its key got before."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply


def reply(answer: BaseModel, game: GameRecord | None = None) -> Reply:
    return Reply(200, answer.__pydantic_serializer__.to_json(answer), game and game.version)


def game_reply(game: GameRecord) -> Reply:
    return reply(show_game(game), game)


def created_reply(game: GameRecord) -> Reply:
    return game_reply(game)._replace(status=201, location=f"/games/{game.id}")


def recall(session: Session, key: Key | None) -> None:
    """Raises `AlreadyAnswered`."""
    if key is None or (row := receipts.find(session, key)) is None:
        return
    if row.body_hash != key.body_hash:
        raise Refusal(
            "idempotency_key_reused",
            "This Idempotency-Key was used here with another body. Use a new key.",
        )
    raise AlreadyAnswered(Reply(row.status, row.answer, row.version, row.location))


def keep(session: Session, key: Key | None, answer: Reply, game: GameRecord | None = None) -> Reply:
    """If a twin has just got there first, this fails, and the write's second run recalls it."""
    if key:
        receipts.remove_if_expired(session, key)
        receipts.add(session, [receipt_for(key, answer, game)])
    return answer


def receipt_for(key: Key, answer: Reply, game: GameRecord | None) -> Receipt:
    """That of making or deleting a game outlives it, or a late retry would do so again."""
    return Receipt(key, game.number if game and answer.status == 200 else None, *answer)

"""The replies that are kept for retries with an Idempotency-Key.

A receipt is kept for a day, and only while it is among its client's newest.
"""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Delete, bindparam, tuple_
from sqlmodel import Session, col, delete, func, insert, select

from stackpar_api.http.replies import Reply, serialized
from stackpar_models.problems import Refusal
from stackpar_models.records import GameRecord
from stackpar_models.tables import ReceiptRow

LIFETIME = timedelta(hours=24)
MAX_BYTES_PER_CLIENT = 8 * 2**20
"""Of small answers, and as much again of large ones, which so can never push a move's out."""
_LARGE_BYTES = 16 * 2**10
_BYTES_BESIDE_THE_ANSWER = 300
_REMOVED_PER_STEP = 500


class Key(NamedTuple):
    """What a request with an Idempotency-Key is known by."""

    owner: str
    key_hash: str
    body_hash: str
    client: str


class Receipt(NamedTuple):
    key: Key
    reply: Reply[Any]
    game: GameRecord | None = None
    """The game that was written to."""


class AlreadyAnswered(Exception):
    """Ends a request with the reply that its key got before."""

    def __init__(self, reply: Reply[bytes]) -> None:
        self.reply = reply


def _removal(condition: ColumnElement[bool], limit: int | None = None) -> Delete:
    """Rows that another transaction has locked are being removed by it."""
    key = col(ReceiptRow.owner), col(ReceiptRow.key_hash)
    rows = select(*key).where(condition).limit(limit).with_for_update(skip_locked=True)
    return delete(ReceiptRow).where(tuple_(*key).in_(rows.correlate(None)))


# These are on a turn's path, and so are built once.
_OF_CLIENT = col(ReceiptRow.client) == bindparam("whose")
_SIZE_SO_FAR = (
    select(func.coalesce(func.max(ReceiptRow.running_size), 0))
    .where(_OF_CLIENT)
    .correlate(None)
    .scalar_subquery()
)
_ADD = insert(ReceiptRow).values(running_size=_SIZE_SO_FAR + bindparam("size"))
_REMOVE_OLDEST = _removal(
    _OF_CLIENT & (col(ReceiptRow.running_size) < _SIZE_SO_FAR - MAX_BYTES_PER_CLIENT)
)
_USED = select(ReceiptRow.key_hash).where(
    col(ReceiptRow.owner).in_(bindparam("owners", expanding=True)),
    col(ReceiptRow.key_hash).in_(bindparam("hashes", expanding=True)),
)


def _cutoff() -> datetime:
    return datetime.now(UTC) - LIFETIME


def recall(session: Session, key: Key | None) -> None:
    """Raises `AlreadyAnswered` if the key has a receipt."""
    row = key and session.get(ReceiptRow, {"owner": key.owner, "key_hash": key.key_hash})
    if not key or not row or row.created_at < _cutoff():
        return
    if row.body_hash != key.body_hash:
        raise Refusal(
            "idempotency_key_reused",
            "This Idempotency-Key was used here with another body. Use a new key.",
        )
    raise AlreadyAnswered(Reply(row.answer, row.status, row.version, row.location))


def keep(session: Session, receipt: Receipt) -> None:
    """If the key has just been used by another request, this fails, and a second run recalls it."""
    key = receipt.key
    with_key = delete(ReceiptRow).filter_by(owner=key.owner, key_hash=key.key_hash)
    session.exec(with_key.where(col(ReceiptRow.created_at) < _cutoff()))
    add(session, [receipt])


def used(session: Session, keys: Sequence[Key]) -> set[str]:
    """The hashes of those keys that may have a receipt, even an expired one."""
    values = {"owners": list({key.owner for key in keys}), "hashes": [key.key_hash for key in keys]}
    return set(session.connection().scalars(_USED, values)) if keys else set()


def add(session: Session, receipts: Sequence[Receipt]) -> None:
    """Fails on the primary key if another request with a key has just got there first."""
    rows = [_row(receipt) for receipt in receipts]
    session.connection().execute(_ADD, rows)
    clients = {row["client"] for row in rows}
    session.connection().execute(_REMOVE_OLDEST, [{"whose": client} for client in clients])


def remove_expired(session: Session) -> bool:
    """A step for the sweeper."""
    expired = _removal(col(ReceiptRow.created_at) < _cutoff(), _REMOVED_PER_STEP)
    return session.exec(expired).rowcount > 0


def _row(receipt: Receipt) -> dict[str, Any]:
    key, reply, game = receipt.key, serialized(receipt.reply), receipt.game
    size = len(reply.answer) + _BYTES_BESIDE_THE_ANSWER
    client = key.client + ("/large" if size > _LARGE_BYTES else "")
    return {
        **key._asdict(),
        **reply._asdict(),
        # The receipt for making or deleting a game outlives it, or a late retry would do so again.
        "game": game.number if game and reply.status == 200 else None,
        "created_at": datetime.now(UTC),
        "client": client,
        "whose": client,
        "size": size,
    }

"""The answers that are kept for retries."""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select, tuple_

from api.database.transaction import Transaction
from api.store.tables import RECEIPTS

LIFETIME = timedelta(hours=24)


class Receipt(NamedTuple):
    body_hash: str
    status: int
    answer: bytes
    version: int | None
    location: str | None


_KEY = RECEIPTS.c["owner", "key_hash"]
_HAS_KEY = [column == bindparam(column.name) for column in _KEY]
_IS_EXPIRED = RECEIPTS.c.created_at < bindparam("cutoff")
_FIND = select(*RECEIPTS.c[Receipt._fields]).where(*_HAS_KEY, ~_IS_EXPIRED)
_ADD = insert(RECEIPTS)
_REMOVE_IF_EXPIRED = delete(RECEIPTS).where(*_HAS_KEY, _IS_EXPIRED)
_REMOVE_EXPIRED = delete(RECEIPTS).where(
    _IS_EXPIRED, tuple_(*_KEY).in_(select(*_KEY).where(_IS_EXPIRED).limit(bindparam("limit")))
)


def _cutoff() -> datetime:
    return datetime.now(UTC) - LIFETIME


def find(tx: Transaction, owner: str, key_hash: str) -> Receipt | None:
    row = tx.row(_FIND, owner=owner, key_hash=key_hash, cutoff=_cutoff())
    return None if row is None else Receipt._make(row)


def add(tx: Transaction, owner: str, key_hash: str, receipt: Receipt) -> None:
    """Fails on the primary key if another request with this key has just got there first."""
    tx.write(_REMOVE_IF_EXPIRED, owner=owner, key_hash=key_hash, cutoff=_cutoff())
    tx.write(
        _ADD, owner=owner, key_hash=key_hash, created_at=datetime.now(UTC), **receipt._asdict()
    )


def remove_expired(tx: Transaction, limit: int) -> int:
    return tx.write(_REMOVE_EXPIRED, cutoff=_cutoff(), limit=limit)

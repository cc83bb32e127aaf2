"""Doing a write once, however often it is sent with one Idempotency-Key."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256

from api.database.transaction import Transaction
from api.http.replies import Reply
from api.store import receipts
from api.store.receipts import Receipt
from models.base import without_nulls
from models.problems import Refusal, invalid_field
from puzzles.errors import PuzzleError

MAX_KEY_LENGTH = 255


def read_key(header: str | None) -> str | None:
    if header is None:
        return None
    key = header[1:-1] if len(header) > 1 and header[0] == header[-1] == '"' else header
    if not 1 <= len(key) <= MAX_KEY_LENGTH:
        detail = f"Must hold 1 to {MAX_KEY_LENGTH} characters, not {len(key)}."
        raise invalid_field("Idempotency-Key", detail, source="header")
    return key


def _hash(data: object) -> str:
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


def _set_fields(body: object) -> object:
    return without_nulls(body) if isinstance(body, dict) else body or {}


@dataclass(frozen=True)
class Once:
    """An action that keeps its answer, in its own transaction, and gives it again to a retry."""

    action: Callable[[Transaction], Reply]
    owner: str
    path: str
    key: str
    body: object

    def __call__(self, tx: Transaction) -> Reply:
        key_hash, body_hash = _hash([self.path, self.key]), _hash(_set_fields(self.body))
        if earlier := self._recall(tx, key_hash, body_hash):
            return earlier
        try:
            reply = self.action(tx)
        except (Refusal, PuzzleError):
            # While we waited for the game's lock, a twin on another worker may have played.
            if not tx.has_written and (earlier := self._recall(tx, key_hash, body_hash)):
                return earlier
            raise
        # If a twin got there first, this fails; all is rolled back, and the next run recalls it.
        receipt = Receipt(body_hash, reply.status, reply.body, reply.version, reply.location)
        receipts.add(tx, self.owner, key_hash, receipt)
        return reply

    def _recall(self, tx: Transaction, key_hash: str, body_hash: str) -> Reply | None:
        if (receipt := receipts.find(tx, self.owner, key_hash)) is None:
            return None
        if receipt.body_hash != body_hash:
            raise Refusal(
                "idempotency_key_reused",
                "This Idempotency-Key was used here with another body. Use a new key.",
            )
        return Reply(receipt.status, receipt.answer, receipt.version, receipt.location, True)

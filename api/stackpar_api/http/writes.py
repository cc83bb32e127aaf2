"""A write that is safe to retry, as a dependency."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from typing import Annotated

from fastapi import Depends, Header, Request, Response
from sqlmodel import Session

from stackpar_api.database.sessions import Arguments
from stackpar_api.http import receipts
from stackpar_api.http.access import Caller, CallerDep
from stackpar_api.http.receipts import Key, Receipt
from stackpar_api.http.replies import AnswerT, Created, Reply, reply_with, send
from stackpar_api.http.requests import path_of, services_of
from stackpar_models.base import without_nulls
from stackpar_models.problems import invalid_field

_MAX_KEY_LENGTH = 255
KeyHeader = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        description="Any unique text. A retry with it changes nothing.",
        json_schema_extra={"minLength": 1, "maxLength": _MAX_KEY_LENGTH},
    ),
]


async def read_key(request: Request, caller: Caller, header: str | None, *scope: str) -> Key | None:
    """A key is the caller's own, on this path, and within any further `scope`."""
    if header is None:
        return None
    key = header[1:-1] if len(header) > 1 and header[0] == header[-1] == '"' else header
    if not 1 <= len(key) <= _MAX_KEY_LENGTH:
        detail = f"Must hold 1 to {_MAX_KEY_LENGTH} characters, not {len(key)}."
        raise invalid_field("Idempotency-Key", detail, source="header")
    body = await request.json()
    fields = without_nulls(body) if isinstance(body, dict) else {}
    key_hash = _hash([path_of(request), key, *scope])
    return Key(caller.owner, key_hash, _hash(fields), _hash(caller.client)[:32])


def _hash(data: object) -> str:
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


@dataclass(frozen=True)
class Write:
    request: Request
    response: Response
    key: Key | None

    async def recall(self) -> None:
        """Answer a retry now, so that it need not wait for the solver."""
        if self.key:
            await services_of(self.request).database.read(receipts.recall, self.key)

    async def commit(
        self,
        action: Callable[[Session, *Arguments], Created[AnswerT] | AnswerT],
        *arguments: *Arguments,
    ) -> AnswerT:
        """Run `action(session, *arguments)` and keep its answer, unless the key has one already."""

        def once(session: Session) -> Reply[AnswerT]:
            receipts.recall(session, self.key)
            reply: Reply[AnswerT] = reply_with(action(session, *arguments))
            if self.key:
                receipts.keep(session, Receipt(self.key, reply))
            return reply

        reply = await services_of(self.request).database.write(once)
        return send(reply, self.request, self.response)


async def _write(
    request: Request, response: Response, caller: CallerDep, key: KeyHeader = None
) -> Write:
    # All guests are one caller, and no game's id in the path tells them apart.
    scope = [] if caller.player else [caller.address]
    return Write(request, response, await read_key(request, caller, key, *scope))


WriteDep = Annotated[Write, Depends(_write)]

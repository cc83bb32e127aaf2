"""A write that is safe to retry, as a dependency."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from typing import Annotated

from fastapi import Depends, Header, Request, Response
from sqlmodel import Session

from api.actions import retries
from api.actions.retries import Reply
from api.http.access import Caller, CallerDep
from api.http.requests import path_of, root_of, services_of
from api.store.receipts import Key
from models.base import without_nulls
from models.problems import invalid_field

_MAX_KEY_LENGTH = 255
KeyHeader = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        description=f"Any text of up to {_MAX_KEY_LENGTH} characters. For 24 hours, sending it "
        "again gives the first answer again and changes nothing. Of a caller's answers, the "
        "newest 8 MiB of small ones and 8 MiB of large ones are kept.",
        json_schema_extra={"minLength": 1, "maxLength": _MAX_KEY_LENGTH},
    ),
]


def respond(request: Request, reply: Reply, media_type: str = "application/json") -> Response:
    headers = {} if reply.version is None else {"ETag": f'"{reply.version}"'}
    if reply.location:
        headers["Location"] = root_of(request) + reply.location
    return Response(reply.body, reply.status, headers, media_type if reply.body else None)


async def read_key(request: Request, caller: Caller, header: str | None) -> Key | None:
    if header is None:
        return None
    key = header[1:-1] if len(header) > 1 and header[0] == header[-1] == '"' else header
    if not 1 <= len(key) <= _MAX_KEY_LENGTH:
        detail = f"Must hold 1 to {_MAX_KEY_LENGTH} characters, not {len(key)}."
        raise invalid_field("Idempotency-Key", detail, source="header")
    body = await request.json()
    fields = without_nulls(body) if isinstance(body, dict) else {}
    return Key(
        caller.owner, _hash([path_of(request), key]), _hash(fields), _hash(caller.client)[:32]
    )


def _hash(data: object) -> str:
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


@dataclass(frozen=True)
class Write:
    request: Request
    key: Key | None

    async def recall(self) -> None:
        """Answer a retry now, so that it need not wait for the solver."""
        if self.key:
            database = services_of(self.request).database
            await database.read(lambda session: retries.recall(session, self.key))

    async def commit(self, action: Callable[[Session], Reply]) -> Response:
        """Run the action and keep its answer, unless the key has one already."""

        def once(session: Session) -> Reply:
            retries.recall(session, self.key)
            return retries.keep(session, self.key, action(session))

        return respond(self.request, await services_of(self.request).database.write(once))


async def _write(request: Request, caller: CallerDep, key: KeyHeader = None) -> Write:
    return Write(request, await read_key(request, caller, key))


WriteDep = Annotated[Write, Depends(_write)]

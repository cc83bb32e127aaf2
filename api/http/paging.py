"""Pages and their cursors. A cursor names the last item seen, so inserts never shift a page."""

import re
from base64 import b32decode, b32encode
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import Query

from models.problems import invalid_field

ItemT = TypeVar("ItemT")

DEFAULT_PAGE_SIZE = 50
MAX_PAGE_SIZE = 1000

Limit = Annotated[int, Query(ge=1, description="The page's size. More than 1,000 counts as 1,000.")]
Cursor = Annotated[str | None, Query(description="The `next_cursor` of the page before.")]


@dataclass(frozen=True)
class Paging:
    listing: str
    size: int
    last_seen: int | None

    @property
    def to_fetch(self) -> int:
        """One item more than the page holds shows whether another page follows."""
        return self.size + 1

    def cut(
        self, items: list[ItemT], key: Callable[[ItemT], int]
    ) -> tuple[list[ItemT], str | None]:
        """The page's items and the next cursor."""
        if len(items) <= self.size:
            return items, None
        cursor = b32encode(f"{self.listing}:{key(items[self.size - 1])}".encode())
        return items[: self.size], cursor.decode().rstrip("=").lower()


def read_paging(listing: str, limit: int, cursor: str | None) -> Paging:
    size = min(limit, MAX_PAGE_SIZE)
    if cursor is None:
        return Paging(listing, size, last_seen=None)
    try:
        text = b32decode(cursor + "=" * (-len(cursor) % 8), casefold=True).decode()
    except ValueError:
        text = ""
    if not (match := re.fullmatch(rf"{listing}:([0-9]{{1,18}})", text)):
        detail = f"This is no cursor for {listing}. Send a page's `next_cursor` as it came."
        raise invalid_field("cursor", detail, source="query")
    return Paging(listing, size, int(match[1]))

"""Pages and their cursors. A cursor names the last item seen, so inserts never shift a page."""

import re
from base64 import b32decode, b32encode
from collections.abc import Callable
from typing import ClassVar, TypeVar

from pydantic import Field, field_validator

from stackpar_models.base import Parameters, invalid

ItemT = TypeVar("ItemT")

MAX_PAGE_SIZE = 1000


class PageQuery(Parameters):
    """Inherit from this first, so that these come last among a route's parameters."""

    listing: ClassVar[str]
    """What is listed. A cursor holds this, and serves for no other list."""
    most: ClassVar[int] = MAX_PAGE_SIZE
    cursor_digits: ClassVar[int] = 18

    limit: int = Field(default=50, ge=1)
    """The page's size. More than 1,000 counts as 1,000."""
    cursor: str | None = None
    """The `next_cursor` of the page before."""

    @field_validator("limit")
    @classmethod
    def _clamped(cls, limit: int) -> int:
        return min(limit, cls.most)

    @field_validator("cursor")
    @classmethod
    def _readable(cls, cursor: str) -> str:
        cls._read(cursor)
        return cursor

    @classmethod
    def _read(cls, cursor: str) -> int:
        try:
            text = b32decode(cursor + "=" * (-len(cursor) % 8), casefold=True).decode()
        except ValueError:
            text = ""
        if not (match := re.fullmatch(rf"{cls.listing}:([0-9]{{1,{cls.cursor_digits}}})", text)):
            raise invalid(
                f"This is no cursor for {cls.listing}. Send a page's `next_cursor` as it came."
            )
        return int(match[1])

    @property
    def last_seen(self) -> int | None:
        return None if self.cursor is None else self._read(self.cursor)

    @property
    def to_fetch(self) -> int:
        """One item more than the page holds shows whether another page follows."""
        return self.limit + 1

    def cut(
        self, items: list[ItemT], key: Callable[[ItemT], int]
    ) -> tuple[list[ItemT], str | None]:
        """The page's items and the next cursor."""
        if len(items) <= self.limit:
            return items, None
        cursor = b32encode(f"{self.listing}:{key(items[self.limit - 1])}".encode())
        return items[: self.limit], cursor.decode().rstrip("=").lower()

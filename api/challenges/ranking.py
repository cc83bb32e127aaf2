"""Which win counts, and the order that entrants come in."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_NUMBER_DIGITS = 18


class Win(NamedTuple):
    """Of an item's wins, the least counts: an unaided one, then the shortest, then the earliest."""

    assisted: bool
    moves: int
    at: datetime


Wins = Mapping[int, Win]
"""An entrant's counted wins, by item."""


class Score(NamedTuple):
    """What entrants are ranked by, in that order."""

    unaided: int
    solved: int
    moves: int
    last_win: datetime

    @classmethod
    def of(cls, wins: Wins) -> "Score":
        return cls(
            unaided=sum(not win.assisted for win in wins.values()),
            solved=len(wins),
            moves=sum(win.moves for win in wins.values()),
            last_win=max((win.at for win in wins.values()), default=_EPOCH),
        )

    @property
    def standing(self) -> str:
        """Digits that sort best first. They are stored, so that one index serves every page."""
        microseconds = (self.last_win - _EPOCH) // timedelta(microseconds=1)
        return f"{99 - self.unaided}{99 - self.solved}{self.moves:08}{microseconds:018}"


class Place(NamedTuple):
    """Where an entrant is in the list. Equals are listed in the order in which they joined."""

    standing: str
    number: int

    def as_cursor(self) -> int:
        return int(f"{self.standing}{self.number:0{_NUMBER_DIGITS}}")

    @classmethod
    def from_cursor(cls, cursor: int) -> "Place":
        standing, number = divmod(cursor, 10**_NUMBER_DIGITS)
        return cls(str(standing), number)


def with_ranks(
    places: Iterable[Place], rank: int = 1, listed_before: int = 0
) -> Iterator[tuple[Place, int]]:
    """Equals share a rank. The first place has the one that is given."""
    standing = None
    for position, place in enumerate(places, start=listed_before + 1):
        if standing not in (None, place.standing):
            rank = position
        standing = place.standing
        yield place, rank

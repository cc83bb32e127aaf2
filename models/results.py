"""A challenge's results, and the order that they come in."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from models.base import Answer, Page
from models.paging import PageQuery
from models.players import NamedPlayer

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_STANDING_DIGITS, _NUMBER_DIGITS = 30, 18
CSV_HEADER = (
    *("rank", "name", "player_id", "solved", "unaided", "moves"),
    *("item", "best", "assisted", "attempts", "solved_at"),
)


class Win(NamedTuple):
    """Of an item's wins, the least counts: an unaided one, then the shortest, then the earliest."""

    assisted: bool
    moves: int
    at: datetime


Wins = Mapping[int, Win]
"""An entrant's counted wins, by item."""


def _totals(wins: Wins) -> dict[str, int]:
    unaided = sum(not win.assisted for win in wins.values())
    return {"unaided": unaided, "solved": len(wins), "moves": sum(w.moves for w in wins.values())}


def standing_of(wins: Wins) -> str:
    """Digits that sort as the results do, best first, so that one index serves every page."""
    unaided, solved, moves = _totals(wins).values()
    last = max((win.at for win in wins.values()), default=_EPOCH) - _EPOCH
    return f"{99 - unaided}{99 - solved}{moves:08}{last // timedelta(microseconds=1):018}"


class Place(NamedTuple):
    """Where an entrant is in the list. Equals are listed in the order in which they joined."""

    standing: str
    number: int

    def as_cursor(self) -> int:
        return int(f"{self.standing}{self.number:0{_NUMBER_DIGITS}}")


class ResultQuery(PageQuery):
    listing = "results"
    cursor_digits = _STANDING_DIGITS + _NUMBER_DIGITS

    @property
    def after(self) -> Place | None:
        if self.last_seen is None:
            return None
        standing, number = divmod(self.last_seen, 10**_NUMBER_DIGITS)
        return Place(str(standing), number)


class ItemResult(Answer):
    """How a player did on one item."""

    number: int
    """The item."""
    best: int | None
    """The moves of the win that counts: the shortest unaided one, else the shortest. Or null."""
    assisted: bool
    """Whether that win came after help. This is on trust, since `/solutions` is open to all."""
    attempts: int
    """How many attempts the player's game has had. 0 without a game."""
    solved_at: datetime | None
    """When that win came."""


class Result(Answer):
    """How a player did in a challenge."""

    rank: int
    """By most `unaided`, most `solved`, fewest `moves`, then the earliest last win. Ties share."""
    player: NamedPlayer
    """Whose result it is."""
    solved: int
    """The items with a win that counts."""
    unaided: int
    """Those of them that were won without help."""
    moves: int
    """The moves of those wins together."""
    items: list[ItemResult]
    """One for each item of the challenge."""

    def csv_rows(self) -> Iterator[tuple[object, ...]]:
        totals = self.rank, self.player.name, self.player.id, self.solved, self.unaided, self.moves
        for item in self.items:
            solved_at = item.solved_at and f"{item.solved_at.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
            yield *totals, item.number, item.best, item.assisted, item.attempts, solved_at


class ResultPage(Page[Result]):
    """Results, best first."""

    me: Result | None
    """Your own, wherever it ranks. Null unless you have joined."""


def show_result(rank: int, player: NamedPlayer, wins: Wins, attempts: Mapping[int, int]) -> Result:
    """`attempts` has every item."""
    items = [
        ItemResult(
            number=number,
            best=win.moves if (win := wins.get(number)) else None,
            assisted=win.assisted if win else False,
            attempts=count,
            solved_at=win.at if win else None,
        )
        for number, count in attempts.items()
    ]
    return Result(rank=rank, player=player, items=items, **_totals(wins))

"""The players in a challenge: the wins that count for each, and the order that they come in."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Executable, bindparam, tuple_
from sqlmodel import Session, col, func, select, update

from stackpar_api.database.dialects import insert_if_absent
from stackpar_api.database.sweeper import REMOVED_PLAYERS
from stackpar_models.players import NamedPlayer
from stackpar_models.tables import EntrantRow, HeadcountRow, PlayerRow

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


_WINS = TypeAdapter(dict[int, Win])
_PLACES_AT_ONCE, _TAG_LENGTH = 2000, 4
_ORDER = col(EntrantRow.standing), col(EntrantRow.number)
_WITH_NAMES = (
    select(*_ORDER)
    .add_columns(col(PlayerRow.id), col(PlayerRow.name), col(PlayerRow.public))
    .add_columns(col(EntrantRow.name), col(EntrantRow.wins))
    .join_from(EntrantRow, PlayerRow)
    .order_by(*_ORDER)
)
_IS_LIVE = col(EntrantRow.player).not_in(REMOVED_PLAYERS)
# Built once, since a statement keeps its values until the collector comes, and a CSV runs many.
_NUMBERED = _WITH_NAMES.where(
    col(EntrantRow.number).in_(bindparam("numbers", expanding=True)),
    # As an expression, this tempts no planner to walk the whole challenge in place of the keys.
    col(EntrantRow.challenge) + "" == bindparam("challenge"),
    _IS_LIVE,
)


class Entrant(NamedTuple):
    place: Place
    player: str
    own_name: str
    is_public: bool
    given_name: str | None
    """By the challenge's maker."""
    wins: Wins

    def as_seen_by(self, viewer: str, maker: str | None) -> NamedPlayer:
        if viewer in (maker, self.player):
            return NamedPlayer(id=self.player, name=self.given_name or self.own_name)
        # A maker gives a name in place of a rude one, or one that the player chose not to tell.
        is_shown = self.is_public and not self.given_name
        name = self.own_name if is_shown else f"Player {self.player[:_TAG_LENGTH]}"
        return NamedPlayer(id=self.player, name=name)


def enter(session: Session, challenge_id: str, player: str) -> bool:
    """Add the player unless they are in already, and lock their row. Tells whether they are new."""
    entry, is_new = {"challenge": challenge_id, "player": player, **columns_for({})}, False
    while not lock(session, challenge_id, player):
        is_new = insert_if_absent(session, EntrantRow, entry)
    return is_new


def remove(session: Session, row: EntrantRow) -> None:
    session.delete(row)
    count_in(session, row.challenge, -1)


def erase_one_of(session: Session, player: str) -> bool:
    """Tells whether the player was in any challenge. One at a time, as each has a headcount."""
    row = session.exec(
        select(EntrantRow).filter_by(player=player).limit(1).with_for_update()
    ).first()
    if row:
        remove(session, row)
    return row is not None


def lock(session: Session, challenge_id: str, player: str) -> EntrantRow | None:
    query = select(EntrantRow).filter_by(challenge=challenge_id, player=player)
    return session.exec(query.with_for_update()).first()


def lock_next(session: Session, challenge_id: str, after: str, limit: int) -> Sequence[EntrantRow]:
    """In the order of their players' ids."""
    query = select(EntrantRow).filter_by(challenge=challenge_id).where(EntrantRow.player > after)
    return session.exec(query.order_by(EntrantRow.player).limit(limit).with_for_update()).all()


def wins_of(row: EntrantRow) -> dict[int, Win]:
    return _WINS.validate_json(row.wins)


def columns_for(wins: dict[int, Win]) -> dict[str, str]:
    return {"wins": _WINS.dump_json(wins).decode(), "standing": Score.of(wins).standing}


def set_wins(row: EntrantRow, wins: dict[int, Win]) -> None:
    row.sqlmodel_update(columns_for(wins))


def challenges_won(session: Session, player: str, prefix: str) -> Sequence[str]:
    query = select(EntrantRow.challenge).filter_by(player=player)
    has_won = EntrantRow.standing != Score.of({}).standing
    return session.exec(query.where(has_won, col(EntrantRow.challenge).startswith(prefix))).all()


def best(session: Session, challenge_id: str, after: Place | None, limit: int) -> list[Entrant]:
    later = [tuple_(*_ORDER) > after] if after else []
    return _entrants(session, _WITH_NAMES.where(_in(challenge_id), *later).limit(limit))


def of_player(session: Session, challenge_id: str, player: str) -> list[Entrant]:
    return _entrants(
        session, _WITH_NAMES.where(_in(challenge_id), col(EntrantRow.player) == player)
    )


def numbered(session: Session, challenge_id: str, numbers: Collection[int]) -> list[Entrant]:
    return _entrants(session, _NUMBERED, challenge=challenge_id, numbers=list(numbers))


def count_before(session: Session, challenge_id: str, place: Place) -> int:
    query = select(func.count()).where(_in(challenge_id), tuple_(*_ORDER) < place)
    return session.exec(query).one()


def places(session: Session, challenge_id: str) -> Iterator[Place]:
    """Everyone's, best first, fetched a few at a time."""
    query = select(*_ORDER).where(_in(challenge_id)).order_by(*_ORDER).limit(_PLACES_AT_ONCE)
    rows = session.exec(query).all()
    while rows:
        yield from map(Place._make, rows)
        rows = session.exec(query.where(tuple_(*_ORDER) > tuple(rows[-1]))).all()


def _in(challenge_id: str) -> ColumnElement[bool]:
    return (col(EntrantRow.challenge) == challenge_id) & _IS_LIVE


def _entrants(session: Session, query: Executable, **values: object) -> list[Entrant]:
    rows = session.connection().execute(query, values).all()
    return [
        Entrant(Place(standing, number), id_, name, public, given, _WINS.validate_json(wins))
        for standing, number, id_, name, public, given, wins in rows
    ]


def count_in(session: Session, challenge_id: str, change: int) -> None:
    """Everyone who joins or leaves waits for this row, so a write takes no other lock after it."""
    insert_if_absent(session, HeadcountRow, {"challenge": challenge_id, "entrants": 0})
    counted = update(HeadcountRow).values(entrants=HeadcountRow.entrants + change)
    session.exec(counted.filter_by(challenge=challenge_id))


def total(session: Session, challenge_id: str) -> int:
    """It is kept up, so that no page counts them all. It omits removed players."""
    row = session.get(HeadcountRow, challenge_id)
    hidden = select(func.count()).where(
        col(EntrantRow.player).in_(REMOVED_PLAYERS),
        # As an expression, this tempts no planner to walk the whole challenge.
        col(EntrantRow.challenge) + "" == challenge_id,
    )
    return row.entrants - session.exec(hidden).one() if row else 0

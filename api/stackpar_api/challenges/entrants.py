"""The players in a challenge: what each is called, and the order that they come in."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Executable, bindparam, tuple_
from sqlmodel import Session, col, func, select, update

from stackpar_api.database.dialects import insert_if_absent
from stackpar_api.database.sweeper import REMOVED_PLAYERS
from stackpar_models.players import NamedPlayer
from stackpar_models.tables import ChallengeRow, EntrantRow, HeadcountRow, PlayerRow, RemovalRow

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


WINS, ATTEMPTS = TypeAdapter(dict[int, Win]), TypeAdapter(dict[int, int])
_PLACES_AT_ONCE, _TAG_LENGTH = 2000, 4
_ORDER = col(EntrantRow.standing), col(EntrantRow.number)
_WITH_NAMES = (
    select(*_ORDER)
    .add_columns(col(PlayerRow.id), col(PlayerRow.name), col(PlayerRow.public))
    .add_columns(col(EntrantRow.former_name), col(EntrantRow.name))
    .add_columns(col(EntrantRow.wins), col(EntrantRow.attempts))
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
    former_name: str | None
    given_name: str | None
    """By the challenge's maker."""
    wins: Wins
    attempts: Mapping[int, int]

    def as_seen_by(self, viewer: str, maker: str | None) -> NamedPlayer:
        if viewer in (maker, self.player):
            name = self.given_name or self.former_name or self.own_name
            return NamedPlayer(id=self.player, name=name)
        # A maker gives a name in place of a rude one, or one that the player chose not to tell.
        is_shown = self.is_public and not self.given_name
        name = self.own_name if is_shown else _neutral_name(self.player)
        return NamedPlayer(id=self.player, name=name)


def tag_of(player: str) -> str:
    """What tells equal names apart."""
    return player[:_TAG_LENGTH]


def _neutral_name(player: str) -> str:
    return f"Player {tag_of(player)}"


def enter(session: Session, challenge_id: str, player: str) -> tuple[EntrantRow, bool]:
    """Add the player unless they are in already, and lock their row. Tells whether they are new."""
    entry, is_new = {"challenge": challenge_id, "player": player, **columns_for({})}, False
    while not (row := lock(session, challenge_id, player)):
        is_new = insert_if_absent(session, EntrantRow, entry)
    if is_new and (removal := session.get(RemovalRow, (challenge_id, player))):
        row.name = _neutral_name(player)
        session.delete(removal)
    return row, is_new


def keep_name_where_closed(session: Session, player: str, name: str) -> None:
    """Before the player changes it. The lock keeps their challenges from closing or reopening."""
    joined = select(EntrantRow.challenge).filter_by(player=player).correlate(None)
    # A daily one has no maker, for whom the name would be kept.
    theirs = select(ChallengeRow.id).where(
        col(ChallengeRow.id).in_(joined), col(ChallengeRow.maker).is_not(None)
    )
    session.exec(theirs.with_for_update(read=True, key_share=True)).all()
    closed = theirs.where(col(ChallengeRow.closes_at) <= datetime.now(UTC))
    unchanged = update(EntrantRow).filter_by(player=player, former_name=None)
    session.exec(unchanged.where(col(EntrantRow.challenge).in_(closed)).values(former_name=name))


def drop_former_names(session: Session, challenge_id: str) -> None:
    renamed = update(EntrantRow).where(col(EntrantRow.former_name).is_not(None))
    session.exec(renamed.filter_by(challenge=challenge_id).values(former_name=None))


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


def columns_for(wins: dict[int, Win]) -> dict[str, str]:
    return {"wins": WINS.dump_json(wins).decode(), "standing": Score.of(wins).standing}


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
        Entrant._make(
            (Place(standing, number), *who, WINS.validate_json(wins), ATTEMPTS.validate_json(tries))
        )
        for standing, number, *who, wins, tries in rows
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

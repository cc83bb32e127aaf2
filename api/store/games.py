"""Games."""

from datetime import UTC, datetime
from functools import cache

from sqlalchemy import ClauseElement, bindparam, delete, insert, select, update

from api.database.transaction import Transaction
from api.store.players import HOLD_OWNER
from api.store.tables import GAMES
from models.records import GameRecord
from models.tables import GUEST

_RECORDS = select(*GAMES.c[GameRecord._fields])
_FIND = _RECORDS.where(GAMES.c.id == bindparam("id"))
_LOCK = _FIND.where(HOLD_OWNER.exists()).with_for_update()
_INSERT = insert(GAMES)
_UPDATE = update(GAMES).where(GAMES.c.number == bindparam("game"))
_DELETE = delete(GAMES).where(GAMES.c.number == bindparam("game"))
_IS_IDLE = (GAMES.c.owner == GUEST, GAMES.c.updated_at < bindparam("cutoff"))
_IDLE = (
    select(GAMES.c.number)
    .where(*_IS_IDLE, GAMES.c.number > bindparam("after"))
    .order_by(GAMES.c.number)
    .limit(bindparam("limit"))
)
_DELETE_IF_IDLE = _DELETE.where(*_IS_IDLE)


def find(tx: Transaction, owner: str, game_id: str, *, lock: bool) -> GameRecord | None:
    row = tx.row(_LOCK, id=game_id, owner=owner) if lock else tx.row(_FIND, id=game_id)
    game = None if row is None else GameRecord._make(row)
    return game if game and game.owner == owner else None


@cache
def _listing(filters: tuple[str, ...]) -> ClauseElement:
    matching = _RECORDS.where(*(GAMES.c[name] == bindparam(name) for name in ("owner", *filters)))
    older = matching.where(GAMES.c.number < bindparam("before"))
    return older.order_by(GAMES.c.number.desc()).limit(bindparam("limit"))


def newest(
    tx: Transaction, owner: str, filters: dict[str, str], before: int, limit: int
) -> list[GameRecord]:
    """The owner's games numbered below `before` whose columns have the values in `filters`."""
    rows = tx.rows(_listing(tuple(filters)), owner=owner, before=before, limit=limit, **filters)
    return [GameRecord._make(row) for row in rows]


def add(tx: Transaction, game: GameRecord) -> GameRecord:
    """Store a new game. The database chooses its number."""
    tx.write(_INSERT, **{name: value for name, value in game._asdict().items() if name != "number"})
    return GameRecord._make(tx.rows(_FIND, id=game.id)[0])


def save(tx: Transaction, before: GameRecord, after: GameRecord) -> GameRecord:
    """Store what has changed, as the next version. If nothing has, the version stays."""
    if after == before:
        return before
    after = after._replace(version=before.version + 1, updated_at=datetime.now(UTC))
    # Setting only these spares SQLite the upkeep of every index on `status`.
    changes = zip(GameRecord._fields, before, after, strict=True)
    tx.write(_UPDATE, game=after.number, **{name: new for name, old, new in changes if new != old})
    return after


def remove(tx: Transaction, game: GameRecord) -> None:
    tx.write(_DELETE, game=game.number)


def idle_guest_games(tx: Transaction, cutoff: datetime, after: int, limit: int) -> list[int]:
    return [number for (number,) in tx.rows(_IDLE, cutoff=cutoff, after=after, limit=limit)]


def remove_if_idle(tx: Transaction, number: int, cutoff: datetime) -> bool:
    return tx.write(_DELETE_IF_IDLE, game=number, cutoff=cutoff) > 0

"""Reading, writing and erasing challenges' rows, and the games that are played for them."""

from collections.abc import Collection, Iterable, Sequence
from datetime import UTC, datetime
from typing import Any, Literal

from pydantic import TypeAdapter
from sqlmodel import Session, col, insert, or_, select, union, update

from stackpar_api.database import sweeper
from stackpar_api.database.dialects import insert_if_absent
from stackpar_api.database.sweeper import REMOVED_PLAYERS
from stackpar_api.games import lines
from stackpar_models.records import ChallengeRecord, GameRecord, Setup
from stackpar_models.tables import ChallengeRow, EntrantRow, GameRow, PlayerRow
from stackpar_puzzles.puzzle import Par

Lock = Literal["to mark", "to join", "to change an entrant", "to change"]
# PostgreSQL's four row locks, from weak to strong. Whoever marks holds a game, and whoever changes
# an entrant may wait for one, so those two must let each other pass.
_LOCKS: dict[Lock, dict[str, Any]] = {
    "to mark": {"read": True, "key_share": True},
    "to join": {"read": True},
    "to change an entrant": {"key_share": True},
    "to change": {},
}

_SETUPS, _PARS = TypeAdapter(list[Setup]), TypeAdapter(dict[int, int])
# A challenge that was deleted belongs to a removed player, until it has been erased.
_IS_LIVE = or_(col(ChallengeRow.maker).is_(None), col(ChallengeRow.maker).not_in(REMOVED_PLAYERS))


def find(session: Session, challenge_id: str, lock: Lock | None = None) -> ChallengeRecord | None:
    query = select(ChallengeRow).where(ChallengeRow.id == challenge_id, _IS_LIVE)
    row = session.exec(query.with_for_update(**_LOCKS[lock]) if lock else query).first()
    return _challenge_in(row) if row else None


def find_by_code(session: Session, code: str) -> ChallengeRecord | None:
    row = session.exec(select(ChallengeRow).where(ChallengeRow.code == code, _IS_LIVE)).first()
    return _challenge_in(row) if row else None


def newest(
    session: Session, player: str, before: int | None, limit: int
) -> list[tuple[int, ChallengeRecord]]:
    """Those that the player made or joined, each with the number by which they are ordered."""
    made = select(ChallengeRow.id).where(ChallengeRow.maker == player)
    joined = select(EntrantRow.challenge).where(EntrantRow.player == player)
    query = select(ChallengeRow).where(col(ChallengeRow.id).in_(union(made, joined)), _IS_LIVE)
    if before is not None:
        query = query.where(ChallengeRow.number < before)
    rows = session.exec(query.order_by(col(ChallengeRow.number).desc()).limit(limit))
    return [(row.number, _challenge_in(row)) for row in rows]


def overview(session: Session) -> list[tuple[ChallengeRecord, str]]:
    """All that players have made, oldest first, each with its maker's name."""
    query = select(ChallengeRow, PlayerRow.name).join(PlayerRow).filter_by(removed=False)
    rows = session.exec(query.order_by(col(ChallengeRow.number)))
    return [(_challenge_in(row), maker) for row, maker in rows]


def add(session: Session, challenge: ChallengeRecord) -> None:
    """A daily one may be there already. Any other fails on its code if that is taken."""
    setups = _SETUPS.dump_json(challenge.setups, ensure_ascii=True).decode()
    pars = _PARS.dump_json(dict(challenge.tabled_pars)).decode()
    row = challenge._asdict() | {"setups": setups, "tabled_pars": pars}
    if challenge.code:
        session.exec(insert(ChallengeRow).values(row))
    else:
        insert_if_absent(session, ChallengeRow, row)


def change(session: Session, challenge_id: str, **columns: Any) -> None:
    session.exec(update(ChallengeRow).filter_by(id=challenge_id).values(columns))


def pars_of(session: Session, some: Sequence[ChallengeRecord]) -> list[list[Par]]:
    """Of each one's items, with one query at most."""
    shared = lines.pars(session, {setup.ends for each in some for setup in each.setups})
    return [
        [
            shared.get(setup.ends) or Par(each.tabled_pars[item], each.tabled_pars[item])
            for item, setup in enumerate(each.setups, start=1)
        ]
        for each in some
    ]


def game_of(session: Session, challenge_id: str, player: str, item: int) -> GameRecord | None:
    query = select(GameRow).filter_by(challenge=challenge_id, owner=player, item=item)
    row = session.exec(query).first()
    return GameRecord.of(row) if row else None


def game_ids(
    session: Session, challenge_ids: Collection[str], player: str
) -> dict[str | None, dict[int, str]]:
    """The player's games, by challenge and item."""
    query = select(GameRow.challenge, GameRow.item, GameRow.id).filter_by(owner=player)
    found: dict[str | None, dict[int, str]] = {each: {} for each in challenge_ids}
    for challenge, item, game in session.exec(query.where(col(GameRow.challenge).in_(found))):
        found[challenge][item or 0] = game
    return found


def _challenge_in(row: ChallengeRow) -> ChallengeRecord:
    setups, pars = _SETUPS.validate_json(row.setups), _PARS.validate_json(row.tabled_pars)
    return ChallengeRecord(
        row.id, row.maker, row.name, setups, row.closes_at, row.created_at, row.code, pars
    )


def erase(session: Session, challenge_id: str) -> bool:
    """One step of erasing a deleted one, which frees some games. Tells whether any was left."""
    row = session.exec(select(ChallengeRow).filter_by(id=challenge_id).with_for_update()).first()
    if row is None:
        return False
    entered = select(GameRow.number).filter_by(challenge=challenge_id)
    some = entered.limit(sweeper.GAMES_PER_STEP)
    set_free(session, session.exec(some.with_for_update(skip_locked=True)))
    has_games = session.exec(entered.limit(1)).first() is not None
    if not has_games and sweeper.erase_some(
        session, EntrantRow, col(EntrantRow.challenge) == row.id
    ):
        session.delete(row)
    return True


def set_free(session: Session, games: Iterable[int]) -> None:
    """Make ordinary games of those with these numbers, which the caller has locked."""
    ordinary = update(GameRow).values(
        challenge=None, item=None, version=GameRow.version + 1, updated_at=datetime.now(UTC)
    )
    session.exec(ordinary.where(col(GameRow.number).in_(list(games))))

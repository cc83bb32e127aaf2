"""A challenge's results: as pages, as CSV, and as its maker corrects them."""

from array import array
from collections.abc import AsyncIterator, Sequence
from datetime import UTC
from itertools import chain
from typing import Literal, NamedTuple

from sqlmodel import Session, col, select

from stackpar_api.challenges import actions, entrants, queries
from stackpar_api.challenges.entrants import Entrant, Place, Score, with_ranks
from stackpar_api.database.sessions import Database
from stackpar_api.spreadsheet import BYTE_ORDER_MARK, Separator, csv_text
from stackpar_models.challenges import ItemResult, Result, ResultPage, ResultQuery
from stackpar_models.problems import Refusal
from stackpar_models.records import ChallengeRecord
from stackpar_models.tables import EntrantRow, GameRow, RemovalRow
from stackpar_puzzles.text import quote


def page(session: Session, challenge_id: str, query: ResultQuery, caller: str) -> ResultPage:
    challenge = actions.find(session, challenge_id)
    after = None if query.last_seen is None else Place.from_cursor(query.last_seen)
    found = entrants.best(session, challenge.id, after, query.to_fetch)
    found, next_cursor = query.cut(found, lambda entrant: entrant.place.as_cursor())
    first_rank, listed_before = 1, 0
    if after and found:
        first_rank = _rank_of(session, challenge, found[0])
        listed_before = entrants.count_before(session, challenge.id, found[0].place)
    ranks = with_ranks((entrant.place for entrant in found), first_rank, listed_before)
    ranked = zip(found, ranks, strict=True)
    items = [_result(challenge, entrant, rank, caller) for entrant, (_, rank) in ranked]
    mine, total = of_player(session, challenge, caller), entrants.total(session, challenge.id)
    return ResultPage(items=items, next_cursor=next_cursor, me=mine, total=total)


def of_player(session: Session, challenge: ChallengeRecord, player: str) -> Result | None:
    own = entrants.of_player(session, challenge.id, player)
    if not own:
        return None
    return _result(challenge, own[0], _rank_of(session, challenge, own[0]), player)


def _rank_of(session: Session, challenge: ChallengeRecord, entrant: Entrant) -> int:
    return 1 + entrants.count_before(session, challenge.id, entrant.place._replace(number=0))


def _result(challenge: ChallengeRecord, entrant: Entrant, rank: int, viewer: str) -> Result:
    items = [
        ItemResult(
            number=number,
            best=win.moves if (win := entrant.wins.get(number)) else None,
            assisted=win.assisted if win else False,
            attempts=entrant.attempts.get(number, 0),
            solved_at=win.at if win else None,
        )
        for number in range(1, len(challenge.setups) + 1)
    ]
    player = entrant.as_seen_by(viewer, challenge.maker)
    unaided, solved, moves, _ = Score.of(entrant.wins)
    return Result(
        rank=rank, player=player, solved=solved, unaided=unaided, moves=moves, items=items
    )


Rows = Literal["items", "players"]

_OF_PLAYER = "rank", "name", "player_id", "solved", "unaided", "moves"
_OF_ITEM = "best", "assisted", "attempts", "solved_at", "par"
_ROWS_AT_ONCE = 400


class _Sheet(NamedTuple):
    pars: list[int]
    """Of the items, in order."""
    rows: Rows
    separator: Separator
    viewer: str

    @property
    def header(self) -> list[str]:
        if self.rows == "items":
            return [*_OF_PLAYER, "item", *_OF_ITEM, "tag"]
        numbers = range(1, len(self.pars) + 1)
        of_items = (f"{name}_{number}" for number in numbers for name in _OF_ITEM)
        return [*_OF_PLAYER, *of_items, "tag"]

    def rows_of(self, result: Result) -> list[list[object]]:
        player = result.player
        totals = result.rank, player.name, player.id, result.solved, result.unaided, result.moves
        items = map(_cells_of, result.items, self.pars)
        tag = f"#{entrants.tag_of(player.id)}"
        if self.rows == "items":
            return [[*totals, number, *cells, tag] for number, cells in enumerate(items, start=1)]
        return [[*totals, *chain.from_iterable(items), tag]]


def _cells_of(item: ItemResult, par: int) -> tuple[object, ...]:
    solved_at = item.solved_at and f"{item.solved_at.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
    return item.best, item.assisted, item.attempts, solved_at, par


async def as_csv(
    database: Database, challenge_id: str, viewer: str, separator: Separator, rows: Rows
) -> AsyncIterator[str]:
    """In parts, since a challenge may be huge. Any refusal is raised here, before the first."""
    challenge = await database.read(actions.find, challenge_id)
    [pars] = await database.read(queries.pars_of, [challenge])
    sheet = _Sheet([par.length for par in pars], rows, separator, viewer)
    # The order is fixed first, so that one who wins meanwhile is neither missed nor listed twice.
    numbers, ranks = await database.read(_numbers_and_ranks, challenge, bulk=True)
    size = _ROWS_AT_ONCE // len(challenge.setups)

    async def parts() -> AsyncIterator[str]:
        yield BYTE_ORDER_MARK + csv_text([sheet.header], separator)
        for at in range(0, len(numbers), size):
            some = dict(zip(numbers[at : at + size], ranks[at : at + size], strict=True))
            yield await database.read(_part, challenge, some, sheet, bulk=True)

    return parts()


def _numbers_and_ranks(
    session: Session, challenge: ChallengeRecord
) -> tuple[Sequence[int], Sequence[int]]:
    numbers, ranks = array("q"), array("I")
    for place, rank in with_ranks(entrants.places(session, challenge.id)):
        numbers.append(place.number)
        ranks.append(rank)
    return numbers, ranks


def _part(
    session: Session, challenge: ChallengeRecord, ranks: dict[int, int], sheet: _Sheet
) -> str:
    """The rows of the entrants with these numbers, but for those who have left since."""
    found = {each.place.number: each for each in entrants.numbered(session, challenge.id, ranks)}
    shown = (_result(challenge, found[n], ranks[n], sheet.viewer) for n in ranks if n in found)
    return csv_text((row for result in shown for row in sheet.rows_of(result)), sheet.separator)


def rename_entrant(
    session: Session, challenge_id: str, caller: str, player: str, name: str | None
) -> Result:
    challenge = actions.lock_own(session, challenge_id, caller, "to change an entrant")
    entrant = _lock_entrant(session, challenge.id, player)
    entrant.name = name
    session.flush()
    if (result := of_player(session, challenge, player)) is None:
        raise _not_found(player)
    return result


def remove_entrant(session: Session, challenge_id: str, caller: str, player: str) -> None:
    """The challenge's lock keeps the player from starting another game meanwhile."""
    challenge = actions.lock_own(session, challenge_id, caller, "to change an entrant")
    # Without a lock, since the entrant's comes after those of the games.
    if not (
        actions.ID_FORM.fullmatch(player) and entrants.of_player(session, challenge.id, player)
    ):
        raise _not_found(player)
    games = select(GameRow.number).filter_by(challenge=challenge.id, owner=player)
    queries.set_free(session, session.exec(games.order_by(col(GameRow.number)).with_for_update()))
    entrants.remove(session, _lock_entrant(session, challenge.id, player))
    session.add(RemovalRow(challenge=challenge.id, player=player))


def _lock_entrant(session: Session, challenge_id: str, player: str) -> EntrantRow:
    row = actions.ID_FORM.fullmatch(player) and entrants.lock(session, challenge_id, player)
    if not row:
        raise _not_found(player)
    return row


def _not_found(player: str) -> Refusal:
    return Refusal(
        "entrant_not_found",
        f"'{quote(player)}' is no entrant here. Give a `player.id` from the results.",
    )

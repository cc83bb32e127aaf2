"""All of a challenge's results as CSV. A challenge may be huge, so it is read in parts."""

from array import array
from collections.abc import AsyncIterator, Sequence
from datetime import UTC
from itertools import chain
from typing import Literal, NamedTuple

from sqlmodel import Session

from api.challenges import actions, entrants, queries, results
from api.challenges.ranking import with_ranks
from api.database.sessions import Database
from api.spreadsheet import BYTE_ORDER_MARK, Separator, csv_text
from models.records import ChallengeRecord
from models.results import ItemResult, Result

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
            return [*_OF_PLAYER, "item", *_OF_ITEM]
        numbers = range(1, len(self.pars) + 1)
        return [*_OF_PLAYER, *(f"{name}_{number}" for number in numbers for name in _OF_ITEM)]

    def rows_of(self, result: Result) -> list[list[object]]:
        player = result.player
        totals = result.rank, player.name, player.id, result.solved, result.unaided, result.moves
        items = map(_cells_of, result.items, self.pars)
        if self.rows == "items":
            return [[*totals, number, *cells] for number, cells in enumerate(items, start=1)]
        return [[*totals, *chain.from_iterable(items)]]


def _cells_of(item: ItemResult, par: int) -> tuple[object, ...]:
    solved_at = item.solved_at and f"{item.solved_at.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
    return item.best, item.assisted, item.attempts, solved_at, par


async def as_csv(
    database: Database, challenge_id: str, viewer: str, separator: Separator, rows: Rows
) -> AsyncIterator[str]:
    """Any refusal is raised here, before the first part is asked for."""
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
    still_in = [number for number in ranks if number in found]
    shown = results.show(
        session, challenge, [found[n] for n in still_in], [ranks[n] for n in still_in], sheet.viewer
    )
    return csv_text((row for result in shown for row in sheet.rows_of(result)), sheet.separator)

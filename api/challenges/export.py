"""All of a challenge's results as CSV. A challenge may be huge, so it is read in parts."""

from array import array
from collections.abc import AsyncIterator, Iterator, Sequence
from datetime import UTC

from sqlmodel import Session

from api.challenges import actions, entrants, results
from api.challenges.ranking import with_ranks
from api.database.sessions import Database
from api.spreadsheet import BYTE_ORDER_MARK, Separator, csv_text
from models.records import ChallengeRecord
from models.results import Result

_HEADER = (
    *("rank", "name", "player_id", "solved", "unaided", "moves"),
    *("item", "best", "assisted", "attempts", "solved_at"),
)
_ROWS_AT_ONCE = 400


async def as_csv(database: Database, challenge_id: str, separator: Separator) -> AsyncIterator[str]:
    """Any refusal is raised here, before the first part is asked for."""
    challenge = await database.read(actions.find, challenge_id)
    # The order is fixed first, so that one who wins meanwhile is neither missed nor listed twice.
    numbers, ranks = await database.read(_numbers_and_ranks, challenge, bulk=True)
    size = _ROWS_AT_ONCE // len(challenge.setups)

    async def parts() -> AsyncIterator[str]:
        yield BYTE_ORDER_MARK + csv_text([_HEADER], separator)
        for at in range(0, len(numbers), size):
            some = dict(zip(numbers[at : at + size], ranks[at : at + size], strict=True))
            yield await database.read(_part, challenge, some, separator, bulk=True)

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
    session: Session, challenge: ChallengeRecord, ranks: dict[int, int], separator: Separator
) -> str:
    """The rows of the entrants with these numbers, but for those who have left since."""
    found = {each.place.number: each for each in entrants.numbered(session, challenge.id, ranks)}
    still_in = [number for number in ranks if number in found]
    shown = results.show(
        session, challenge, [found[n] for n in still_in], [ranks[n] for n in still_in]
    )
    return csv_text((row for result in shown for row in _rows(result)), separator)


def _rows(result: Result) -> Iterator[tuple[object, ...]]:
    player = result.player
    totals = result.rank, player.name, player.id, result.solved, result.unaided, result.moves
    for item in result.items:
        solved_at = item.solved_at and f"{item.solved_at.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
        yield *totals, item.number, item.best, item.assisted, item.attempts, solved_at

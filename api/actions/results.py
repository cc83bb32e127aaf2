"""Reading a challenge's results."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from sqlmodel import Session

from api.store import challenges, entrants
from api.store.entrants import Entrant
from models.records import Challenge
from models.results import Place, Result, ResultPage, ResultQuery, show_result
from models.spreadsheet import csv_text


class Ranking(NamedTuple):
    """Entrants' numbers and their ranks at one moment, packed, since a challenge may be huge."""

    numbers: Sequence[int]
    ranks: Sequence[int]

    def parts(self, size: int) -> Iterator[dict[int, int]]:
        for at in range(0, len(self.numbers), size):
            yield dict(zip(self.numbers[at : at + size], self.ranks[at : at + size], strict=True))


def page(session: Session, challenge: Challenge, query: ResultQuery, caller: str) -> ResultPage:
    found = entrants.best(session, challenge.id, query.after, query.to_fetch)
    found, next_cursor = query.cut(found, lambda entrant: entrant.place.as_cursor())
    first_rank, listed_before = 1, 0
    if query.after and found:
        first_rank = _rank_of(session, challenge, found[0])
        listed_before = entrants.count_before(session, challenge.id, found[0].place)
    ranks = _ranks((entrant.place for entrant in found), first_rank, listed_before)
    items = _show(session, challenge, found, [rank for _, rank in ranks])
    own = entrants.of_player(session, challenge.id, caller)
    mine = _show(session, challenge, own, [_rank_of(session, challenge, each) for each in own])
    return ResultPage(items=items, next_cursor=next_cursor, me=next(iter(mine), None))


def ranking(session: Session, challenge: Challenge) -> Ranking:
    numbers, ranks = array("q"), array("I")
    for place, rank in _ranks(entrants.places(session, challenge.id)):
        numbers.append(place.number)
        ranks.append(rank)
    return Ranking(numbers, ranks)


def csv_part(session: Session, challenge: Challenge, ranks: dict[int, int]) -> str:
    """The rows of the entrants with these numbers, but for those who have left since."""
    found = {each.place.number: each for each in entrants.numbered(session, challenge.id, ranks)}
    still_in = [number for number in ranks if number in found]
    shown = _show(session, challenge, [found[n] for n in still_in], [ranks[n] for n in still_in])
    return csv_text(row for result in shown for row in result.csv_rows())


def _rank_of(session: Session, challenge: Challenge, entrant: Entrant) -> int:
    return 1 + entrants.count_before(session, challenge.id, entrant.place._replace(number=0))


def _ranks(
    places: Iterable[Place], rank: int = 1, listed_before: int = 0
) -> Iterator[tuple[Place, int]]:
    """Equals share a rank. The first place has the one that is given."""
    standing = None
    for position, place in enumerate(places, start=listed_before + 1):
        if standing not in (None, place.standing):
            rank = position
        standing = place.standing
        yield place, rank


def _show(
    session: Session, challenge: Challenge, found: Sequence[Entrant], ranks: Sequence[int]
) -> list[Result]:
    if not found:
        return []
    attempts = challenges.attempts_of(session, challenge.id, [each.player.id for each in found])
    items = range(1, len(challenge.setups) + 1)
    return [
        show_result(
            rank, player, wins, {item: attempts.get((player.id, item), 0) for item in items}
        )
        for (_, player, wins), rank in zip(found, ranks, strict=True)
    ]

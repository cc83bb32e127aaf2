"""Reading a challenge's results, a page at a time."""

from collections.abc import Mapping, Sequence

from sqlmodel import Session

from api.challenges import actions, entrants, headcounts, queries
from api.challenges.entrants import Entrant
from api.challenges.ranking import Place, Score, Wins, with_ranks
from models.players import NamedPlayer
from models.records import ChallengeRecord
from models.results import ItemResult, Result, ResultPage, ResultQuery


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
    items = show(session, challenge, found, [rank for _, rank in ranks], caller)
    mine, total = of_player(session, challenge, caller), headcounts.total(session, challenge.id)
    return ResultPage(items=items, next_cursor=next_cursor, me=mine, total=total)


def of_player(session: Session, challenge: ChallengeRecord, player: str) -> Result | None:
    own = entrants.of_player(session, challenge.id, player)
    ranks = [_rank_of(session, challenge, each) for each in own]
    shown = show(session, challenge, own, ranks, player)
    return next(iter(shown), None)


def show(
    session: Session,
    challenge: ChallengeRecord,
    found: Sequence[Entrant],
    ranks: Sequence[int],
    viewer: str,
) -> list[Result]:
    if not found:
        return []
    attempts = queries.attempts_of(session, challenge.id, [each.player for each in found])
    numbers = range(1, len(challenge.setups) + 1)
    return [
        _result(
            entrant.as_seen_by(viewer, challenge.maker),
            entrant.wins,
            rank,
            {n: attempts.get((entrant.player, n), 0) for n in numbers},
        )
        for entrant, rank in zip(found, ranks, strict=True)
    ]


def _rank_of(session: Session, challenge: ChallengeRecord, entrant: Entrant) -> int:
    return 1 + entrants.count_before(session, challenge.id, entrant.place._replace(number=0))


def _result(
    player: NamedPlayer, wins: Wins, rank: int, attempts_by_item: Mapping[int, int]
) -> Result:
    items = [
        ItemResult(
            number=number,
            best=win.moves if (win := wins.get(number)) else None,
            assisted=win.assisted if win else False,
            attempts=attempts,
            solved_at=win.at if win else None,
        )
        for number, attempts in attempts_by_item.items()
    ]
    unaided, solved, moves, _ = Score.of(wins)
    return Result(
        rank=rank, player=player, solved=solved, unaided=unaided, moves=moves, items=items
    )

"""A challenge as one caller sees it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlmodel import Session

from api.challenges import codes, queries
from models.challenges import Challenge, ChallengeItem
from models.common import show_par
from models.games import PRESENTERS
from models.records import ChallengeRecord
from puzzles.puzzle import Par


class Viewer(NamedTuple):
    player: str
    page_url: str
    """Where they, and those whom they invite, find the page."""


def url_of(challenge: ChallengeRecord, page_url: str) -> str:
    return f"{page_url}#challenge/{challenge.id}"


def show(session: Session, challenge: ChallengeRecord, viewer: Viewer) -> Challenge:
    return show_all(session, [challenge], viewer)[0]


def show_all(session: Session, some: Sequence[ChallengeRecord], viewer: Viewer) -> list[Challenge]:
    """With two queries, however many there are."""
    own_games = queries.game_ids(session, [each.id for each in some], viewer.player)
    with_pars = zip(some, queries.pars_of(session, some), strict=True)
    return [_show(each, viewer, pars, own_games[each.id]) for each, pars in with_pars]


def _show(
    challenge: ChallengeRecord,
    viewer: Viewer,
    pars: Sequence[Par],
    own_games: Mapping[int, str],
) -> Challenge:
    items = [
        ChallengeItem(
            number=number,
            puzzle=setup.puzzle,
            par=show_par(pars[number - 1]),
            game=own_games.get(number),
            **PRESENTERS[setup.puzzle].show_setup(setup.settings, setup.start, setup.goal),
        )
        for number, setup in enumerate(challenge.setups, start=1)
    ]
    return Challenge(
        **challenge._asdict() | {"code": challenge.code and codes.show_code(challenge.code)},
        closed=challenge.is_closed,
        mine=challenge.maker == viewer.player,
        items=items,
        url=url_of(challenge, viewer.page_url),
    )

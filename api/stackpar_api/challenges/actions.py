"""Making, showing, changing and joining challenges."""

import re
import secrets
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from sqlmodel import Session

from stackpar_api.challenges import codes, entrants, marks, queries
from stackpar_api.challenges.daily import daily_challenge
from stackpar_api.challenges.queries import Lock
from stackpar_api.games import actions as games
from stackpar_api.games import lines
from stackpar_api.games.pars import FirstPar
from stackpar_api.http.access import require_player
from stackpar_api.http.replies import Created
from stackpar_models.challenges import (
    Challenge,
    ChallengeChange,
    ChallengeItem,
    ChallengePage,
    ChallengeQuery,
    NewChallenge,
)
from stackpar_models.common import show_par
from stackpar_models.games import PRESENTERS, Game, NewGame, show_game
from stackpar_models.problems import Refusal, invalid_request
from stackpar_models.records import ChallengeRecord, Ends, Setup
from stackpar_models.tables import NOBODY
from stackpar_puzzles.errors import PuzzleError
from stackpar_puzzles.puzzle import Par
from stackpar_puzzles.text import count_of, quote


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


ID_FORM = re.compile(r"[0-9a-f]{32}")
"""Of a challenge, and of a player."""


def create(
    session: Session, maker: Viewer, new: NewChallenge, items: Sequence[tuple[Setup, FirstPar]]
) -> Created[Challenge]:
    require_player(session, maker.player)
    # Always in one order, so that two who set the same cards cannot deadlock.
    for setup, (_, line) in sorted(items, key=lambda item: (item[0].goal, item[0].ends)):
        if line:
            lines.offer(session, setup.ends, line)
    setups, now = [setup for setup, _ in items], datetime.now(UTC)
    tabled_pars = {
        item: par.length
        for item, (setup, (par, line)) in enumerate(items, start=1)
        if line and not lines.is_kept(setup.ends)
    }
    challenge_id, code = secrets.token_hex(16), codes.new_code()
    challenge = ChallengeRecord(
        challenge_id, maker.player, new.name, setups, new.closes_at, now, code, tabled_pars
    )
    queries.add(session, challenge)
    return Created(show(session, challenge, maker), f"/challenges/{challenge.id}")


def find(session: Session, challenge_id: str, lock: Lock | None = None) -> ChallengeRecord:
    """A daily one needs no row until someone joins it."""
    if ID_FORM.fullmatch(challenge_id):
        challenge = queries.find(session, challenge_id, lock)
    else:
        challenge = daily_challenge(challenge_id, datetime.now(UTC).date())
    if challenge is None:
        raise Refusal("challenge_not_found", f"There is no challenge '{quote(challenge_id)}'.")
    return challenge


def describe(session: Session, challenge_id: str, viewer: Viewer) -> Challenge:
    return show(session, find(session, challenge_id), viewer)


def describe_by_code(session: Session, code: str, viewer: Viewer) -> Challenge | None:
    """A code is short enough to be guessed in time, so it lasts only while it is needed."""
    challenge = queries.find_by_code(session, code)
    return show(session, challenge, viewer) if challenge and not challenge.is_closed else None


def list_page(session: Session, viewer: Viewer, query: ChallengeQuery) -> ChallengePage:
    found = queries.newest(session, viewer.player, query.last_seen, query.to_fetch)
    found, next_cursor = query.cut(found, lambda numbered: numbered[0])
    items = show_all(session, [challenge for _, challenge in found], viewer)
    return ChallengePage(items=items, next_cursor=next_cursor)


def change(
    session: Session, challenge_id: str, viewer: Viewer, changes: ChallengeChange
) -> Challenge:
    before = lock_own(session, challenge_id, viewer.player)
    after = before._replace(**changes.model_dump(exclude_unset=True, exclude={"closed"}))
    if changes.closed or after.is_closed:
        # Never earlier than it truly closed, since the wins up to then have counted.
        closes_at = before.closes_at if before.is_closed else datetime.now(UTC)
        after = after._replace(closes_at=closes_at)
    elif after.closes_at != before.closes_at:
        entrants.drop_former_names(session, after.id)
    queries.change(session, after.id, name=after.name, closes_at=after.closes_at)
    return show(session, after, viewer)


def remove(session: Session, challenge_id: str, caller: str) -> None:
    """Out of sight at once. `queries.erase` does the rest."""
    queries.change(session, lock_own(session, challenge_id, caller).id, maker=NOBODY)


def join(session: Session, challenge_id: str, item: int, player: str) -> Created[Game] | Game:
    """The player's one game for the item, which they may have had already."""
    challenge = find(session, challenge_id, lock="to join")
    if not 1 <= item <= len(challenge.setups):
        items = count_of(len(challenge.setups), "item")
        raise Refusal("item_not_found", f"This challenge has {items}, numbered from 1.")
    require_player(session, player)
    if challenge.maker is None:
        queries.add(session, challenge)
    entrant, is_new = entrants.enter(session, challenge.id, player)
    if game := queries.game_of(session, challenge.id, player, item):
        return show_game(game)
    if challenge.is_closed:
        raise Refusal("challenge_closed", "This challenge has closed. Its results can be read.")
    setup = challenge.setups[item - 1]
    line = lines.best(session, setup.ends)
    par = line.par if line else queries.pars_of(session, [challenge])[0][item - 1]
    helped = item in marks.helped_items(entrant)
    created = games.create(
        session, player, setup, (par, line), challenge=challenge.id, item=item, helped=helped
    )
    marks.count_attempt(entrant, item)
    if is_new:
        entrants.count_in(session, challenge.id, 1)
    return created


def lock_own(
    session: Session, challenge_id: str, caller: str, lock: Lock = "to change"
) -> ChallengeRecord:
    challenge = find(session, challenge_id, lock)
    if challenge.maker != caller:
        raise Refusal("not_the_maker", "Only the player who made a challenge can change it.")
    return challenge


def deal_items(puzzles: list[NewGame]) -> list[Setup]:
    """The fewer choices an item has, the sooner it is dealt, so that no other takes them."""
    setups: dict[int, Setup] = {}
    for index, new_game in sorted(enumerate(puzzles), key=lambda item: item[1].choices):
        setups[index] = _deal_another(index, new_game, {each.ends for each in setups.values()})
    return [setups[index] for index in range(len(puzzles))]


def _deal_another(index: int, new_game: NewGame, taken: set[Ends]) -> Setup:
    """One that is not taken, unless all its choices are."""
    seen: set[Ends] = set()
    while True:
        setup = _deal_item(index, new_game)
        seen.add(setup.ends)
        if setup.ends not in taken or len(seen) == new_game.choices:
            return setup


def _deal_item(index: int, new_game: NewGame) -> Setup:
    """A refusal says which of the puzzles it is about."""
    try:
        return new_game.setup(secrets.token_hex())
    except PuzzleError as error:
        raise Refusal(error.code, f"Item {index + 1}: {error}") from error
    except Refusal as refusal:
        faults = (
            each.model_copy(update={"pointer": f"/puzzles/{index}{each.pointer}"})
            for each in refusal.errors or ()
        )
        raise invalid_request(*faults) from refusal

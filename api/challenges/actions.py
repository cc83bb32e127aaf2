"""Making, finding, changing and joining challenges."""

import re
import secrets
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from sqlmodel import Session

from api.challenges import entrants, queries
from api.challenges.daily import daily_challenge
from api.challenges.queries import Lock
from api.games import actions as games
from api.games import best_lines
from api.games.pars import FirstPar
from api.http.access import require_player
from api.http.replies import Created
from models.challenges import (
    Challenge,
    ChallengeChange,
    ChallengeItem,
    ChallengePage,
    ChallengeQuery,
    NewChallenge,
)
from models.common import show_par
from models.games import PRESENTERS, Game, NewGame, show_game
from models.problems import Refusal, invalid_request
from models.records import ChallengeRecord, Ends, Setup
from models.tables import NOBODY
from puzzles.errors import PuzzleError
from puzzles.puzzle import Par
from puzzles.text import count_of, quote

_ID_FORM = re.compile(r"[0-9a-f]{32}")


def deal_items(new: NewChallenge) -> list[Setup]:
    return [_deal_item(index, each) for index, each in enumerate(new.puzzles)]


def create(
    session: Session, maker: str, new: NewChallenge, items: Sequence[tuple[Setup, FirstPar]]
) -> Created[Challenge]:
    require_player(session, maker)
    # Always in one order, so that two who set the same cards cannot deadlock.
    for setup, (_, line) in sorted(items, key=lambda item: (item[0].goal, item[0].ends)):
        if line:
            best_lines.offer(session, setup.ends, line)
    setups, now = [setup for setup, _ in items], datetime.now(UTC)
    challenge = ChallengeRecord(secrets.token_hex(16), maker, new.name, setups, new.closes_at, now)
    queries.add(session, challenge)
    return Created(_show_all(session, [challenge], maker)[0], f"/challenges/{challenge.id}")


def find(session: Session, challenge_id: str, lock: Lock = None) -> ChallengeRecord:
    """A daily one needs no row until someone joins it."""
    if _ID_FORM.fullmatch(challenge_id):
        challenge = queries.find(session, challenge_id, lock)
    else:
        challenge = daily_challenge(challenge_id, datetime.now(UTC).date())
    if challenge is None:
        raise Refusal("challenge_not_found", f"There is no challenge '{quote(challenge_id)}'.")
    return challenge


def describe(session: Session, challenge_id: str, caller: str) -> Challenge:
    return _show_all(session, [find(session, challenge_id)], caller)[0]


def list_page(session: Session, caller: str, query: ChallengeQuery) -> ChallengePage:
    found = queries.newest(session, caller, query.last_seen, query.to_fetch)
    found, next_cursor = query.cut(found, lambda numbered: numbered[0])
    items = _show_all(session, [challenge for _, challenge in found], caller)
    return ChallengePage(items=items, next_cursor=next_cursor)


def change(session: Session, challenge_id: str, caller: str, changes: ChallengeChange) -> Challenge:
    """After a new closing time, `counting.recount` has work to do."""
    before = _lock_own(session, challenge_id, caller)
    after = before._replace(**changes.model_dump(exclude_unset=True))
    queries.change(session, after.id, name=after.name, closes_at=after.closes_at)
    if after.closes_at != before.closes_at:
        queries.change(session, after.id, recount_after="")
    return _show_all(session, [after], caller)[0]


def remove(session: Session, challenge_id: str, caller: str) -> None:
    """Out of sight at once. `removal.erase` does the rest."""
    queries.change(session, _lock_own(session, challenge_id, caller).id, maker=NOBODY)


def join(session: Session, challenge_id: str, item: int, player: str) -> Created[Game] | Game:
    """The player's one game for the item, which they may have had already."""
    challenge = find(session, challenge_id, lock="to join")
    if not 1 <= item <= len(challenge.setups):
        items = count_of(len(challenge.setups), "item")
        raise Refusal("item_not_found", f"This challenge has {items}, numbered from 1.")
    require_player(session, player)
    if challenge.maker is None:
        queries.add(session, challenge)
    entrants.enter(session, challenge.id, player)
    if game := queries.games_of(session, challenge.id, player).get(item):
        return show_game(game)
    if not challenge.is_open_at(datetime.now(UTC)):
        raise Refusal("challenge_closed", "This challenge has closed. Its results can be read.")
    setup = challenge.setups[item - 1]
    line = best_lines.find(session, setup.ends)
    par = line.par if line else best_lines.pars(session, [setup.ends])[setup.ends]
    return games.create(session, player, setup, (par, line), challenge=challenge.id, item=item)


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


def _lock_own(session: Session, challenge_id: str, caller: str) -> ChallengeRecord:
    challenge = find(session, challenge_id, lock="to change")
    if challenge.maker != caller:
        raise Refusal("not_the_maker", "Only the player who made a challenge can change it.")
    return challenge


def _show_all(session: Session, some: Sequence[ChallengeRecord], caller: str) -> list[Challenge]:
    """With two queries, however many there are."""
    own_games = queries.game_ids(session, [each.id for each in some], caller)
    pars = best_lines.pars(session, {setup.ends for each in some for setup in each.setups})
    return [_show(each, caller, pars, own_games[each.id]) for each in some]


def _show(
    challenge: ChallengeRecord, caller: str, pars: Mapping[Ends, Par], own_games: Mapping[int, str]
) -> Challenge:
    items = [
        ChallengeItem(
            number=number,
            puzzle=setup.puzzle,
            par=show_par(pars[setup.ends]),
            game=own_games.get(number),
            **PRESENTERS[setup.puzzle].show_setup(setup.settings, setup.start, setup.goal),
        )
        for number, setup in enumerate(challenge.setups, start=1)
    ]
    closed = not challenge.is_open_at(datetime.now(UTC))
    return Challenge(
        **challenge._asdict(), closed=closed, mine=challenge.maker == caller, items=items
    )

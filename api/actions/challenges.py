"""Making, finding, changing and joining challenges."""

import re
import secrets
from collections.abc import Sequence
from datetime import UTC, datetime

from sqlmodel import Session

from api.actions import games, pars, players
from api.actions.pars import FirstPar
from api.store import best_lines, challenges, entrants
from api.store.challenges import Lock
from models import challenges as shown
from models.daily import daily_challenge
from models.problems import Refusal
from models.records import Challenge, GameRecord, Setup
from models.tables import NOBODY
from puzzles.text import count_of, quote

_ID_FORM = re.compile(r"[0-9a-f]{32}")


def create(
    session: Session, maker: str, new: shown.NewChallenge, items: Sequence[tuple[Setup, FirstPar]]
) -> Challenge:
    players.require(session, maker)
    # Always in one order, so that two who set the same cards cannot deadlock.
    for setup, (_, line) in sorted(items, key=lambda item: item[0].goal):
        if line:
            best_lines.offer(session, setup.puzzle, setup.goal, line)
    setups, now = [setup for setup, _ in items], datetime.now(UTC)
    challenge = Challenge(secrets.token_hex(16), maker, new.name, setups, new.closes_at, now)
    challenges.add(session, challenge)
    return challenge


def find(session: Session, challenge_id: str, lock: Lock = None) -> Challenge:
    """A daily one needs no row until someone joins it."""
    if _ID_FORM.fullmatch(challenge_id):
        challenge = challenges.find(session, challenge_id, lock)
    else:
        challenge = daily_challenge(challenge_id, datetime.now(UTC).date())
    if challenge is None:
        raise Refusal("challenge_not_found", f"There is no challenge '{quote(challenge_id)}'.")
    return challenge


def describe(session: Session, challenge: Challenge, caller: str) -> shown.Challenge:
    return describe_all(session, [challenge], caller)[0]


def describe_all(session: Session, some: Sequence[Challenge], caller: str) -> list[shown.Challenge]:
    """With two queries, however many there are."""
    own = challenges.game_ids(session, [each.id for each in some], caller)
    known = pars.of_stored(session, {setup for each in some for setup in each.setups})
    return [
        shown.show_challenge(each, caller, [known[setup] for setup in each.setups], own[each.id])
        for each in some
    ]


def change(
    session: Session, challenge_id: str, caller: str, changes: shown.ChallengeChange
) -> Challenge:
    """After a new closing time, `counting.recount` has work to do."""
    before = _lock_own(session, challenge_id, caller)
    after = before._replace(**changes.model_dump(exclude_unset=True))
    challenges.change(session, after.id, name=after.name, closes_at=after.closes_at)
    if after.closes_at != before.closes_at:
        challenges.change(session, after.id, recount_after="")
    return after


def remove(session: Session, challenge_id: str, caller: str) -> None:
    """Out of sight at once. `removal.erase_challenge` does the rest."""
    challenges.change(session, _lock_own(session, challenge_id, caller).id, maker=NOBODY)


def join(session: Session, challenge_id: str, item: int, player: str) -> tuple[GameRecord, bool]:
    """The player's one game for the item, and whether it is new."""
    challenge = find(session, challenge_id, lock="to join")
    if not 1 <= item <= len(challenge.setups):
        items = count_of(len(challenge.setups), "item")
        raise Refusal("item_not_found", f"This challenge has {items}, numbered from 1.")
    players.require(session, player)
    if challenge.maker is None:
        challenges.add(session, challenge)
    entrants.enter(session, challenge.id, player)
    if game := challenges.games_of(session, challenge.id, player).get(item):
        return game, False
    if not challenge.is_open_at(datetime.now(UTC)):
        raise Refusal("challenge_closed", "This challenge has closed. Its results can be read.")
    setup = challenge.setups[item - 1]
    line = best_lines.find(session, setup.puzzle, setup.goal)
    par = line.par if line else pars.of_stored(session, [setup])[setup]
    game = games.create(session, player, setup, (par, line), challenge=challenge.id, item=item)
    return game, True


def _lock_own(session: Session, challenge_id: str, caller: str) -> Challenge:
    challenge = find(session, challenge_id, lock="to change")
    if challenge.maker != caller:
        raise Refusal("not_the_maker", "Only the player who made a challenge can change it.")
    return challenge

"""The challenge that every day has, and streaks of winning it."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from itertools import groupby

from sqlmodel import Session

from stackpar_api.challenges import entrants
from stackpar_models.abacostack import daily_setup
from stackpar_models.players import Streak
from stackpar_models.records import ChallengeRecord

_PREFIX = "daily-"


def is_daily(challenge_id: str) -> bool:
    return challenge_id.startswith(_PREFIX)


def _day_of(challenge_id: str) -> date:
    return date.fromisoformat(challenge_id.removeprefix(_PREFIX))


def daily_challenge(challenge_id: str, today: date) -> ChallengeRecord | None:
    """None unless the id is `daily`, or names a day that has begun."""
    day = today if challenge_id == "daily" else None
    with suppress(ValueError):
        day = _day_of(challenge_id)
    if day is None or day > today or challenge_id not in ("daily", f"{_PREFIX}{day}"):
        return None
    setup = daily_setup(day)
    begins = datetime.combine(day, time(), UTC)
    closes = begins + timedelta(days=1)
    return ChallengeRecord(
        f"{_PREFIX}{day}", None, f"Daily challenge {day}", [setup], closes, begins
    )


def streak(session: Session, player: str) -> Streak:
    days_won = map(_day_of, entrants.challenges_won(session, player, _PREFIX))
    return streak_of(days_won, datetime.now(UTC).date())


def streak_of(days_won: Iterable[date], today: date) -> Streak:
    days = sorted(day.toordinal() for day in days_won)
    # Along a run of days, a day's number and its place in the list rise together.
    runs = [list(run) for _, run in groupby(enumerate(days), lambda each: each[1] - each[0])]
    is_alive = bool(days) and days[-1] >= today.toordinal() - 1
    return Streak(current=len(runs[-1]) if is_alive else 0, longest=max(map(len, runs), default=0))

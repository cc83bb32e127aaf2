"""Dealing and rating cards."""

import secrets
from datetime import UTC, date, datetime

from api.database.sessions import Database
from api.games.pars import first_par
from api.solver.jobs import RunSearch
from models.abacostack import NewAbacoStackGame
from models.cards import DailyCardQuery, RandomCardQuery, RatedCard, show_card
from models.common import show_par
from models.records import Ends, Setup
from puzzles.abacostack import rules
from puzzles.abacostack.dealing import Deal, daily_seed, deal
from puzzles.abacostack.puzzle import ABACOSTACK


def deal_at_random(query: RandomCardQuery) -> rules.Board:
    return Deal(query.size, query.difficulty, query.seed, query.par).card(secrets.token_hex())


def deal_for_day(query: DailyCardQuery) -> rules.Board:
    return deal(query.size, query.difficulty, daily_seed(query.day or datetime.now(UTC).date()))


def daily_setup(day: date) -> Setup:
    """A game on that day's card, of the default size."""
    return NewAbacoStackGame(puzzle="abacostack", seed=daily_seed(day)).setup("")


async def rate(card: rules.Board, database: Database, search: RunSearch) -> RatedCard:
    start, shown = rules.start_board(card.size), dict(show_card(card))
    if not rules.is_reachable(start, card):
        return RatedCard(**shown, solvable=False, par=None)
    ends = Ends(ABACOSTACK.name, ABACOSTACK.encode(start), ABACOSTACK.encode(card))
    par, _ = await first_par(ends, database, search)
    return RatedCard(**shown, solvable=True, par=show_par(par))

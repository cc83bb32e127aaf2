"""AbacoStack's cards, without a game."""

import secrets
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from typing import Annotated

from fastapi import Depends, Path, Query, Response

from api.actions.pars import first_par
from api.http.dependencies import DatabaseDep, SearchDep
from api.http.openapi import make_router, problems
from models.cards import DailyCardQuery, RandomCardQuery, RatedCard, show_rated_card
from puzzles.abacostack import rules
from puzzles.abacostack.card_forms import read_card
from puzzles.abacostack.dealing import daily_seed
from puzzles.abacostack.puzzle import ABACOSTACK

router = make_router("cards")

_CODE = Path(description="The card.", openapi_examples={"A hard card": {"value": "ABC-ACB-CAB"}})


_Rate = Callable[[rules.Board], Awaitable[RatedCard]]


async def _rater(database: DatabaseDep, search: SearchDep) -> _Rate:
    async def rate(card: rules.Board) -> RatedCard:
        start = rules.start_board(card.size)
        if not rules.is_reachable(start, card):
            return show_rated_card(card, par=None)
        ends = ABACOSTACK.encode(start), ABACOSTACK.encode(card)
        par, _ = await first_par(ABACOSTACK.name, *ends, database, search)
        return show_rated_card(card, par)

    return rate


_RateDep = Annotated[_Rate, Depends(_rater)]


@router.get("/cards/random", responses=problems("solver_busy"))
async def random_card(
    query: Annotated[RandomCardQuery, Query()], rate: _RateDep, response: Response
) -> RatedCard:
    """Deal a card that can be solved, as a new game with these settings would."""
    if query.seed is None:
        response.headers["Cache-Control"] = "no-store"
    seed = secrets.token_hex() if query.seed is None else query.seed
    return await rate(query.deal(seed, query.par))


@router.get("/cards/daily", responses=problems("solver_busy"))
async def daily_card(query: Annotated[DailyCardQuery, Query()], rate: _RateDep) -> RatedCard:
    """The card of the day, the same for everyone."""
    return await rate(query.deal(daily_seed(query.day or datetime.now(UTC).date())))


@router.get("/cards/{code}", responses=problems("invalid_card", "solver_busy"))
async def rate_card(code: Annotated[str, _CODE], rate: _RateDep) -> RatedCard:
    """Tell whether a card can be solved, and in how few moves."""
    return await rate(read_card(code))

"""Asking for a card, or about one."""

from typing import Annotated

from fastapi import Path, Query, Response

from api.cards import actions
from api.http.dependencies import DatabaseDep, SearchDep
from api.http.openapi import make_router, problems
from models.cards import DailyCardQuery, RandomCardQuery, RatedCard
from puzzles.abacostack.card_forms import read_card

router = make_router("cards")

_CODE = Path(description="The card.", openapi_examples={"A hard card": {"value": "ABC-ACB-CAB"}})


@router.get("/cards/random", responses=problems("solver_busy"))
async def random_card(
    query: Annotated[RandomCardQuery, Query()],
    database: DatabaseDep,
    search: SearchDep,
    response: Response,
) -> RatedCard:
    """Deal a card that can be solved, as a new game with these settings would."""
    if query.seed is None:
        response.headers["Cache-Control"] = "no-store"
    return await actions.rate(actions.deal_at_random(query), database, search)


@router.get("/cards/daily", responses=problems("solver_busy"))
async def daily_card(
    query: Annotated[DailyCardQuery, Query()], database: DatabaseDep, search: SearchDep
) -> RatedCard:
    """The card of the day, the same for everyone."""
    return await actions.rate(actions.deal_for_day(query), database, search)


@router.get("/cards/{code}", responses=problems("invalid_card", "solver_busy"))
async def rate_card(
    code: Annotated[str, _CODE], database: DatabaseDep, search: SearchDep
) -> RatedCard:
    """Tell whether a card can be solved, and in how few moves."""
    return await actions.rate(read_card(code), database, search)

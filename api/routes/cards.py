"""AbacoStack's cards, without a game."""

import secrets
from datetime import UTC, datetime
from typing import Annotated

from fastapi import Path, Query, Response

from api.actions.games import first_par
from api.http.dependencies import SearchDep
from api.http.openapi import make_router, problems
from api.solver.queries import Search
from models.cards import DailyCardQuery, RandomCardQuery, RatedCard, show_rated_card
from puzzles.abacostack import rules
from puzzles.abacostack.card_forms import read_card
from puzzles.abacostack.dealing import daily_seed
from puzzles.abacostack.puzzle import ABACOSTACK

router = make_router("cards")

_CODE = Path(description="The card.", openapi_examples={"A hard card": {"value": "ABC-ACB-CAB"}})


@router.get("/cards/random", responses=problems("solver_busy"))
async def random_card(
    query: Annotated[RandomCardQuery, Query()], search: SearchDep, response: Response
) -> RatedCard:
    """Deal a card that can be solved, as a new game with these settings would."""
    if query.seed is None:
        response.headers["Cache-Control"] = "no-store"
    return await _rate(
        query.deal(secrets.token_hex() if query.seed is None else query.seed), search
    )


@router.get("/cards/daily", responses=problems("solver_busy"))
async def daily_card(query: Annotated[DailyCardQuery, Query()], search: SearchDep) -> RatedCard:
    """The card of the day, the same for everyone."""
    return await _rate(query.deal(daily_seed(query.day or datetime.now(UTC).date())), search)


@router.get("/cards/{code}", responses=problems("invalid_card", "solver_busy"))
async def rate_card(code: Annotated[str, _CODE], search: SearchDep) -> RatedCard:
    """Tell whether a card can be solved, and in how few moves."""
    return await _rate(read_card(code), search)


async def _rate(card: rules.Board, search: Search) -> RatedCard:
    start = rules.start_board(card.size)
    if not rules.is_reachable(start, card):
        return show_rated_card(card, par=None)
    ends = ABACOSTACK.encode(start), ABACOSTACK.encode(card)
    par, _ = await first_par(ABACOSTACK.name, *ends, search)
    return show_rated_card(card, par)

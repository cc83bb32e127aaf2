"""AbacoStack's cards, dealt and rated without a game."""

import secrets
from datetime import UTC, datetime
from typing import Annotated

from fastapi import Path, Query, Response

from stackpar_api.database.sessions import Database
from stackpar_api.games.pars import first_par
from stackpar_api.http.dependencies import DatabaseDep, SearchDep
from stackpar_api.http.openapi import make_router, problems
from stackpar_api.solver.jobs import RunSearch
from stackpar_models.cards import DailyCardQuery, RandomCardQuery, RatedCard, show_card
from stackpar_models.common import show_par
from stackpar_models.records import Ends
from stackpar_puzzles.abacostack import rules
from stackpar_puzzles.abacostack.card_forms import read_card
from stackpar_puzzles.abacostack.dealing import Deal, daily_seed, deal
from stackpar_puzzles.abacostack.puzzle import ABACOSTACK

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
    asked = Deal(query.size, query.difficulty, query.seed, query.par)
    return await _rate(asked.card(secrets.token_hex()), database, search)


@router.get("/cards/daily", responses=problems("solver_busy"))
async def daily_card(
    query: Annotated[DailyCardQuery, Query()], database: DatabaseDep, search: SearchDep
) -> RatedCard:
    """The card of the day, the same for everyone."""
    seed = daily_seed(query.day or datetime.now(UTC).date())
    return await _rate(deal(query.size, query.difficulty, seed), database, search)


@router.get("/cards/{code}", responses=problems("invalid_card", "solver_busy"))
async def rate_card(
    code: Annotated[str, _CODE], database: DatabaseDep, search: SearchDep
) -> RatedCard:
    """Tell whether a card can be solved, and in how few moves."""
    return await _rate(read_card(code), database, search)


async def _rate(card: rules.Board, database: Database, search: RunSearch) -> RatedCard:
    start, shown = rules.start_board(card.size), dict(show_card(card))
    if not rules.is_reachable(start, card):
        return RatedCard(**shown, solvable=False, par=None)
    par, _ = await first_par(Ends.of(ABACOSTACK.name, start, card), database, search)
    return RatedCard(**shown, solvable=True, par=show_par(par))

"""AbacoStack's cards, without a game."""

import re
import secrets
from datetime import UTC, date, datetime
from typing import Annotated

from fastapi import Path, Query
from pydantic import BeforeValidator

from api.actions.games import first_par
from api.http.access import PlayRoute, make_router
from api.http.call import Call
from api.http.openapi import problems
from models.base import AnyCase, PlainText, invalid
from models.cards import MAX_SEED_LENGTH, Depth, RatedCard, Stacks, show_rated_card
from puzzles.abacostack import rules
from puzzles.abacostack.card_forms import read_card
from puzzles.abacostack.dealing import daily_seed, deal
from puzzles.abacostack.difficulty import Difficulty
from puzzles.abacostack.puzzle import ABACOSTACK

router = make_router("cards", PlayRoute)


def _iso_date(text: str) -> str:
    """Pydantic alone would also take a number, as seconds since 1970."""
    if not re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        raise invalid("Must be a date like 2026-12-31.")
    return text


StacksQuery = Annotated[Stacks, Query(description="The number of stacks.")]
DepthQuery = Annotated[Depth, Query(description="The beads that a stack holds.")]
DifficultyQuery = Annotated[Difficulty | None, AnyCase, Query(description="By default any.")]
SeedQuery = Annotated[
    str | None,
    Query(max_length=MAX_SEED_LENGTH, description="The same seed always deals the same card."),
    PlainText,
]
DateQuery = Annotated[
    date | None,
    BeforeValidator(_iso_date),
    Query(alias="date", description="By default today, in UTC."),
]


@router.get("/cards/random", openapi_extra=problems("solver_busy"))
async def random_card(
    call: Call,
    stacks: StacksQuery = rules.DEFAULT_SIZE.stacks,
    depth: DepthQuery = rules.DEFAULT_SIZE.depth,
    difficulty: DifficultyQuery = None,
    seed: SeedQuery = None,
) -> RatedCard:
    """Deal a card that can be solved, as a new game with these settings would."""
    seed = secrets.token_hex() if seed is None else seed
    return await _rate(call, deal(rules.Size(stacks, depth), difficulty, seed))


@router.get("/cards/daily", openapi_extra=problems("solver_busy"))
async def daily_card(
    call: Call,
    stacks: StacksQuery = rules.DEFAULT_SIZE.stacks,
    depth: DepthQuery = rules.DEFAULT_SIZE.depth,
    difficulty: DifficultyQuery = None,
    day: DateQuery = None,
) -> RatedCard:
    """The card of the day, the same for everyone."""
    seed = daily_seed(day or datetime.now(UTC).date())
    return await _rate(call, deal(rules.Size(stacks, depth), difficulty, seed))


@router.get("/cards/{code}", openapi_extra=problems("invalid_card", "solver_busy"))
async def rate_card(
    code: Annotated[
        str,
        Path(description="The card.", openapi_examples={"A hard card": {"value": "ABC-ACB-CAB"}}),
    ],
    call: Call,
) -> RatedCard:
    """Tell whether a card can be solved, and in how few moves."""
    return await _rate(call, read_card(code))


async def _rate(call: Call, card: rules.Board) -> RatedCard:
    start = rules.start_board(card.size)
    if not rules.is_reachable(start, card):
        return show_rated_card(card, par=None)

    async def rate() -> RatedCard:
        ends = ABACOSTACK.encode(start), ABACOSTACK.encode(card)
        par, _ = first_par(ABACOSTACK.name, *ends, call.searches)
        return show_rated_card(card, par)

    return await call.attempting(rate)

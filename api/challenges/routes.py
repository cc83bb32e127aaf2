"""Making, changing and joining challenges."""

from typing import Annotated, Any

from fastapi import Path, Query

from api.challenges import actions, codes, counting, dealing, removal
from api.challenges.showing import Viewer
from api.games.pars import first_par
from api.games.routes import NEW_GAME_PROBLEMS
from api.http.access import CallerDep, PlayerDep
from api.http.bodies import NoFields
from api.http.dependencies import DatabaseDep, PageUrl, SearchDep, ServicesDep
from api.http.openapi import examples, headers, make_router, problems
from api.http.writes import WriteDep
from models.challenges import (
    Challenge,
    ChallengeChange,
    ChallengePage,
    ChallengeQuery,
    NewChallenge,
)
from models.games import Game
from models.problems import Refusal

router = make_router("challenges")

ChallengeId = Annotated[
    str,
    Path(
        alias="id",
        description="A challenge's `id`; or `daily` for today's, or `daily-2026-12-01`.",
        openapi_examples={"Today's": {"value": "daily"}},
    ),
]
_IdOrCode = Annotated[
    str,
    Path(
        alias="id",
        description="A challenge's `id`, or the `code` of one that is open; or `daily` for "
        "today's, or `daily-2026-12-01`.",
        openapi_examples={"Today's": {"value": "daily"}},
    ),
]
OwnId = Annotated[str, Path(alias="id", description="The `id` of a challenge that you made.")]
_Item = Annotated[
    int, Path(description="The item, from 1.", openapi_examples={"The first": {"value": 1}})
]
_NEW: dict[str, dict[str, Any]] = {
    "A lesson": {
        "name": "Week one",
        "puzzles": [
            {"puzzle": "hanoi", "blocks": 3},
            {"puzzle": "abacostack", "card": "BAA-ABB-CCC"},
            {"puzzle": "abacostack", "par": 20, "seed": "week one"},
        ],
    },
    "With a closing time": {
        "name": "Homework",
        "puzzles": [{"puzzle": "abacostack", "difficulty": "easy"}],
        "closes_at": "2099-12-31T17:00:00Z",
    },
}
_CHANGES: dict[str, dict[str, Any]] = {
    "A new name": {"name": "Week two"},
    "A closing time": {"closes_at": "2099-12-31T17:00:00Z"},
    "No closing time": {"closes_at": None},
    "Close it now": {"closed": True},
}
_FOR_ITS_MAKER = problems("challenge_not_found", "not_the_maker")


@router.post(
    "/challenges",
    status_code=201,
    responses={201: headers("Idempotency-Replayed", "Location")} | NEW_GAME_PROBLEMS,
)
async def create_challenge(
    body: Annotated[NewChallenge, examples(_NEW)],
    caller: PlayerDep,
    write: WriteDep,
    database: DatabaseDep,
    search: SearchDep,
    page_url: PageUrl,
) -> Challenge:
    """Set the same puzzles for everyone to whom you give the challenge's `url` or `code`."""
    setups = dealing.deal_items(body.puzzles)
    await write.recall()
    items = [(setup, await first_par(setup.ends, database, search)) for setup in setups]
    return await write.commit(actions.create, Viewer(caller.owner, page_url), body, items)


@router.get("/challenges")
async def list_challenges(
    query: Annotated[ChallengeQuery, Query()],
    caller: CallerDep,
    database: DatabaseDep,
    page_url: PageUrl,
) -> ChallengePage:
    """Those that you made or joined, newest first."""
    return await database.read(actions.list_page, Viewer(caller.owner, page_url), query, bulk=True)


@router.get("/challenges/{id}", responses=problems("challenge_not_found"))
async def get_challenge(
    challenge_id: _IdOrCode, caller: CallerDep, services: ServicesDep, page_url: PageUrl
) -> Challenge:
    """A challenge with its items. After 60 wrong codes in a minute, an address gets 429 for any."""
    viewer = Viewer(caller.owner, page_url)
    if (code := codes.read_code(challenge_id)) is None:
        return await services.database.read(actions.describe, challenge_id, viewer)
    found = await services.database.read(actions.describe_by_code, code, viewer)
    # Only now, so that guesses which are sent together cannot all slip in under the limit.
    services.rate_limits.count_code(caller.address, is_wrong=found is None)
    if found is None:
        raise Refusal("challenge_not_found", "No open challenge has this code.")
    return found


@router.patch("/challenges/{id}", responses=_FOR_ITS_MAKER)
async def change_challenge(
    challenge_id: OwnId,
    body: Annotated[ChallengeChange, examples(_CHANGES)],
    caller: PlayerDep,
    services: ServicesDep,
    page_url: PageUrl,
) -> Challenge:
    """Rename your challenge, close it, or move its closing time."""
    viewer = Viewer(caller.owner, page_url)
    shown = await services.database.write(actions.change, challenge_id, viewer, body)
    await services.sweeper.finish(lambda session: counting.recount(session, challenge_id))
    return shown


@router.delete("/challenges/{id}", status_code=204, responses=_FOR_ITS_MAKER)
async def delete_challenge(challenge_id: OwnId, caller: PlayerDep, services: ServicesDep) -> None:
    """Remove your challenge and its results for good. Its games stay, as ordinary ones."""
    await services.database.write(actions.remove, challenge_id, caller.owner)
    await services.sweeper.finish(lambda session: removal.erase(session, challenge_id))


@router.post(
    "/challenges/{id}/items/{number}/game",
    status_code=201,
    responses={
        200: {"model": Game, "description": "You had it already.", **headers("ETag")},
        201: headers("Idempotency-Replayed", "ETag", "Location"),
    }
    | problems(
        "idempotency_key_reused", "challenge_not_found", "item_not_found", "challenge_closed"
    ),
)
async def join_challenge(
    challenge_id: ChallengeId, number: _Item, caller: PlayerDep, write: WriteDep, _: NoFields
) -> Game:
    """Your one game for an item. The maker sees your name, and all with the id see your results."""
    return await write.commit(actions.join, challenge_id, number, caller.owner)

"""Making, finding, reading and removing games."""

import secrets
from typing import Annotated

from fastapi import Query, Request, Response
from fastapi.responses import PlainTextResponse

from stackpar_api.database.sessions import BULK_THRESHOLD
from stackpar_api.games import actions, listing, pars, queries, views
from stackpar_api.games.dependencies import GameToRead, GameToWrite, game_read, game_write
from stackpar_api.http.access import CallerDep, require_right_to_list
from stackpar_api.http.bodies import NoFields
from stackpar_api.http.dependencies import DatabaseDep, SearchDep, ServicesDep
from stackpar_api.http.openapi import examples, headers, make_router, problems
from stackpar_api.http.writes import WriteDep
from stackpar_models.games import PRESENTERS, Game, GamePage, GameQuery, NewGame, show_game
from stackpar_models.moves import AttemptPage, AttemptQuery, MovePage, MoveQuery

router, history_router = make_router("games"), make_router("history")

NEW_GAME_PROBLEMS = problems(
    "invalid_card", "invalid_board", "goal_impossible", "already_solved", "solver_busy"
)
_NEW_GAMES = {
    "A short first game": {"puzzle": "abacostack", "card": "BAA-ABB-CCC"},
    "A random card": {"puzzle": "abacostack", "stacks": 4, "depth": 3, "difficulty": "easy"},
    "A seeded card": {"puzzle": "abacostack", "seed": "lunch break"},
    "A card of par 20": {"puzzle": "abacostack", "par": 20},
    "Hanoi": {"puzzle": "hanoi", "blocks": 3},
    "Hanoi from any board": {"puzzle": "hanoi", "start": [[2, 3], [], [1]], "target_peg": 1},
}


@router.post(
    "/games",
    status_code=201,
    responses={201: headers("Idempotency-Replayed", "ETag", "Location")} | NEW_GAME_PROBLEMS,
)
async def create_game(
    body: Annotated[NewGame, examples(_NEW_GAMES)],
    caller: CallerDep,
    write: WriteDep,
    database: DatabaseDep,
    search: SearchDep,
) -> Game:
    """Start a game. Only `puzzle` is required."""
    setup = body.setup(secrets.token_hex())
    await write.recall()
    par = await pars.first_par(setup.ends, database, search)
    return await write.commit(actions.create, caller.owner, setup, par)


@router.get("/games", responses=problems("unauthorized", "invalid_card"))
async def list_games(
    query: Annotated[GameQuery, Query()], caller: CallerDep, database: DatabaseDep, request: Request
) -> GamePage:
    """Your games, newest first. By default, the guest's are listed only on the server's machine."""
    require_right_to_list(request, caller)
    bulk = query.limit > BULK_THRESHOLD
    return await database.read(listing.list_page, caller.owner, query, bulk=bulk)


@router.get("/games/{id}", responses=game_read())
async def get_game(own_game: GameToRead) -> Game:
    """A game as it stands."""
    return await own_game.show(lambda _, game: show_game(game))


@router.delete(
    "/games/{id}", status_code=204, response_class=Response, responses=game_write(status=204)
)
async def delete_game(own_game: GameToWrite, services: ServicesDep) -> None:
    """Remove a game and its history for good."""
    await own_game.write(queries.remove)
    services.sweeper.wake()


@router.post("/games/{id}/next", status_code=201, responses=game_write("solver_busy", status=201))
async def next_game(
    own_game: GameToWrite, database: DatabaseDep, search: SearchDep, _: NoFields
) -> Game:
    """Start a game with the same settings and, where there is one, another card.

    A seed leads to a next seed, so friends who began alike stay alike. This game stays as it is.
    """
    game = await own_game.read(lambda _, game: game)
    setup = PRESENTERS[game.puzzle].next_setup(game, secrets.token_hex())
    par = await pars.first_par(setup.ends, database, search)
    return await own_game.write(lambda session, _: actions.create(session, game.owner, setup, par))


@router.get("/games/{id}/board.txt", response_class=PlainTextResponse, responses=game_read())
async def draw_text(own_game: GameToRead) -> str:
    """The board, its goal and the move count, as text."""
    return await views.text(own_game)


@router.get("/games/{id}/board.svg", response_class=Response, responses=game_read() | views.PICTURE)
async def draw_svg(own_game: GameToRead, accept: views.Accept = views.SVG) -> Response:
    """The board, its goal and the move count, as a picture."""
    return await views.picture(own_game, accept)


@history_router.get("/games/{id}/moves", responses=game_read("attempt_not_found"))
async def list_moves(query: Annotated[MoveQuery, Query()], own_game: GameToRead) -> MovePage:
    """An attempt's moves, oldest first."""
    return await views.moves(own_game, query)


@history_router.get("/games/{id}/attempts", responses=game_read())
async def list_attempts(
    query: Annotated[AttemptQuery, Query()], own_game: GameToRead
) -> AttemptPage:
    """A game's attempts, oldest first, ending with the current one."""
    return await views.attempts(own_game, query)

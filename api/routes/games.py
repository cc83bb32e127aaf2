"""Making, finding, drawing and removing games."""

import secrets
from typing import Annotated

from fastapi import Query, Response
from fastapi.responses import PlainTextResponse
from sqlmodel import Session

from api.actions import counting, games, pars
from api.actions.retries import Reply, created_reply, game_reply
from api.database.sessions import FEW
from api.http.access import CallerDep
from api.http.bodies import NoFields
from api.http.dependencies import DatabaseDep, SearchDep, ServicesDep
from api.http.openapi import game_read, game_write, headers, make_router, problems
from api.http.own_game import GameToRead, GameToWrite
from api.http.writes import WriteDep
from api.routes import views
from api.routes.examples import examples
from api.store import games as stored_games
from api.store import removal
from models.games import PRESENTERS, Game, GamePage, GameQuery, NewGame, show_game
from models.records import GameRecord

router = make_router("games")

NEW_GAME_PROBLEMS = problems(
    "invalid_card",
    "invalid_board",
    "goal_impossible",
    "already_solved",
    "idempotency_key_reused",
    "solver_busy",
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
    response_model=Game,
    responses={201: headers("Idempotency-Replayed", "ETag", "Location")} | NEW_GAME_PROBLEMS,
)
async def create_game(
    body: Annotated[NewGame, examples(_NEW_GAMES)],
    caller: CallerDep,
    write: WriteDep,
    database: DatabaseDep,
    search: SearchDep,
) -> Response:
    """Start a game. Only `puzzle` is required."""
    setup = body.setup(secrets.token_hex())
    await write.recall()
    par = await pars.of_setup(setup, database, search)
    return await write.commit(
        lambda session: created_reply(games.create(session, caller.owner, setup, par))
    )


@router.get("/games")
async def list_games(
    query: Annotated[GameQuery, Query()], caller: CallerDep, database: DatabaseDep
) -> GamePage:
    """Your games, newest first."""

    def page(session: Session) -> GamePage:
        filters = query.model_dump(include={"puzzle", "status"})
        found = stored_games.newest(
            session, caller.owner, query.last_seen, query.to_fetch, **filters
        )
        found, next_cursor = query.cut(found, lambda game: game.number)
        return GamePage(items=[show_game(game) for game in found], next_cursor=next_cursor)

    return await database.read(page, bulk=query.limit > FEW)


@router.get("/games/{id}", response_model=Game, responses=game_read())
async def get_game(own_game: GameToRead) -> Response:
    """A game as it stands."""
    return await own_game.show(lambda _, game: game_reply(game))


@router.delete("/games/{id}", status_code=204, responses=game_write(status=204))
async def delete_game(own_game: GameToWrite, services: ServicesDep) -> Response:
    """Remove a game and its history for good."""

    def remove(session: Session, game: GameRecord) -> Reply:
        counting.withdraw(session, game)
        removal.remove_game(session, game)
        return Reply(204)

    response = await own_game.write(remove)
    services.sweeper.wake()
    return response


@router.post(
    "/games/{id}/next",
    status_code=201,
    response_model=Game,
    responses=game_write("solver_busy", status=201),
)
async def next_game(
    own_game: GameToWrite, database: DatabaseDep, search: SearchDep, _: NoFields
) -> Response:
    """Start a game with the same settings and, where there is one, another card.

    A seed leads to a next seed, so friends who began alike stay alike. This game stays as it is.
    """
    game = await own_game.read(lambda _, game: game)
    setup = PRESENTERS[game.puzzle].next_setup(game, secrets.token_hex())
    par = await pars.of_setup(setup, database, search)
    return await own_game.write(
        lambda session, game: created_reply(games.create(session, game.owner, setup, par))
    )


@router.get("/games/{id}/board.txt", response_class=PlainTextResponse, responses=game_read())
async def draw_text(own_game: GameToRead) -> Response:
    """The board, its goal and the move count, as text."""
    return await views.text(own_game)


@router.get("/games/{id}/board.svg", response_class=Response, responses=game_read() | views.PICTURE)
async def draw_svg(own_game: GameToRead, accept: views.Accept = views.SVG) -> Response:
    """The board, its goal and the move count, as a picture."""
    return await views.picture(own_game, accept)

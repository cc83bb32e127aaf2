"""Taking turns."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Annotated

from fastapi import FastAPI

from stackpar_api.database.sessions import BULK_THRESHOLD
from stackpar_api.games import turns
from stackpar_api.games.dependencies import GameToWrite, game_write
from stackpar_api.games.group_commit import GroupCommit
from stackpar_api.http.bodies import NoFields
from stackpar_api.http.openapi import examples, make_router
from stackpar_models.games import Game
from stackpar_models.moves import (
    MoveRequest,
    SequenceRequest,
    SequenceResult,
    UndoRequest,
    UndoResult,
)


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[dict[str, GroupCommit]]:
    yield {"group_commit": GroupCommit(app.state.services.database)}


router = make_router("play", lifespan=_lifespan)

# In the order of the routes, the examples make one game, which the last three moves then win.
_MOVES = {"AbacoStack: lift a bead": {"move": "1u"}, "Hanoi": {"move": "0>2"}}
_SEQUENCES = {
    "Five more moves, of which the last is one to undo": {"moves": "1l 2u 2l 1d 3u"},
    "The last three moves": {"moves": ["0r", "1r", "2d"]},
    "Hanoi: three more moves, with boards": {"moves": "0>1 2>1 0>2", "boards": True},
}
_ONE_MOVE = UndoRequest()


@router.post(
    "/games/{id}/moves", responses=game_write("game_over", "malformed_move", "illegal_move")
)
async def play_move(body: Annotated[MoveRequest, examples(_MOVES)], own_game: GameToWrite) -> Game:
    """Play one move. An illegal one changes nothing and is not counted.

    In AbacoStack, a move is a position and **u**p, **d**own, **l**eft or **r**ight.
    """
    return await own_game.play(turns.AskedTurn([body.move], 1, body.first_peg), turns.show_move)


@router.post("/games/{id}/sequence", responses=game_write("game_over"))
async def play_sequence(
    body: Annotated[SequenceRequest, examples(_SEQUENCES)], own_game: GameToWrite
) -> SequenceResult:
    """Play moves in order, up to the first that is illegal or unreadable.

    The answer is 200 even then, and the moves before it stay. The win is judged once, at the end.
    """
    asked = turns.AskedTurn(body.moves, body.max_moves, body.first_peg)
    return await own_game.play(asked, partial(turns.show_sequence, with_boards=body.boards))


@router.post("/games/{id}/undo", responses=game_write("game_over", "nothing_to_undo"))
async def undo(
    own_game: GameToWrite,
    body: Annotated[UndoRequest, examples({"One move": {"count": 1}})] = _ONE_MOVE,
) -> UndoResult:
    """Take back the last moves. This is a turn too: if it ends on the goal, it wins."""
    return await own_game.write(turns.undo, body.count, bulk=body.count > BULK_THRESHOLD)


@router.post("/games/{id}/quit", name="quit", responses=game_write("game_over"))
async def give_up(own_game: GameToWrite, _: NoFields) -> Game:
    """Give up this attempt. The game stays, and can be reset."""
    return await own_game.write(turns.give_up)


@router.post("/games/{id}/reset", responses=game_write())
async def reset(own_game: GameToWrite, _: NoFields) -> Game:
    """Begin the next attempt at the same goal, whatever the game's status."""
    return await own_game.write(turns.reset)

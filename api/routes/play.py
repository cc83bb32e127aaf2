"""Taking turns."""

from typing import Annotated, Any

from fastapi import Response
from sqlmodel import Session

from api.actions import turns
from api.actions.retries import Reply, game_reply, reply
from api.database.sessions import FEW
from api.http.bodies import NoFields
from api.http.openapi import game_write, make_router
from api.http.own_game import GameToWrite
from api.routes.examples import examples
from models.games import Game, show_game
from models.moves import (
    MoveRequest,
    SequenceRequest,
    SequenceResult,
    UndoRequest,
    UndoResult,
    show_turn,
)
from models.records import GameRecord
from puzzles.turn import Turn

router = make_router("play")

_MOVES = {"AbacoStack": {"move": "1u"}, "Hanoi": {"move": "0>2"}}
_SEQUENCES = {
    "First five moves": {"moves": "1u 1l 2u 2l 1d"},
    "Last three moves": {"moves": ["0r", "1r", "2d"]},
    "Hanoi, with boards": {"moves": "0>2 0>1 2>1 0>2 1>0 1>2 0>2", "boards": True},
}
_ONE_MOVE = UndoRequest()


@router.post(
    "/games/{id}/moves",
    response_model=Game,
    responses=game_write("game_over", "malformed_move", "illegal_move"),
)
async def play_move(
    body: Annotated[MoveRequest, examples(_MOVES)], own_game: GameToWrite
) -> Response:
    """Play one move. An illegal one changes nothing and is not counted."""

    def answer(game: GameRecord, turn: Turn[Any]) -> Reply:
        if turn.rejected:
            raise turn.rejected.error
        return game_reply(game)

    return await own_game.play(turns.Asked([body.move], 1), answer)


@router.post(
    "/games/{id}/sequence", response_model=SequenceResult, responses=game_write("game_over")
)
async def play_sequence(
    body: Annotated[SequenceRequest, examples(_SEQUENCES)], own_game: GameToWrite
) -> Response:
    """Play moves in order, up to the first that is illegal or unreadable.

    The answer is 200 even then, and the moves before it stay. The win is judged once, at the end.
    """
    return await own_game.play(
        turns.Asked(body.moves, body.max_moves, body.first_peg),
        lambda game, turn: reply(show_turn(game, turn, body.boards), game),
    )


@router.post(
    "/games/{id}/undo",
    response_model=UndoResult,
    responses=game_write("game_over", "nothing_to_undo"),
)
async def undo(
    own_game: GameToWrite,
    body: Annotated[UndoRequest, examples({"One move": {"count": 1}})] = _ONE_MOVE,
) -> Response:
    """Take back the last moves. This is a turn too: if it ends on the goal, it wins."""

    def take_back(session: Session, game: GameRecord) -> Reply:
        game, undone = turns.undo(session, game, body.count)
        return reply(UndoResult(game=show_game(game), undone=undone), game)

    return await own_game.write(take_back, bulk=body.count > FEW)


@router.post("/games/{id}/reset", response_model=Game, responses=game_write())
async def reset(own_game: GameToWrite, _: NoFields) -> Response:
    """Begin the next attempt at the same goal, whatever the game's status."""
    return await own_game.write(lambda session, game: game_reply(turns.reset(session, game)))


@router.post(
    "/games/{id}/quit", name="quit", response_model=Game, responses=game_write("game_over")
)
async def give_up(own_game: GameToWrite, _: NoFields) -> Response:
    """Give up this attempt. The game stays, and can be reset."""
    return await own_game.write(lambda session, game: game_reply(turns.give_up(session, game)))

"""Taking turns."""

from typing import Annotated

from fastapi import Response

from api.actions import turns
from api.database.transaction import Transaction
from api.http.access import PlayRoute, make_router
from api.http.call import Call
from api.http.openapi import write_problems
from api.http.replies import Reply, game_reply, reply
from api.routes.parameters import GameId, examples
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

router = make_router("play", PlayRoute)

_MOVES = {"AbacoStack": {"move": "1u"}, "Hanoi": {"move": "0>2"}}
_SEQUENCES = {
    "First five moves": {"moves": "1u 1l 2u 2l 1d"},
    "Last three moves": {"moves": ["0r", "1r", "2d"]},
    "Hanoi, with boards": {"moves": "0>2 0>1 2>1 0>2 1>0 1>2 0>2", "boards": True},
}


@router.post(
    "/games/{id}/moves",
    response_model=Game,
    openapi_extra=write_problems("game_over", "malformed_move", "illegal_move"),
)
async def play_move(
    game_id: GameId, body: Annotated[MoveRequest, examples(_MOVES)], call: Call
) -> Response:
    """Play one move. An illegal one changes nothing and is not counted."""
    return await call.write_game(
        game_id, lambda tx, game: game_reply(turns.play_move(tx, game, body.move))
    )


@router.post(
    "/games/{id}/sequence", response_model=SequenceResult, openapi_extra=write_problems("game_over")
)
async def play_sequence(
    game_id: GameId, body: Annotated[SequenceRequest, examples(_SEQUENCES)], call: Call
) -> Response:
    """Play moves in order, up to the first that is illegal or unreadable.

    The answer is 200 even then, and the moves before it stay. The win is judged once, at the end.
    """

    def play(tx: Transaction, game: GameRecord) -> Reply:
        game, turn = turns.play_sequence(tx, game, body.moves, body.max_moves)
        return reply(show_turn(game, turn, body.boards), game)

    return await call.write_game(game_id, play)


@router.post(
    "/games/{id}/undo",
    response_model=UndoResult,
    openapi_extra=write_problems("game_over", "nothing_to_undo"),
)
async def undo(
    game_id: GameId,
    call: Call,
    body: Annotated[UndoRequest | None, examples({"One move": {"count": 1}})] = None,
) -> Response:
    """Take back the last moves. This is a turn too: if it ends on the goal, it wins."""

    def take_back(tx: Transaction, game: GameRecord) -> Reply:
        game, undone = turns.undo(tx, game, (body or UndoRequest()).count)
        return reply(UndoResult(game=show_game(game), undone=undone), game)

    return await call.write_game(game_id, take_back)


@router.post("/games/{id}/reset", response_model=Game, openapi_extra=write_problems())
async def reset(game_id: GameId, call: Call) -> Response:
    """Begin the next attempt at the same goal, whatever the game's status."""
    return await call.write_game(game_id, lambda tx, game: game_reply(turns.reset(tx, game)))


@router.post(
    "/games/{id}/quit", name="quit", response_model=Game, openapi_extra=write_problems("game_over")
)
async def give_up(game_id: GameId, call: Call) -> Response:
    """Give up this attempt. The game stays, and can be reset."""
    return await call.write_game(game_id, lambda tx, game: game_reply(turns.give_up(tx, game)))

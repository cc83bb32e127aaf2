"""The yardstick: one move, written as the SQLModel tutorial would.

It has Stackpar's tables, rules, answer and database settings, and none of its guards or locks.
"""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Annotated

from fastapi import Depends, FastAPI, HTTPException
from sqlmodel import Session, create_engine, select

from stackpar_api.settings import load_settings
from stackpar_models.games import Game, show_game
from stackpar_models.moves import MoveRequest
from stackpar_models.records import GameRecord
from stackpar_models.tables import GameRow, MoveRow
from stackpar_puzzles.registry import PUZZLES

# The file is in write-ahead mode already, and SQLite syncs every commit by default.
engine = create_engine(load_settings().database)
app = FastAPI()


def get_session() -> Iterator[Session]:
    with Session(engine) as session:
        yield session


@app.post("/games/{game_id}/moves")
def play_move(
    game_id: str, body: MoveRequest, session: Annotated[Session, Depends(get_session)]
) -> Game:
    game = session.exec(select(GameRow).where(GameRow.id == game_id)).first()
    if game is None:
        raise HTTPException(404)
    puzzle = PUZZLES[game.puzzle]
    board = puzzle.notation.decode(game.board)
    move = puzzle.notation.read_move(body.move, board, 0)
    game.board = puzzle.notation.encode(puzzle.rules.play(board, move))
    game.move_count += 1
    game.version += 1
    game.updated_at = datetime.now(UTC)
    session.add(game)
    session.add(
        MoveRow(
            game=game.number,
            attempt=game.attempt,
            number=game.move_count,
            move=str(move),
            board=game.board,
        )
    )
    session.commit()
    session.refresh(game)
    return show_game(GameRecord.of(game))

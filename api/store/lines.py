"""The solutions that are kept with a game."""

from typing import Any, Literal

from sqlalchemy import bindparam, delete, insert, select

from api.database.transaction import Transaction
from api.store.tables import LINES
from models.records import GameRecord
from puzzles.line import Line, replay

Purpose = Literal["par", "hints"]

_OF_GAME = LINES.c.game == bindparam("game")
_KEPT = select(*LINES.c["purpose", "start", "moves", "lower_bound"]).where(_OF_GAME)
_ADD = insert(LINES)
_REMOVE = delete(LINES).where(_OF_GAME, LINES.c.purpose == bindparam("purpose"))


def kept(tx: Transaction, game: GameRecord) -> dict[Purpose, Line[Any]]:
    return {
        purpose: replay(game.rules, game.rules.decode(start), moves.split(), lower_bound)
        for purpose, start, moves, lower_bound in tx.rows(_KEPT, game=game.number)
    }


def keep(tx: Transaction, game: GameRecord, purpose: Purpose, line: Line[Any]) -> None:
    tx.write(_REMOVE, game=game.number, purpose=purpose)
    tx.write(
        _ADD,
        game=game.number,
        purpose=purpose,
        start=game.rules.encode(line.start),
        moves=" ".join(line.moves),
        lower_bound=line.lower_bound,
    )

"""The SQLModel tables as SQLAlchemy sees them, for building statements."""

from sqlalchemy import Table
from sqlmodel import SQLModel

from models import tables


def _table(model: type[SQLModel]) -> Table:
    return model.metadata.tables[str(model.__tablename__)]


ATTEMPTS = _table(tables.AttemptRow)
GAMES = _table(tables.GameRow)
LINES = _table(tables.LineRow)
MOVES = _table(tables.MoveRow)
PLAYERS = _table(tables.PlayerRow)
RECEIPTS = _table(tables.ReceiptRow)

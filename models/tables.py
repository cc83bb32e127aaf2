"""The database's tables. None has a column for any one puzzle, so a new one needs no migration."""

from datetime import datetime

from sqlalchemy import BigInteger, Index, Integer
from sqlalchemy.types import TypeEngine
from sqlmodel import Field, SQLModel

GUEST = "guest"
"""The id of the player who owns the games that are made without a token."""

# SQLite's integers have 64 bits, but only a key that is declared INTEGER numbers itself.
_WIDE: TypeEngine[int] = BigInteger().with_variant(Integer(), "sqlite")
_CLUSTERED = {"sqlite_with_rowid": False}


class PlayerRow(SQLModel, table=True):
    __tablename__ = "players"

    id: str = Field(primary_key=True)
    name: str
    token_hash: str | None = Field(unique=True, index=True)
    created_at: datetime


class GameRow(SQLModel, table=True):
    """A game with its current board, so that no move needs the history."""

    __tablename__ = "games"
    __table_args__ = (
        # One for each combination of the list's filters.
        Index("ix_games_owner", "owner", "number"),
        Index("ix_games_owner_puzzle", "owner", "puzzle", "number"),
        Index("ix_games_owner_status", "owner", "status", "number"),
        Index("ix_games_owner_puzzle_status", "owner", "puzzle", "status", "number"),
    )

    number: int = Field(primary_key=True, sa_type=_WIDE)
    id: str = Field(unique=True, index=True)
    owner: str = Field(foreign_key="players.id", ondelete="CASCADE")
    puzzle: str
    settings: str
    start: str
    goal: str
    board: str
    status: str
    attempt: int = Field(sa_type=_WIDE)
    move_count: int
    best: int | None
    assisted: bool
    par_length: int
    par_lower_bound: int
    version: int = Field(sa_type=_WIDE)
    created_at: datetime
    updated_at: datetime


class _PartOfGame(SQLModel):
    game: int = Field(
        primary_key=True, foreign_key="games.number", ondelete="CASCADE", sa_type=_WIDE
    )


class MoveRow(_PartOfGame, table=True):
    """A move with the board after it, so that an undo or a page of history replays nothing."""

    __tablename__ = "moves"
    __table_args__ = _CLUSTERED

    attempt: int = Field(primary_key=True, sa_type=_WIDE)
    number: int = Field(primary_key=True)
    move: str
    board: str


class AttemptRow(_PartOfGame, table=True):
    """An attempt that a reset ended. The current one is in the game's own row."""

    __tablename__ = "attempts"
    __table_args__ = _CLUSTERED

    attempt: int = Field(primary_key=True, sa_type=_WIDE)
    status: str
    move_count: int
    assisted: bool


class LineRow(_PartOfGame, table=True):
    """A solution that a search found: the one behind the game's par, or the one hints follow."""

    __tablename__ = "lines"

    purpose: str = Field(primary_key=True)
    start: str
    moves: str
    lower_bound: int


class ReceiptRow(SQLModel, table=True):
    """The answer to a request that had an Idempotency-Key."""

    __tablename__ = "receipts"

    owner: str = Field(primary_key=True, foreign_key="players.id", ondelete="CASCADE")
    key_hash: str = Field(primary_key=True)
    body_hash: str
    status: int
    answer: bytes
    version: int | None = Field(sa_type=_WIDE)
    location: str | None
    created_at: datetime = Field(index=True)

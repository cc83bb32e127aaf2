"""The database's tables. None has a column for any one puzzle, so a new one needs no migration."""

from datetime import datetime

from sqlalchemy import BigInteger, Index, Integer, false, text
from sqlalchemy.types import TypeEngine
from sqlmodel import Field, SQLModel

from stackpar_models.records import GameRecord

GUEST = "guest"
"""The id of the player who owns the games that are made without a token."""
NOBODY = "nobody"
"""The id of a removed player who stays, to own what was deleted until its rows are gone."""

# SQLite's integers have 64 bits, but only a key that is declared INTEGER numbers itself.
_WIDE: TypeEngine[int] = BigInteger().with_variant(Integer(), "sqlite")
_CLUSTERED = {"sqlite_with_rowid": False}


class PlayerRow(SQLModel, table=True):
    __tablename__ = "players"

    id: str = Field(primary_key=True)
    name: str
    created_at: datetime
    removed: bool = Field(default=False, index=True)
    """A removed player has no tokens. Their games, and then this row, are swept away."""
    public: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    """Whether other players see the name in results."""


class TokenRow(SQLModel, table=True):
    __tablename__ = "tokens"

    id: str = Field(primary_key=True)
    player: str = Field(foreign_key="players.id", ondelete="CASCADE", index=True)
    hash: str = Field(unique=True, index=True)
    label: str | None = None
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
        Index("ix_games_owner_goal", "owner", "goal", "number"),
        Index("ix_games_owner_goal_status", "owner", "goal", "status", "number"),
        Index(
            "ix_games_challenge",
            *("challenge", "owner", "item"),
            unique=True,
            sqlite_where=text("challenge IS NOT NULL"),
            postgresql_where=text("challenge IS NOT NULL"),
        ),
    )

    number: int = Field(default=None, primary_key=True, sa_type=_WIDE)
    id: str = Field(unique=True, index=True)
    owner: str = Field(foreign_key="players.id", ondelete="CASCADE")
    puzzle: str
    settings: str
    start: str
    goal: str
    board: str
    status: str = "playing"
    attempt: int = Field(default=1, sa_type=_WIDE)
    move_count: int = 0
    best: int | None = None
    assisted: bool = False
    par_length: int
    par_lower_bound: int
    version: int = Field(default=1, sa_type=_WIDE)
    created_at: datetime
    updated_at: datetime
    ended_at: datetime | None = None
    """When the current attempt was won or quit."""
    attempt_assisted: bool = False
    """Whether help came before that."""
    best_unaided: int | None = None
    """The fewest moves of a win that came before any help."""
    challenge: str | None = None
    item: int | None = None


GAME_COLUMNS = [getattr(GameRow, name) for name in GameRecord._fields]
"""What to select for `GameRecord._make`."""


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
    ended_at: datetime | None


class LineRow(_PartOfGame, table=True):
    """A solution that a search found: the one behind the game's par, or the one hints follow."""

    __tablename__ = "lines"

    purpose: str = Field(primary_key=True)
    start: str
    moves: str
    lower_bound: int


class ShareRow(_PartOfGame, table=True):
    __tablename__ = "shares"

    key: str = Field(unique=True, index=True)
    """Not hashed: its player can ask for it again, and whoever reads it here has the game too."""


class ChallengeRow(SQLModel, table=True):
    __tablename__ = "challenges"

    number: int = Field(default=None, primary_key=True, sa_type=_WIDE)
    id: str = Field(unique=True)
    maker: str | None = Field(foreign_key="players.id", ondelete="CASCADE", index=True)
    """Null for a daily one."""
    name: str
    setups: str
    """Its items, as JSON."""
    closes_at: datetime | None
    created_at: datetime
    code: str | None = Field(default=None, unique=True, index=True)
    """Null for a daily one."""
    tabled_pars: str = Field(sa_column_kwargs={"server_default": "{}"})
    """JSON, by item."""


class EntrantRow(SQLModel, table=True):
    """A player's marks in a challenge. They are a record, which outlasts the games."""

    __tablename__ = "entrants"
    __table_args__ = (
        Index("ix_entrants_challenge", "challenge", "player", unique=True),
        Index("ix_entrants_rank", "challenge", "standing", "number", "player"),
    )

    number: int = Field(default=None, primary_key=True, sa_type=_WIDE)
    challenge: str = Field(foreign_key="challenges.id", ondelete="CASCADE")
    player: str = Field(foreign_key="players.id", ondelete="CASCADE", index=True)
    wins: str
    """The win that counts for each item, as JSON."""
    standing: str
    name: str | None = None
    """What the challenge's maker calls the player, in place of their own name."""
    former_name: str | None = None
    """The player's own name when the challenge closed, if they have changed it since."""
    attempts: str = Field(sa_column_kwargs={"server_default": "{}"})
    """How many were begun while the challenge was open, as JSON by item."""
    helped: str = Field(sa_column_kwargs={"server_default": "[]"})
    """The items of which a game was deleted after help, as JSON."""


class RemovalRow(SQLModel, table=True):
    """A player whom a challenge's maker has removed, until they join again."""

    __tablename__ = "removals"

    challenge: str = Field(primary_key=True, foreign_key="challenges.id", ondelete="CASCADE")
    player: str = Field(primary_key=True, foreign_key="players.id", ondelete="CASCADE", index=True)


class HeadcountRow(SQLModel, table=True):
    """Apart from the challenge's own row, which those who join hold together, and cannot change."""

    __tablename__ = "headcounts"

    challenge: str = Field(primary_key=True, foreign_key="challenges.id", ondelete="CASCADE")
    entrants: int


class BestLineRow(SQLModel, table=True):
    """The shortest solution and the highest bound that anyone has found for a start and goal."""

    __tablename__ = "best_lines"

    puzzle: str = Field(primary_key=True)
    goal: str = Field(primary_key=True)
    start: str = Field(primary_key=True)
    moves: str
    lower_bound: int


class ReceiptRow(SQLModel, table=True):
    """The answer to a request that had an Idempotency-Key."""

    __tablename__ = "receipts"
    __table_args__ = (Index("ix_receipts_client", "client", "running_size"),)

    owner: str = Field(primary_key=True, foreign_key="players.id", ondelete="CASCADE")
    key_hash: str = Field(primary_key=True)
    body_hash: str
    status: int
    answer: bytes
    version: int | None = Field(sa_type=_WIDE)
    location: str | None
    created_at: datetime = Field(index=True)
    client: str
    """Whose allowance it counts against: the player's, or that of a guest's address."""
    running_size: int = Field(sa_type=_WIDE)
    """The bytes of the client's receipts, up to and including this one."""
    game: int | None = Field(
        foreign_key="games.number", ondelete="CASCADE", index=True, sa_type=_WIDE
    )
    """The game that it goes with, when that is deleted."""

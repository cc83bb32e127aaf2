"""Players, games, their history, kept solutions and receipts."""

from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

WIDE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
MOMENT = sa.DateTime(timezone=True)


def _game_key() -> sa.Column[int]:
    return sa.Column(
        "game", WIDE, sa.ForeignKey("games.number", ondelete="CASCADE"), primary_key=True
    )


def _owner_key() -> sa.ForeignKey:
    return sa.ForeignKey("players.id", ondelete="CASCADE")


def upgrade() -> None:
    players = op.create_table(
        "players",
        sa.Column("id", sa.String(), primary_key=True),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("token_hash", sa.String()),
        sa.Column("created_at", MOMENT, nullable=False),
    )
    op.create_index("ix_players_token_hash", "players", ["token_hash"], unique=True)
    op.bulk_insert(players, [{"id": "guest", "name": "Guest", "created_at": datetime.now(UTC)}])

    op.create_table(
        "games",
        sa.Column("number", WIDE, primary_key=True),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("owner", sa.String(), _owner_key(), nullable=False),
        sa.Column("puzzle", sa.String(), nullable=False),
        sa.Column("settings", sa.String(), nullable=False),
        sa.Column("start", sa.String(), nullable=False),
        sa.Column("goal", sa.String(), nullable=False),
        sa.Column("board", sa.String(), nullable=False),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("attempt", WIDE, nullable=False),
        sa.Column("move_count", sa.Integer(), nullable=False),
        sa.Column("best", sa.Integer()),
        sa.Column("assisted", sa.Boolean(), nullable=False),
        sa.Column("par_length", sa.Integer(), nullable=False),
        sa.Column("par_lower_bound", sa.Integer(), nullable=False),
        sa.Column("version", WIDE, nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("updated_at", MOMENT, nullable=False),
    )
    op.create_index("ix_games_id", "games", ["id"], unique=True)
    for filters in (
        ["owner"],
        ["owner", "puzzle"],
        ["owner", "status"],
        ["owner", "puzzle", "status"],
    ):
        op.create_index(f"ix_games_{'_'.join(filters)}", "games", [*filters, "number"])

    op.create_table(
        "moves",
        _game_key(),
        sa.Column("attempt", WIDE, primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("move", sa.String(), nullable=False),
        sa.Column("board", sa.String(), nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "attempts",
        _game_key(),
        sa.Column("attempt", WIDE, primary_key=True),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("move_count", sa.Integer(), nullable=False),
        sa.Column("assisted", sa.Boolean(), nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "lines",
        _game_key(),
        sa.Column("purpose", sa.String(), primary_key=True),
        sa.Column("start", sa.String(), nullable=False),
        sa.Column("moves", sa.String(), nullable=False),
        sa.Column("lower_bound", sa.Integer(), nullable=False),
    )
    op.create_table(
        "receipts",
        sa.Column("owner", sa.String(), _owner_key(), primary_key=True),
        sa.Column("key_hash", sa.String(), primary_key=True),
        sa.Column("body_hash", sa.String(), nullable=False),
        sa.Column("status", sa.Integer(), nullable=False),
        sa.Column("answer", sa.LargeBinary(), nullable=False),
        sa.Column("version", WIDE),
        sa.Column("location", sa.String()),
        sa.Column("created_at", MOMENT, nullable=False),
    )
    op.create_index("ix_receipts_created_at", "receipts", ["created_at"])


def downgrade() -> None:
    for table in ("receipts", "lines", "attempts", "moves", "games", "players"):
        op.drop_table(table)

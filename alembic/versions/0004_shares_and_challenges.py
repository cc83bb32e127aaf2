"""Shared games, and challenges with their entrants."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

WIDE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
MOMENT = sa.DateTime(timezone=True)


def _to(column: str) -> sa.ForeignKey:
    return sa.ForeignKey(column, ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "shares",
        sa.Column("game", WIDE, _to("games.number"), primary_key=True, autoincrement=False),
        sa.Column("key", sa.String(), nullable=False),
    )
    op.create_index("ix_shares_key", "shares", ["key"], unique=True)
    op.create_table(
        "challenges",
        sa.Column("number", WIDE, primary_key=True),
        sa.Column("id", sa.String(), nullable=False, unique=True),
        sa.Column("maker", sa.String(), _to("players.id")),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("setups", sa.String(), nullable=False),
        sa.Column("closes_at", MOMENT),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("recount_after", sa.String()),
    )
    op.create_index("ix_challenges_maker", "challenges", ["maker"])
    op.create_index("ix_challenges_recount_after", "challenges", ["recount_after"])
    op.create_table(
        "entrants",
        sa.Column("number", WIDE, primary_key=True),
        sa.Column("challenge", sa.String(), _to("challenges.id"), nullable=False),
        sa.Column("player", sa.String(), _to("players.id"), nullable=False),
        sa.Column("wins", sa.String(), nullable=False),
        sa.Column("standing", sa.String(), nullable=False),
    )
    op.create_index("ix_entrants_player", "entrants", ["player"])
    op.create_index("ix_entrants_challenge", "entrants", ["challenge", "player"], unique=True)
    op.create_index("ix_entrants_rank", "entrants", ["challenge", "standing", "number", "player"])
    op.add_column("games", sa.Column("challenge", sa.String()))
    op.add_column("games", sa.Column("item", sa.Integer()))
    entered = sa.text("challenge IS NOT NULL")
    op.create_index(
        "ix_games_challenge",
        "games",
        ["challenge", "owner", "item"],
        unique=True,
        sqlite_where=entered,
        postgresql_where=entered,
    )


def downgrade() -> None:
    op.drop_index("ix_games_challenge")
    with op.batch_alter_table("games") as games:
        games.drop_column("challenge")
        games.drop_column("item")
    for table in ("entrants", "challenges", "shares"):
        op.drop_table(table)

"""Tokens in a table of their own, how and when attempts end, bounded receipts, gradual removal."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

WIDE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
MOMENT = sa.DateTime(timezone=True)


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())


def upgrade() -> None:
    _move_tokens()
    _record_wins()
    with op.batch_alter_table("receipts") as receipts:
        receipts.add_column(sa.Column("client", sa.String()))
        receipts.add_column(sa.Column("running_size", WIDE))
        receipts.add_column(sa.Column("game", WIDE))
        receipts.create_foreign_key(
            "fk_receipts_game", "games", ["game"], ["number"], ondelete="CASCADE"
        )
        receipts.create_index("ix_receipts_client", ["client", "running_size"])
        receipts.create_index("ix_receipts_game", ["game"])
    op.add_column("players", _flag("removed"))
    op.create_index("ix_players_removed", "players", ["removed"])
    op.execute(
        "INSERT INTO players (id, name, created_at, removed)"
        " SELECT 'nobody', '', created_at, TRUE FROM players WHERE id = 'guest'"
    )


def _move_tokens() -> None:
    op.create_table(
        "tokens",
        sa.Column("id", sa.String(), primary_key=True),
        sa.Column(
            "player", sa.String(), sa.ForeignKey("players.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("hash", sa.String(), nullable=False),
        sa.Column("label", sa.String()),
        sa.Column("created_at", MOMENT, nullable=False),
    )
    op.create_index("ix_tokens_player", "tokens", ["player"])
    op.create_index("ix_tokens_hash", "tokens", ["hash"], unique=True)
    op.execute(
        "INSERT INTO tokens (id, player, hash, created_at)"
        " SELECT id, id, token_hash, created_at FROM players WHERE token_hash IS NOT NULL"
    )
    op.drop_index("ix_players_token_hash", "players")
    with op.batch_alter_table("players") as players:
        players.drop_column("token_hash")


def _record_wins() -> None:
    op.add_column("attempts", sa.Column("ended_at", MOMENT))
    op.add_column("games", sa.Column("ended_at", MOMENT))
    op.add_column("games", _flag("attempt_assisted"))
    op.add_column("games", sa.Column("best_unaided", sa.Integer()))
    # Whether a current attempt's help came before its end was not stored. It stays as it was shown.
    op.execute("UPDATE games SET attempt_assisted = TRUE WHERE assisted")
    op.execute(
        "UPDATE games SET best_unaided = CASE WHEN NOT assisted THEN best ELSE"
        " (SELECT min(move_count) FROM attempts"
        "  WHERE game = games.number AND attempts.status = 'solved' AND NOT attempts.assisted)"
        " END WHERE best IS NOT NULL"
    )


def downgrade() -> None:
    # SQLite migrates with its foreign keys off, so nothing cascades here.
    removed = "owner IN (SELECT id FROM players WHERE removed)"
    for table in ("moves", "attempts", "lines"):
        op.execute(f"DELETE FROM {table} WHERE game IN (SELECT number FROM games WHERE {removed})")
    for table in ("receipts", "games"):
        op.execute(f"DELETE FROM {table} WHERE {removed}")
    op.execute("DELETE FROM players WHERE removed")
    op.add_column("players", sa.Column("token_hash", sa.String()))
    op.execute(
        "UPDATE players SET token_hash = (SELECT min(hash) FROM tokens WHERE player = players.id)"
    )
    op.create_index("ix_players_token_hash", "players", ["token_hash"], unique=True)
    op.drop_table("tokens")
    for index in ("ix_players_removed", "ix_receipts_client", "ix_receipts_game"):
        op.drop_index(index)
    for table, columns in {
        "players": ["removed"],
        "receipts": ["client", "running_size", "game"],
        "attempts": ["ended_at"],
        "games": ["ended_at", "attempt_assisted", "best_unaided"],
    }.items():
        with op.batch_alter_table(table) as altered:
            for column in columns:
                altered.drop_column(column)

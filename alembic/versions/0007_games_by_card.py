"""Indexes to list a player's games by their card."""

from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_index("ix_games_owner_goal", "games", ["owner", "goal", "number"])
    op.create_index("ix_games_owner_goal_status", "games", ["owner", "goal", "status", "number"])


def downgrade() -> None:
    op.drop_index("ix_games_owner_goal_status")
    op.drop_index("ix_games_owner_goal")

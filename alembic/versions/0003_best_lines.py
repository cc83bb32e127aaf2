"""One best known solution for each large card, begun with the best that the stored games have."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

# A large card has more than twelve beads. Its best line and best bound may be two games'.
_FROM_GAMES = """
    INSERT INTO best_lines (puzzle, goal, moves, lower_bound)
    SELECT puzzle, goal, moves, bound FROM (
        SELECT puzzle, goal, moves,
            max(par_lower_bound) OVER (PARTITION BY goal) AS bound,
            row_number() OVER (PARTITION BY goal ORDER BY par_length, number) AS place
        FROM lines JOIN games ON games.number = lines.game
        WHERE purpose = 'par' AND puzzle = 'abacostack'
            AND length(replace(replace(replace(goal, '.', ''), '/', ''), '-', '')) > 12
    ) AS ranked WHERE place = 1
"""


def upgrade() -> None:
    op.create_table(
        "best_lines",
        sa.Column("puzzle", sa.String(), primary_key=True),
        sa.Column("goal", sa.String(), primary_key=True),
        sa.Column("moves", sa.String(), nullable=False),
        sa.Column("lower_bound", sa.Integer(), nullable=False),
    )
    op.execute(_FROM_GAMES)


def downgrade() -> None:
    op.drop_table("best_lines")

"""Withdraw each lower bound that is above a known solution. Damaged tables could give such."""

from alembic import op

revision = "0005"
down_revision = "0004"

_LENGTH = "length(moves) - length(replace(moves, ' ', '')) + 1"
# All games of a card that has a best line begin on the same board, so they speak for each other.
_SHORTEST = f"""(
    SELECT puzzle, goal, min(moves) AS fewest FROM (
        SELECT puzzle, goal, {_LENGTH} AS moves FROM best_lines
        UNION ALL
        SELECT puzzle, goal, CASE WHEN best < par_length THEN best ELSE par_length END
        FROM games JOIN best_lines USING (puzzle, goal)
    ) AS solutions GROUP BY puzzle, goal
) AS shortest"""
_MISLED = f"""
    SELECT number FROM games JOIN {_SHORTEST} USING (puzzle, goal) WHERE par_lower_bound > fewest
    UNION SELECT number FROM games WHERE par_lower_bound > par_length
"""
_STATEMENTS = (
    f"UPDATE lines SET lower_bound = 0 WHERE lower_bound > {_LENGTH} OR game IN ({_MISLED})",
    f"UPDATE games SET par_lower_bound = 0, version = version + 1 WHERE number IN ({_MISLED})",
    f"""
    UPDATE best_lines SET lower_bound = (
        SELECT coalesce(max(par_lower_bound), 0) FROM games
        WHERE games.puzzle = best_lines.puzzle AND games.goal = best_lines.goal
    ) WHERE (puzzle, goal) IN (
        SELECT puzzle, goal FROM best_lines JOIN {_SHORTEST} USING (puzzle, goal)
        WHERE lower_bound > fewest
    )
    """,
)


def upgrade() -> None:
    for statement in _STATEMENTS:
        op.execute(statement)


def downgrade() -> None:
    """The tables are as they were, and a false bound is not worth having back."""

"""An entrant's marks need no game to stand, and are never counted again."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_COPY_ATTEMPTS = """
UPDATE entrants SET attempts = '{{' || coalesce((
    SELECT {join}('"' || item || '": ' || attempt, ', ') FROM games
    WHERE games.challenge = entrants.challenge AND games.owner = entrants.player
), '') || '}}'
"""


def upgrade() -> None:
    op.add_column("entrants", sa.Column("former_name", sa.String()))
    for name, empty in ("attempts", "{}"), ("helped", "[]"):
        column = sa.Column(name, sa.String(), nullable=False, server_default=empty)
        op.add_column("entrants", column)
    is_sqlite = op.get_bind().dialect.name == "sqlite"
    op.execute(_COPY_ATTEMPTS.format(join="group_concat" if is_sqlite else "string_agg"))

    op.create_table(
        "removals",
        _key("challenge", "challenges.id"),
        _key("player", "players.id"),
    )
    op.create_index("ix_removals_player", "removals", ["player"])

    op.drop_index("ix_challenges_recount_after", "challenges")
    with op.batch_alter_table("challenges") as challenges:
        challenges.drop_column("recount_after")


def _key(name: str, target: str) -> sa.Column[str]:
    return sa.Column(name, sa.String(), sa.ForeignKey(target, ondelete="CASCADE"), primary_key=True)


def downgrade() -> None:
    op.add_column("challenges", sa.Column("recount_after", sa.String()))
    op.create_index("ix_challenges_recount_after", "challenges", ["recount_after"])
    op.drop_table("removals")
    for name in ("helped", "attempts", "former_name"):
        op.drop_column("entrants", name)

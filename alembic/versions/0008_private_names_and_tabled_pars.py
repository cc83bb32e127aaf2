"""A player's choice to show their name, and no best line where a table gives the par."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_HANOI_LINES = sa.text("SELECT goal, moves FROM best_lines WHERE puzzle = 'hanoi'")
_WITH_HANOI = sa.text("SELECT id, setups FROM challenges WHERE setups LIKE '%hanoi%'")
_SET_PARS = sa.text("UPDATE challenges SET tabled_pars = :pars WHERE id = :id")


def upgrade() -> None:
    op.add_column(
        "players", sa.Column("public", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.add_column(
        "challenges", sa.Column("tabled_pars", sa.String(), nullable=False, server_default="{}")
    )
    _move_pars_to_challenges(op.get_bind())
    op.execute("DELETE FROM best_lines WHERE puzzle = 'hanoi'")


def _move_pars_to_challenges(connection: sa.Connection) -> None:
    """A game has its own par and line already."""
    lengths = {ends: len(moves.split()) for ends, moves in connection.execute(_HANOI_LINES)}
    for id_, setups in connection.execute(_WITH_HANOI).all():
        items = enumerate((f"{goal}\n{start}" for *_, start, goal in json.loads(setups)), start=1)
        if pars := {item: lengths[ends] for item, ends in items if ends in lengths}:
            connection.execute(_SET_PARS, {"id": id_, "pars": json.dumps(pars)})


def downgrade() -> None:
    op.drop_column("challenges", "tabled_pars")
    op.drop_column("players", "public")

"""Every best line names its start, and every receipt its client."""

import re

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

WIDE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
# Until now a row had the start on a second line of its goal, or none if it was one of these.
_STARTS = (
    "....../AAAA-BBBB-CCCC-DDDD",
    "......./AAA-BBB-CCC-DDD-EEE",
    "......./AAAA-BBBB-CCCC-DDDD-EEEE",
)
_IMPLY = sa.text(
    "UPDATE best_lines SET start = :start WHERE puzzle = 'abacostack' AND goal LIKE :shape"
)
_WITH_TWO_LINES = sa.text("SELECT puzzle, goal FROM best_lines WHERE goal LIKE :two_lines")
_PART = sa.text(
    "UPDATE best_lines SET goal = :goal, start = :start WHERE puzzle = :puzzle AND goal = :both"
)


def upgrade() -> None:
    op.add_column("best_lines", sa.Column("start", sa.String(), nullable=False, server_default=""))
    _key_best_lines_by("puzzle", "goal", "start")
    connection = op.get_bind()
    for start in _STARTS:
        connection.execute(_IMPLY, {"start": start, "shape": re.sub("[A-E]", "_", start)})
    for puzzle, both in connection.execute(_WITH_TWO_LINES, {"two_lines": "%\n%"}).all():
        goal, start = both.split("\n")
        connection.execute(_PART, {"puzzle": puzzle, "both": both, "goal": goal, "start": start})

    # Those of format 0001 count against nobody's allowance, and so last their day.
    op.execute("UPDATE receipts SET client = '', running_size = 0 WHERE client IS NULL")
    _let_receipts_lack_a_client(False)


def _key_best_lines_by(*columns: str) -> None:
    names = {"pk": "%(table_name)s_pkey"}  # As PostgreSQL calls it. In SQLite it has no name.
    with op.batch_alter_table("best_lines", naming_convention=names) as best_lines:
        best_lines.drop_constraint("best_lines_pkey", type_="primary")
        best_lines.create_primary_key("best_lines_pkey", list(columns))


def _let_receipts_lack_a_client(may: bool) -> None:
    with op.batch_alter_table("receipts") as receipts:
        receipts.alter_column("client", existing_type=sa.String(), nullable=may)
        receipts.alter_column("running_size", existing_type=WIDE, nullable=may)


def downgrade() -> None:
    _let_receipts_lack_a_client(True)
    op.execute("UPDATE best_lines SET goal = goal || '\n' || start WHERE puzzle <> 'abacostack'")
    _key_best_lines_by("puzzle", "goal")
    with op.batch_alter_table("best_lines") as best_lines:
        best_lines.drop_column("start")

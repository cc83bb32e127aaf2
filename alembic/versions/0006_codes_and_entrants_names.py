"""A code for each challenge, the names that makers give to entrants, and the entrants' count."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


def upgrade() -> None:
    op.add_column("entrants", sa.Column("name", sa.String()))
    op.add_column("challenges", sa.Column("code", sa.String()))
    op.create_index("ix_challenges_code", "challenges", ["code"], unique=True)
    _give_codes(op.get_bind())
    challenge = sa.ForeignKey("challenges.id", ondelete="CASCADE")
    op.create_table(
        "headcounts",
        sa.Column("challenge", sa.String(), challenge, primary_key=True),
        sa.Column("entrants", sa.Integer(), nullable=False),
    )
    op.execute("INSERT INTO headcounts SELECT challenge, count(*) FROM entrants GROUP BY challenge")


def _give_codes(connection: sa.Connection) -> None:
    """A daily challenge has no maker, and needs no code."""
    ids = connection.scalars(sa.text("SELECT id FROM challenges WHERE maker IS NOT NULL")).all()
    codes: set[str] = set()
    while len(codes) < len(ids):
        codes.add("".join(secrets.choice(_SIGNS) for _ in range(8)))
    if rows := [{"id": id_, "code": code} for id_, code in zip(ids, codes, strict=True)]:
        connection.execute(sa.text("UPDATE challenges SET code = :code WHERE id = :id"), rows)


def downgrade() -> None:
    op.drop_table("headcounts")
    op.drop_index("ix_challenges_code")
    op.drop_column("challenges", "code")
    op.drop_column("entrants", "name")

"""Runs migrations on the service's connection or, for the `alembic` command, on its own."""

from contextlib import nullcontext, suppress

from alembic import context
from sqlalchemy import Connection

from stackpar_api.database import dialects
from stackpar_api.database.migrate import connect_in_turn, format_of, migration
from stackpar_api.settings import CannotStart, load_settings
from stackpar_models.tables import GameRow


def run_on(connection: Connection) -> None:
    context.configure(connection=connection, target_metadata=GameRow.metadata, render_as_batch=True)
    context.run_migrations()
    # SQLite migrates with its foreign keys off, so they are checked afterwards.
    if dialects.is_sqlite(connection) and (
        orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first()
    ):
        raise CannotStart(
            f"The database was left untouched: rows of '{orphan.table}' would refer to "
            f"'{orphan.parent}' that are not there."
        )


def is_to_change(connection: Connection) -> bool:
    with suppress(KeyError):  # A command that only looks has no revision to go to.
        return context.get_revision_argument() != format_of(connection, context.config)
    return False


if "connection" in context.config.attributes:
    run_on(context.config.attributes["connection"])
else:
    with (
        connect_in_turn(load_settings().database) as own,
        migration(own, context.config) if is_to_change(own) else nullcontext(),
    ):
        run_on(own)

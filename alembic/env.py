"""Runs migrations on the service's connection or, for the `alembic` command, on its own."""

from alembic import context
from sqlalchemy import Connection

from api.database import dialects
from api.database.migrate import connect
from api.settings import CannotStart, load_settings
from models.tables import GameRow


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


if "connection" in context.config.attributes:
    run_on(context.config.attributes["connection"])
else:
    with connect(load_settings().database) as own_connection:
        dialects.begin_migration(own_connection, seconds=600)
        run_on(own_connection)
        own_connection.commit()

"""Runs migrations on the service's connection or, for the `alembic` command, on its own."""

from alembic import context
from sqlalchemy import Connection

from api.database import dialects
from api.settings import load_settings
from models.tables import GameRow


def run_on(connection: Connection) -> None:
    context.configure(connection=connection, target_metadata=GameRow.metadata, render_as_batch=True)
    context.run_migrations()


if "connection" in context.config.attributes:
    run_on(context.config.attributes["connection"])
else:
    with dialects.make_engine(load_settings().database).connect() as own_connection:
        dialects.begin_migration(own_connection)
        run_on(own_connection)
        own_connection.commit()

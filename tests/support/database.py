"""A way into a server's database, behind its back."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, NullPool, func, select

from stackpar_api.database import dialects
from stackpar_api.settings import read_database_url
from tests.support.tables import TABLES

WAITING = "SELECT count(*) FROM pg_locks WHERE NOT granted"


@contextmanager
def connected(database_url: str, *, writing: bool = True) -> Iterator[Connection]:
    """A transaction, which is committed at the end."""
    engine = dialects.make_engine(read_database_url(database_url), poolclass=NullPool)
    with engine.connect() as connection:
        dialects.begin(connection, writing=writing)
        yield connection
        connection.commit()


def count_rows(database_url: str) -> dict[str, int | None]:
    with connected(database_url, writing=False) as connection:
        return {
            name: connection.scalar(select(func.count()).select_from(table))
            for name, table in TABLES.items()
        }

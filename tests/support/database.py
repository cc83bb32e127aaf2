"""A way into a server's database, behind its back."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection

from api.database import dialects
from api.settings import Settings


@contextmanager
def connected(database_url: str) -> Iterator[Connection]:
    """A writing transaction, which is committed at the end."""
    engine = dialects.make_engine(Settings(database_url=database_url).database)
    with dialects.connect(engine, writing=True) as connection:
        dialects.begin(connection, writing=True)
        yield connection
        connection.commit()

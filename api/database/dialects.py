"""All that differs between SQLite and PostgreSQL."""

import sqlite3
import time

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine
from sqlalchemy.exc import DBAPIError, IntegrityError, OperationalError

LOCK_SECONDS = 3
_MIGRATION_LOCK = int.from_bytes(b"stackpar")
_DEADLOCK, _READ_ONLY = "40P01", "25006"
# With these, a server that has vanished from the network is noticed in seconds, not minutes.
_POSTGRESQL_DEFAULTS = {
    "application_name": "stackpar",
    "connect_timeout": "3",
    "tcp_user_timeout": "5000",
    "keepalives_idle": "5",
    "keepalives_interval": "1",
}


def is_sqlite(engine: Engine | Connection) -> bool:
    return engine.dialect.name == "sqlite"


def make_engine(url: URL) -> Engine:
    """An engine without a pool: each database thread keeps its own connection."""
    if url.drivername == "sqlite":
        options = {"timeout": LOCK_SECONDS, "isolation_level": None}
        return create_engine(url, poolclass=NullPool, hide_parameters=True, connect_args=options)
    url = url.set(query={**_POSTGRESQL_DEFAULTS, **url.query})
    return create_engine(url, poolclass=NullPool, hide_parameters=True)


def count_lanes(engine: Engine) -> int:
    """How many transactions a worker may usefully write at once."""
    return 1 if is_sqlite(engine) else 2


def connect(engine: Engine, *, writing: bool) -> Connection:
    """A connection on which every commit is synced to disk and no lock is waited for long."""
    connection = engine.connect()
    if is_sqlite(engine):
        settings = ["PRAGMA synchronous = FULL", "PRAGMA foreign_keys = ON"]
    else:
        # Writers lock the rows they read. Readers take no locks, and so need one snapshot.
        level = "READ COMMITTED" if writing else "REPEATABLE READ"
        connection = connection.execution_options(isolation_level=level)
        settings = [
            f"SET lock_timeout = '{LOCK_SECONDS}s'",
            "SET idle_in_transaction_session_timeout = '60s'",
            # Every query has an index. A plan that is kept from when a table was small must use it.
            "SET enable_seqscan = off",
        ]
    try:
        for setting in settings:
            connection.exec_driver_sql(setting)
        connection.commit()
    except BaseException:
        connection.close()
        raise
    return connection


def begin(connection: Connection, *, writing: bool) -> None:
    """SQLite has no row locks, so a writer takes the whole database before it reads."""
    if is_sqlite(connection):
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
    else:
        connection.begin()


def begin_migration(connection: Connection) -> None:
    """Begin a transaction that waits, however long it takes, for anyone else who is migrating."""
    if is_sqlite(connection):
        connection.exec_driver_sql("PRAGMA busy_timeout = 600000")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")


def let_readers_pass_writers(connection: Connection) -> None:
    """Put SQLite in write-ahead mode. That lasts, but SQLite will not wait for the lock itself."""
    deadline = time.monotonic() + 10 * LOCK_SECONDS
    while is_sqlite(connection):
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except OperationalError as error:
            busy = getattr(error.orig, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
            if not busy or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def is_race(error: Exception) -> bool:
    """Whether another transaction got in the way, so that trying again will go differently."""
    return isinstance(error, IntegrityError) or _sqlstate(error) == _DEADLOCK


def is_outage(error: Exception) -> bool:
    """Whether the database is down, locked, full or read-only."""
    lost = isinstance(error, DBAPIError) and error.connection_invalidated
    return lost or isinstance(error, OperationalError) or _sqlstate(error) == _READ_ONLY


def cause_of(error: DBAPIError) -> str:
    """The driver's own words, on one line."""
    return " ".join(str(error.orig).split())


def _sqlstate(error: Exception) -> str | None:
    return getattr(getattr(error, "orig", None), "sqlstate", None)

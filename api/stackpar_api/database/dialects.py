"""All that differs between SQLite and PostgreSQL."""

from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc
from sqlalchemy.dialects import postgresql, sqlite
from sqlmodel import Session, SQLModel

LOCK_SECONDS = 3
_MIGRATION_LOCK = int.from_bytes(b"stackpar")
# Without `fullfsync`, macOS leaves a commit in the drive's cache.
_SQLITE_SETTINGS = "PRAGMA synchronous = FULL", "PRAGMA fullfsync = ON", "PRAGMA foreign_keys = ON"
# The driver reads no other style. Poolers carry this setting from connection to connection.
_POSTGRESQL_SETTINGS = ("SET DateStyle = ISO",)
_POSTGRESQL_DEFAULTS = {
    "application_name": "stackpar",
    # With these, a server that has vanished from the network is noticed in seconds, not minutes.
    "connect_timeout": "3",
    "tcp_user_timeout": "5000",
    "keepalives_idle": "5",
    "keepalives_interval": "1",
}
# A pooler may hand each transaction another connection, so each brings its own settings.
_LIMITS = f"""
    SET LOCAL lock_timeout = '{LOCK_SECONDS}s';
    SET LOCAL idle_in_transaction_session_timeout = '60s'
"""
# Writers lock the rows they read. Readers take no locks, and so need one snapshot.
_BEGIN_READING = f"BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; {_LIMITS}"
_BEGIN_WRITING = f"""
    BEGIN ISOLATION LEVEL READ COMMITTED; {_LIMITS};
    SELECT set_config('synchronous_commit', 'on', true)
    WHERE current_setting('synchronous_commit') = 'off'
"""
_OTHER_STACKPARS = """
    SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()
    AND application_name = current_setting('application_name') AND pid <> pg_backend_pid()
"""
_SQLITE_OUTAGES = ("BUSY", "CANTOPEN", "FULL", "IOERR", "NOMEM", "PROTOCOL", "READONLY")
ROW_LOCKED, CANNOT_ENCODE = "55P03", "22P05"
# No connection, no resources, shut down, a failing disk, read-only, idle too long, or locked.
_POSTGRESQL_OUTAGES = ("08", "53", "57", "58", "25006", "25P03", ROW_LOCKED)


def is_sqlite(database: Engine | Connection) -> bool:
    return database.dialect.name == "sqlite"


def make_engine(url: URL, **options: Any) -> Engine:
    """An engine whose driver begins no transaction by itself: `begin` does."""
    if url.drivername == "sqlite":
        options["connect_args"] = {"timeout": LOCK_SECONDS, "isolation_level": None}
    else:
        url = url.set(query={**_POSTGRESQL_DEFAULTS, **url.query, "client_encoding": "utf8"})
        # A statement that was prepared on one of a pooler's connections is missing on the next.
        options["connect_args"] = {"autocommit": True, "prepare_threshold": None}
        options["pool_pre_ping"] = True
    engine = create_engine(url, hide_parameters=True, **options)

    @event.listens_for(engine, "connect")
    def set_up(connection: Any, _record: object) -> None:
        for setting in _SQLITE_SETTINGS if is_sqlite(engine) else _POSTGRESQL_SETTINGS:
            connection.execute(setting)

    return engine


def begin(connection: Connection, *, writing: bool) -> None:
    if not is_sqlite(connection):
        connection.exec_driver_sql(_BEGIN_WRITING if writing else _BEGIN_READING)
    elif writing:
        # SQLite has no row locks, so a writer takes the whole database before it reads.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql("BEGIN")


def begin_migration(connection: Connection) -> None:
    """Begin a transaction that shuts out other migrations."""
    if is_sqlite(connection):
        # Alembic alters a table by dropping it, which would cascade to all that refers to it.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
    begin(connection, writing=True)
    if not is_sqlite(connection):
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")


def claim(connection: Connection) -> bool:
    """Whether nobody else has the database open. SQLite then lets none in until this closes."""
    if not is_sqlite(connection):
        return not connection.exec_driver_sql(_OTHER_STACKPARS).scalar()
    connection.exec_driver_sql("PRAGMA locking_mode = EXCLUSIVE")
    try:
        connection.exec_driver_sql("BEGIN EXCLUSIVE")
    except exc.OperationalError as error:
        if is_locked(error):
            return False
        raise
    connection.commit()
    return True


def insert_if_absent(session: Session, table: type[SQLModel], row: dict[str, Any]) -> bool:
    """Whether it was added. If another transaction is adding the same key, this waits for it."""
    dialect = sqlite if is_sqlite(session.connection()) else postgresql
    insert = dialect.insert(table).values(row).on_conflict_do_nothing()
    added: int = session.exec(insert, execution_options={"preserve_rowcount": True}).rowcount
    return added == 1


def code_of(error: Exception) -> str:
    """PostgreSQL's SQLSTATE, or the like of BUSY from SQLite. Empty for any other error."""
    cause = getattr(error, "orig", None)
    name = getattr(cause, "sqlite_errorname", "_").split("_")[1]
    return getattr(cause, "sqlstate", None) or name


def is_locked(error: Exception) -> bool:
    return isinstance(error, TimeoutError) or code_of(error) in ("BUSY", ROW_LOCKED)


def is_outage(error: Exception) -> bool:
    """Whether the database is down, locked, full or read-only, and the statement not to blame."""
    if code := code_of(error):
        return code.startswith(_SQLITE_OUTAGES + _POSTGRESQL_OUTAGES)
    return isinstance(error, exc.OperationalError)  # There was no server to give a code.


def cause_of(error: Exception) -> str:
    """The driver's own words, on one line."""
    return " ".join(str(getattr(error, "orig", error)).split())

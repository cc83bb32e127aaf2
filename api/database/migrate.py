"""Bringing a database up to this release."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, NullPool
from sqlalchemy.exc import DBAPIError

from api.database import dialects
from api.settings import CannotStart

_OLDEST_SQLITE = (3, 30)  # A player's totals need FILTER on an aggregate.
# SQLite's own default since 3.32. Before, it was 999, though most systems had raised it.
_VALUES_IN_A_STATEMENT = 32_766
_log = logging.getLogger("stackpar.database")


def alembic_config() -> Config:
    """A wheel carries the migrations inside this package; a checkout has them at its top."""
    packaged = Path(__file__).with_name("migrations")
    folder = packaged if packaged.is_dir() else Path(__file__).parents[2] / "alembic"
    config = Config()
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def describe(url: URL) -> str:
    """Where the database is, without any secret."""
    if url.drivername == "sqlite":
        return str(Path(str(url.database)).absolute())
    return url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)


@contextmanager
def connect(url: URL) -> Iterator[Connection]:
    """A connection for a command, to which any failure of the database is `CannotStart`."""
    if url.drivername == "sqlite" and sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise CannotStart(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Stackpar needs "
            f"{'.'.join(map(str, _OLDEST_SQLITE))} or newer. Use a newer Python, or PostgreSQL."
        )
    try:
        with dialects.make_engine(url, poolclass=NullPool).connect() as connection:
            yield connection
    except (DBAPIError, OSError, ImportError) as error:
        raise _unusable(url, dialects.cause_of(error)) from None


def migrate(url: URL, config: Config | None = None) -> None:
    """Apply the missing migrations, all or none. Safe for several processes at once."""
    config = config or alembic_config()
    if url.drivername == "sqlite":
        try:
            Path(describe(url)).parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise _unusable(url, str(error)) from None
    with connect(url) as connection:
        scripts = ScriptDirectory.from_config(config)
        revision = _known_revision(connection, scripts)
        if dialects.is_sqlite(connection):
            _check_sqlite(connection)
        else:
            _check_postgresql(connection, is_new=revision is None)
        for attempt in count():
            try:
                if revision != scripts.get_current_head():
                    _upgrade(connection, config)
                if dialects.is_sqlite(connection):
                    dialects.insist(connection, "PRAGMA journal_mode = WAL", dialects.LOCK_SECONDS)
                return
            except DBAPIError as error:
                if not dialects.is_locked(error):
                    raise
                connection.rollback()
                if attempt % 10 == 0:
                    _log.warning("Waiting for another program to unlock %s", describe(url))


def _upgrade(connection: Connection, config: Config) -> None:
    dialects.begin_migration(connection, dialects.LOCK_SECONDS)
    _known_revision(connection, ScriptDirectory.from_config(config))
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
    connection.commit()


def _known_revision(connection: Connection, scripts: ScriptDirectory) -> str | None:
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision not in (None, *(script.revision for script in scripts.walk_revisions())):
        raise CannotStart(
            f"The database {describe(connection.engine.url)} is from a newer release of Stackpar "
            f"(schema {revision!r}), and was left untouched. Upgrade Stackpar to use it."
        )
    return revision


def _check_sqlite(connection: Connection) -> None:
    most = connection.connection.getlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER)
    if most < _VALUES_IN_A_STATEMENT:
        _log.warning(
            "This SQLite %s takes only %d values in a statement, so the longest pages of results "
            "and hundreds of watched games can fail. Use 3.32 or newer.",
            *(sqlite3.sqlite_version, most),
        )


def _check_postgresql(connection: Connection, *, is_new: bool) -> None:
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding not in ("UTF8", "SQL_ASCII"):
        fault = f"its encoding is {encoding}, which cannot hold every name"
        if is_new:
            raise _unusable(connection.engine.url, f"{fault}. Create it with ENCODING 'UTF8'.")
        _log.warning("The database should be in UTF8: %s.", fault)
    if connection.exec_driver_sql("SHOW fsync").scalar() != "on":
        _log.warning("PostgreSQL's fsync is off, so a power cut can lose moves.")


def _unusable(url: URL, cause: str) -> CannotStart:
    return CannotStart(f"Cannot use the database {describe(url)}: {cause}")

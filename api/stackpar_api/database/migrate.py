"""Bringing a database up to this release."""

import logging
import sqlite3
import time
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

from stackpar import __version__
from stackpar_api.database import dialects, sqlite_files
from stackpar_api.settings import CannotStart

_OLDEST_SQLITE = (3, 30)  # A player's totals need FILTER on an aggregate.
# SQLite's own default since 3.32. Before, it was 999, though most systems had raised it.
_VALUES_IN_A_STATEMENT = 32_766
_log = logging.getLogger("stackpar.database")


class _Locked(CannotStart):
    """It may help to wait."""


def alembic_config() -> Config:
    """A wheel carries the migrations inside this package; a checkout has them at its top."""
    packaged = Path(__file__).with_name("migrations")
    folder = packaged if packaged.is_dir() else Path(__file__).parents[3] / "alembic"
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
    with _or_cannot_start(url), dialects.make_engine(url, poolclass=NullPool).connect() as opened:
        yield opened


@contextmanager
def connect_in_turn(url: URL) -> Iterator[Connection]:
    """The turn comes first, so that one who waits for it does not have the database open."""
    with _or_cannot_start(url):
        if url.drivername == "sqlite":
            sqlite_files.create(url)
        with sqlite_files.turn_to_write(url), connect(url) as connection:
            yield connection


def migrate(url: URL, config: Config | None = None, *, is_server: bool = False) -> None:
    """Apply the missing migrations, all or none. Safe for several processes at once."""
    for attempt in count():
        try:
            with connect_in_turn(url) as connection:
                _migrate(connection, config or alembic_config(), is_server)
            return
        except _Locked:
            if attempt % 10 == 0:
                waiting = "Stackpar %s is waiting for another program to unlock %s"
                _log.warning(waiting, __version__, describe(url))
            time.sleep(0.1)


def _migrate(connection: Connection, config: Config, is_server: bool) -> None:
    revision, is_sqlite = format_of(connection, config), dialects.is_sqlite(connection)
    weaknesses = list(_weaknesses(connection, is_new=revision is None))
    if revision != ScriptDirectory.from_config(config).get_current_head():
        # Hosts start a new server before they stop the old, and PostgreSQL's poolers stay for good.
        with migration(connection, config, beside_others=is_server and not is_sqlite):
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    if is_sqlite:
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    _log.info("Stackpar %s stores its games in %s", __version__, describe(connection.engine.url))
    for weakness in weaknesses:
        _log.warning(weakness)


@contextmanager
def migration(
    connection: Connection, config: Config, *, beside_others: bool = False
) -> Iterator[None]:
    """The transaction in which the format changes, with all that must come before and after."""
    where, copy = describe(connection.engine.url), None
    if before := format_of(connection, config):
        if not (beside_others or dialects.claim(connection)):
            raise CannotStart(
                f"The database {where} must be upgraded for Stackpar {__version__}, but another "
                "program has it open, so it was left untouched. Stop that program, which may be an "
                "older Stackpar, and try again. To play on a server that is running, give --url."
            )
        copy = _keep_copy(connection, before) if dialects.is_sqlite(connection) else None
    try:
        dialects.begin_migration(connection)
        before = format_of(connection, config)  # Another server may have been first.
        yield
    except BaseException:
        if copy:  # Nothing has changed, and a server that is restarted must not fill the disk.
            copy.unlink()
        raise
    connection.commit()
    if before and before != (after := format_of(connection, config)):
        _log.warning(
            "Stackpar %s upgraded the database %s from format %s to %s. %s",
            *(__version__, where, before, after),
            f"A copy of the old one is in {copy}" if copy else "No copy was made.",
        )


def format_of(connection: Connection, config: Config) -> str | None:
    """None for an empty database. Raises `CannotStart` for one of a newer release."""
    revision = MigrationContext.configure(connection).get_current_revision()
    known = (script.revision for script in ScriptDirectory.from_config(config).walk_revisions())
    if revision not in (None, *known):
        raise CannotStart(
            f"The database {describe(connection.engine.url)} is from a newer release of Stackpar "
            f"(schema {revision!r}), and was left untouched. Upgrade Stackpar to use it."
        )
    return revision


def _keep_copy(connection: Connection, revision: str) -> Path:
    path = sqlite_files.path_of(connection.engine.url)
    names = (f"{path.stem}-format-{revision}-copy-{number}{path.suffix}" for number in count(1))
    file = next(file for file in map(path.with_name, names) if not file.exists())
    try:
        sqlite_files.copy(connection, file)
    except (DBAPIError, OSError) as error:
        raise CannotStart(
            f"The database {path} must be upgraded, and was left untouched, since no copy of it "
            f"could be kept: {dialects.cause_of(error)}"
        ) from None
    return file


def _weaknesses(connection: Connection, *, is_new: bool) -> Iterator[str]:
    if dialects.is_sqlite(connection):
        most = connection.connection.getlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER)
        if most < _VALUES_IN_A_STATEMENT:
            yield (
                f"This SQLite {sqlite3.sqlite_version} takes only {most} values in a statement, so "
                "the longest pages of results and hundreds of watched games can fail. "
                "Use 3.32 or newer."
            )
        return
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding not in ("UTF8", "SQL_ASCII"):
        fault = f"its encoding is {encoding}, which cannot hold every name"
        if is_new:
            where = describe(connection.engine.url)
            raise CannotStart(
                f"Cannot use the database {where}: {fault}. Create it with ENCODING 'UTF8'."
            )
        yield f"The database should be in UTF8: {fault}."
    if connection.exec_driver_sql("SHOW fsync").scalar() != "on":
        yield "PostgreSQL's fsync is off, so a power cut can lose moves."


@contextmanager
def _or_cannot_start(url: URL) -> Iterator[None]:
    try:
        yield
    except (DBAPIError, OSError, ImportError) as error:
        kind = _Locked if dialects.is_locked(error) else CannotStart
        raise kind(f"Cannot use the database {describe(url)}: {dialects.cause_of(error)}") from None

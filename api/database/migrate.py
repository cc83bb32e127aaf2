"""Bringing a database up to this release."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection
from sqlalchemy.exc import DBAPIError

from api.database import dialects
from api.settings import CannotStart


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
def explaining_failure(url: URL) -> Iterator[None]:
    """Turn a database's failure into one line for the person who ran the command."""
    try:
        yield
    except (DBAPIError, OSError) as error:
        cause = dialects.cause_of(error) if isinstance(error, DBAPIError) else error
        raise CannotStart(f"Cannot use the database {describe(url)}: {cause}") from None


def migrate(url: URL) -> None:
    """Apply the missing migrations, all or none. Safe for several processes at once."""
    engine = dialects.make_engine(url)
    with explaining_failure(url):
        if dialects.is_sqlite(engine):
            Path(describe(url)).parent.mkdir(parents=True, exist_ok=True)
        with dialects.connect(engine, writing=True) as connection:
            _upgrade(connection)
            dialects.let_readers_pass_writers(connection)


def _upgrade(connection: Connection) -> None:
    config = alembic_config()
    scripts = ScriptDirectory.from_config(config)
    dialects.begin_migration(connection)
    known = {script.revision for script in scripts.walk_revisions()}
    if unknown := set(MigrationContext.configure(connection).get_current_heads()) - known:
        raise CannotStart(
            f"The database {describe(connection.engine.url)} is from a newer release of Stackpar "
            f"(schema {min(unknown)!r}), and was left untouched. Upgrade Stackpar to use it."
        )
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
    connection.commit()

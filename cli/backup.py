"""Copying a SQLite database while it is in use, and leaving PostgreSQL's to its own programs."""

from pathlib import Path
from urllib.parse import quote, urlencode

from sqlalchemy import URL

from api.database import sqlite_files
from api.database.migrate import connect, describe
from api.settings import CannotStart


def back_up(url: URL, file: Path) -> None:
    if url.drivername != "sqlite":
        raise CannotStart("This backs up SQLite. For PostgreSQL, use pg_dump.")
    if not Path(describe(url)).is_file():
        raise CannotStart(f"There is no database at {describe(url)}.")
    if file.exists():
        raise CannotStart(f"{file} exists already. Choose another name, or remove it.")
    with connect(url) as connection:
        try:
            sqlite_files.copy(connection, file)
        except OSError as error:
            raise CannotStart(f"Cannot write {file}: {error.strerror}.") from None


def url_for_tools(url: URL) -> str:
    """Without a driver's name or another driver's options, which libpq would refuse."""
    if url.drivername == "sqlite":
        raise CannotStart("The database is SQLite. To copy it, use stackpar backup.")
    bare = url.set(drivername="postgresql", query={}).render_as_string(hide_password=False)
    options = urlencode(url.query, doseq=True, quote_via=quote)  # libpq takes no + for a space.
    return f"{bare}?{options}".removesuffix("?").replace(" ", "%20")

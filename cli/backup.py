"""Copying a SQLite database while it is in use, and leaving PostgreSQL's to its own programs."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote, urlencode

from sqlalchemy import URL

from api.database.migrate import connect, describe
from api.settings import CannotStart


def back_up(url: URL, file: Path) -> None:
    """Copy one snapshot, which no writer can delay. The file appears whole or not at all."""
    if url.drivername != "sqlite":
        raise CannotStart("This backs up SQLite. For PostgreSQL, use pg_dump.")
    if not Path(describe(url)).is_file():
        raise CannotStart(f"There is no database at {describe(url)}.")
    if file.exists():
        raise CannotStart(f"{file} exists already. Choose another name, or remove it.")
    try:
        with TemporaryDirectory(prefix=".stackpar-", dir=file.parent) as folder:
            copy = Path(folder, file.name)
            with connect(url) as connection:
                connection.exec_driver_sql("VACUUM INTO ?", (str(copy.absolute()),))
            with copy.open("rb+") as written:
                os.fsync(written.fileno())
            copy.rename(file)
    except OSError as error:
        raise CannotStart(f"Cannot write {file}: {error.strerror}.") from None


def url_for_tools(url: URL) -> str:
    """Without a driver's name or another driver's options, which libpq would refuse."""
    if url.drivername == "sqlite":
        raise CannotStart("The database is SQLite. To copy it, use stackpar backup.")
    bare = url.set(drivername="postgresql", query={}).render_as_string(hide_password=False)
    options = urlencode(url.query, doseq=True, quote_via=quote)  # libpq takes no + for a space.
    return f"{bare}?{options}".removesuffix("?").replace(" ", "%20")

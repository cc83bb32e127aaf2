"""Database URLs as people write them, and as hosts hand them out."""

import re
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

_POSTGRESQL_NAMES = ("postgres", "postgresql", "postgresql+psycopg")
# These are for other drivers, and mean nothing to ours.
_FOREIGN_OPTIONS = ("pgbouncer", "connection_limit", "pool_timeout", "statement_cache_size", "supa")
# It runs to the last @ before the options.
_PASSWORD = re.compile(r"^([^:/]+://[^:/]*:)([^@]*(?:@(?:(?!\?\w+=)[^@])*)*)(?=@)")
_SLASH_MISSING = re.compile(r"^sqlite://(?=[.~]|[A-Za-z]:[\\/])")


def read_database_url(text: str) -> URL:
    """Raises `ValueError`, in words that never quote the URL."""
    text = _SLASH_MISSING.sub("sqlite:///", text.strip())
    text = _PASSWORD.sub(lambda match: match[1] + match[2].replace("@", "%40"), text)
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = None
    if url and url.drivername in _POSTGRESQL_NAMES:
        return url.set(drivername="postgresql+psycopg").difference_update_query(_FOREIGN_OPTIONS)
    if url is None or url.drivername != "sqlite" or url.host or url.port or url.username:
        raise ValueError("must be like sqlite:///games.sqlite3 or postgresql://user@host/name")
    if url.database is None or url.database in ("", ":memory:"):
        raise ValueError("must name a file, since games in memory would be lost")
    # Games that are already in a folder named ~ stay there.
    if url.database.startswith(("~/", "~\\")) and not Path(url.database).exists():
        return url.set(database=str(Path(url.database).expanduser()))
    return url

"""Warning of the fault that some versions of SQLite have with several writing processes."""

import logging
import sqlite3
from pathlib import Path

from sqlalchemy import URL

from api.database.migrate import describe

_log = logging.getLogger("stackpar.database")


def has_wal_fault(version: tuple[int, int, int]) -> bool:
    backported = (3, 44, 6) <= version < (3, 45) or (3, 50, 7) <= version < (3, 51)
    return version <= (3, 51, 2) and not backported


def warn_of_several_writers(url: URL, processes: int = 1) -> None:
    """To be called after `migrate`, while this process has no connection open."""
    if url.drivername != "sqlite" or not has_wal_fault(sqlite3.sqlite_version_info):
        return
    fault = (
        f"SQLite {sqlite3.sqlite_version} has a rare fault that can damage a database with several "
        "writing processes. It is mended in 3.51.3, 3.50.7 and 3.44.6."
    )
    if processes > 1:
        _log.warning(fault)
    elif Path(f"{describe(url)}-shm").exists():  # The last connection to close removes it.
        _log.warning("Another program, such as a server, seems to use this database. %s", fault)

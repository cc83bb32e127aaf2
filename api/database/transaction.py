"""What an action sees of the database."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from sqlalchemy import ClauseElement, Connection
from sqlalchemy.exc import DBAPIError

from api.database.prepared import Row, prepare


class Transaction:
    """Runs statements on a connection that has begun one, and remembers whether any wrote."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._dialect = connection.dialect
        self._cursor = connection.connection.cursor()
        self.has_written = False

    def rows(self, statement: ClauseElement, **parameters: object) -> list[Row]:
        prepared = prepare(self._dialect, statement, tuple(parameters))
        self._call(self._cursor.execute, prepared.sql, prepared.bind(parameters))
        return [prepared.read(raw) for raw in self._call(self._cursor.fetchall)]

    def row(self, statement: ClauseElement, **parameters: object) -> Row | None:
        return next(iter(self.rows(statement, **parameters)), None)

    def write(self, statement: ClauseElement, **parameters: object) -> int:
        """Returns the number of rows that were written."""
        self.write_many(statement, [parameters])
        return self._cursor.rowcount

    def write_many(self, statement: ClauseElement, rows: Sequence[Mapping[str, object]]) -> None:
        self.has_written = True
        prepared = prepare(self._dialect, statement, tuple(rows[0]))
        if len(rows) == 1:
            self._call(self._cursor.execute, prepared.sql, prepared.bind(rows[0]))
        else:
            self._call(self._cursor.executemany, prepared.sql, list(map(prepared.bind, rows)))

    def _call(self, method: Callable[..., Any], *arguments: object) -> Any:
        """Call the driver, and raise its errors as SQLAlchemy's."""
        driver_error = self._dialect.loaded_dbapi.Error
        try:
            return method(*arguments)
        except driver_error as error:
            lost = self._dialect.is_disconnect(error, self._connection.connection, self._cursor)
            if lost:
                self._connection.invalidate(error)
            raise DBAPIError.instance(
                None, None, error, driver_error, connection_invalidated=lost
            ) from error

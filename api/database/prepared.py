"""Statements that are compiled once, down to what the driver needs.

SQLAlchemy still writes the SQL and converts the values. What is saved is its bookkeeping for each
execution, which took a fifth of a move's time.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy import ClauseElement, Dialect, Select
from sqlalchemy.sql.compiler import SQLCompiler

Row = Sequence[Any]


class Prepared:
    def __init__(self, dialect: Dialect, statement: ClauseElement, names: tuple[str, ...]) -> None:
        compiled = statement.compile(dialect=dialect, column_keys=list(names))
        assert isinstance(compiled, SQLCompiler)
        self.sql = compiled.string
        self._order = compiled.positiontup
        binds = {name: bind for bind, name in compiled.bind_names.items()}
        self._constants = {name: bind.value for name, bind in binds.items() if not bind.required}
        self._writers: dict[str, Callable[[Any], Any]] = {
            name: convert
            for name, bind in binds.items()
            if (convert := bind.type.dialect_impl(dialect).bind_processor(dialect))
        }
        columns = statement.selected_columns if isinstance(statement, Select) else ()
        self._readers: dict[int, Callable[[Any], Any]] = {
            index: convert
            for index, column in enumerate(columns)
            if (convert := column.type.dialect_impl(dialect).result_processor(dialect, None))
        }

    def bind(self, parameters: Mapping[str, object]) -> Mapping[str, object] | list[object]:
        values = {**self._constants, **parameters}
        for name, convert in self._writers.items():
            values[name] = convert(values[name])
        return values if self._order is None else [values[name] for name in self._order]

    def read(self, raw: Row) -> Row:
        row = list(raw)
        for index, convert in self._readers.items():
            row[index] = convert(row[index])
        return row


prepare = lru_cache(maxsize=512)(Prepared)

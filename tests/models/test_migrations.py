import subprocess
import sys

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect

from api.database import dialects
from api.database.migrate import alembic_config, migrate
from api.settings import Settings
from models.records import GameRecord
from models.tables import GameRow
from tests.support.server import environment


@pytest.fixture
def connection(new_database):
    url = Settings(database_url=new_database()).database
    migrate(url)
    with dialects.connect(dialects.make_engine(url), writing=True) as opened:
        yield opened


def test_the_migrations_give_the_tables_of_the_models(connection):
    assert compare_metadata(MigrationContext.configure(connection), GameRow.metadata) == []
    for name, table in GameRow.metadata.tables.items():
        key = inspect(connection).get_pk_constraint(name)["constrained_columns"]
        assert key == [column.name for column in table.primary_key]


def test_the_migrations_can_be_taken_back(connection):
    config = alembic_config()
    config.attributes["connection"] = connection
    command.downgrade(config, "base")
    assert inspect(connection).get_table_names() == ["alembic_version"]


def test_every_commit_is_synced_to_disk(connection):
    if dialects.is_sqlite(connection):
        expected = {"PRAGMA synchronous": 2, "PRAGMA journal_mode": "wal", "PRAGMA foreign_keys": 1}
    else:
        expected = {"SHOW synchronous_commit": "on", "SHOW fsync": "on"}
    assert {query: connection.exec_driver_sql(query).scalar() for query in expected} == expected


def test_the_alembic_command_works_on_the_configured_database(sqlite_url):
    for arguments in (["upgrade", "head"], ["check"]):
        output = subprocess.check_output(
            [sys.executable, "-m", "alembic", *arguments], env=environment(database_url=sqlite_url)
        )
    assert b"No new upgrade operations" in output


def test_a_record_has_the_columns_of_its_table():
    assert GameRecord._fields == tuple(GameRow.model_fields)

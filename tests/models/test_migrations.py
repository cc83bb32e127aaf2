import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect, make_url, text

from scripts.new_migration import draft
from stackpar_api.database import dialects
from stackpar_api.database.migrate import alembic_config, connect, migrate
from stackpar_api.settings import CannotStart, Settings
from stackpar_models.records import GameRecord
from stackpar_models.tables import GameRow
from stackpar_puzzles.abacostack.notation import encode
from stackpar_puzzles.abacostack.par_tables import TABLED_SIZES
from stackpar_puzzles.abacostack.rules import SIZES, start_board
from tests.support.command import environment
from tests.support.database import connected, count_rows


@pytest.fixture
def connection(new_database):
    url = Settings(database_url=new_database()).database
    migrate(url)
    with connect(url) as opened:
        yield opened


def test_the_migrations_give_the_tables_of_the_models(connection):
    assert compare_metadata(MigrationContext.configure(connection), GameRow.metadata) == []
    for name, table in GameRow.metadata.tables.items():
        key = inspect(connection).get_pk_constraint(name)["constrained_columns"]
        assert key == [column.name for column in table.primary_key]


def test_the_migrations_can_be_taken_back(connection):
    config = alembic_config()
    config.attributes["connection"] = connection
    dialects.begin_migration(connection)
    command.downgrade(config, "base")
    assert inspect(connection).get_table_names() == ["alembic_version"]


def test_sqlite_syncs_every_commit_to_disk(sqlite_url):
    migrate(Settings(database_url=sqlite_url).database)
    expected = {"synchronous": 2, "fullfsync": 1, "journal_mode": "wal", "foreign_keys": 1}
    with connected(sqlite_url) as connection:
        found = {name: connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in expected}
    assert found == expected


@pytest.mark.parametrize(("configured", "used"), [("off", "on"), ("remote_apply", "remote_apply")])
def test_postgresql_syncs_every_commit_even_where_it_is_set_not_to(postgres, configured, used):
    url = postgres.new_database()
    postgres.execute(
        f"ALTER DATABASE {make_url(url).database} SET synchronous_commit = {configured}"
    )
    with connected(url) as connection:
        assert connection.exec_driver_sql("SHOW synchronous_commit").scalar() == used


TRIAL = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "trial", "{head}"

def upgrade():
    with op.batch_alter_table("games", recreate="always") as games:
        games.alter_column("best", type_=sa.BigInteger())
    op.execute("{statement}")
"""


@pytest.fixture
def migrate_on_trial(sqlite_url, tmp_path):
    """Applies a migration that rebuilds `games` to a database that holds some."""
    url, config = Settings(database_url=sqlite_url).database, alembic_config()
    shutil.copy(Path(__file__).parents[1] / "data/released/0001/sqlite.db", url.database)
    migrate(url)
    scripts = ScriptDirectory.from_config(config)
    folder = shutil.copytree(scripts.dir, tmp_path / "migrations")
    config.set_main_option("script_location", str(folder))

    def apply(statement):
        trial = TRIAL.format(head=scripts.get_current_head(), statement=statement)
        (folder / "versions" / "trial.py").write_text(trial)
        migrate(url, config)

    return apply


def test_rebuilding_games_keeps_all_that_refers_to_them(sqlite_url, migrate_on_trial):
    before = count_rows(sqlite_url)
    assert all(before[name] for name in ("games", "moves", "attempts", "lines", "receipts"))
    migrate_on_trial("SELECT 1")
    assert count_rows(sqlite_url) == before
    with connected(sqlite_url) as connection:
        assert connection.exec_driver_sql("SELECT * FROM alembic_version").scalar() == "trial"
        connection.exec_driver_sql("DELETE FROM players")
    left = {name for name, rows in count_rows(sqlite_url).items() if rows}
    assert left == {"best_lines"}, "the keys still cascade"


def test_a_migration_that_would_leave_orphans_is_taken_back(sqlite_url, migrate_on_trial, tmp_path):
    before = count_rows(sqlite_url)
    with pytest.raises(CannotStart, match="would refer to 'games'"):
        migrate_on_trial("DELETE FROM games")
    assert count_rows(sqlite_url) == before
    assert [each.name for each in tmp_path.glob("*-copy-*")] == ["games-format-0001-copy-1.sqlite3"]


def test_the_alembic_command_works_on_the_configured_database(sqlite_url):
    for arguments in (["upgrade", "head"], ["check"]):
        output = subprocess.check_output(
            [sys.executable, "-m", "alembic", *arguments], env=environment(database_url=sqlite_url)
        )
    assert b"No new upgrade operations" in output


def test_a_drafted_migration_brings_a_fresh_database_up_to_the_models(sqlite_url, tmp_path):
    config = alembic_config()
    folder = shutil.copytree(ScriptDirectory.from_config(config).dir, tmp_path / "migrations")
    config.set_main_option("script_location", str(folder))
    for version in (folder / "versions").glob("*.py"):
        if version.name > "0004":
            version.unlink()
    draft(config, "Shares and challenges")
    migrate(url := Settings(database_url=sqlite_url).database, config)
    with connect(url) as connection:
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == "0004"
        assert compare_metadata(context, GameRow.metadata) == []


def test_a_record_has_the_columns_of_its_table():
    assert GameRecord._fields == tuple(GameRow.model_fields)


def test_every_best_line_comes_to_name_its_start_and_can_be_taken_back(connection):
    starts = [encode(start_board(size)) for size in SIZES if size not in TABLED_SIZES]
    ends = {("abacostack", start.replace("AA-B", "AB-A"), start) for start in starts}
    ends.add(("swaps", "012", "210"))
    old = {(name, goal if "/" in goal else f"{goal}\n{start}") for name, goal, start in ends}
    config = alembic_config()
    config.attributes["connection"] = connection
    dialects.begin_migration(connection)
    command.downgrade(config, "0008")
    add = text("INSERT INTO best_lines VALUES (:name, :goal, '', 0)")
    connection.execute(add, [{"name": name, "goal": goal} for name, goal in old])
    command.upgrade(config, "head")
    assert set(connection.exec_driver_sql("SELECT puzzle, goal, start FROM best_lines")) == ends
    command.downgrade(config, "0008")
    assert set(connection.exec_driver_sql("SELECT puzzle, goal FROM best_lines")) == old

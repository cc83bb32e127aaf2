"""Draft the next migration from the changes in the tables.

python scripts/new_migration.py "What the migration adds"
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import URL

from stackpar_api.database.migrate import connect, migrate


def draft(config: Config, message: str) -> None:
    """Alembic compares the tables with an up-to-date database, so this makes a throw-away one."""
    number = int(ScriptDirectory.from_config(config).get_current_head() or 0) + 1
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        url = URL.create("sqlite", database=str(Path(folder, "scratch.sqlite3")))
        migrate(url, config)
        with connect(url) as connection:
            config.attributes["connection"] = connection
            command.revision(config, message, autogenerate=True, rev_id=f"{number:04}")


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    draft(Config(toml_file=Path(__file__).parents[1] / "pyproject.toml"), sys.argv[1])

"""What a solver can be told. The puzzles read no environment variable, so their caller does."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class SolverSettings:
    """Hand these to `Puzzle.configure`."""

    tables_folder: Path | None = None
    """Where the tables are kept. It may begin with `~`. None means the user's cache folder."""
    make_tables: bool = True
    """Whether a search may start the building of tables that are missing."""

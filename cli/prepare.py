"""Making the solver's tables ahead of the first search that wants them."""

from functools import partial
from math import prod
from typing import TYPE_CHECKING

import typer

if TYPE_CHECKING:
    from rich.progress import Progress

    from puzzles.abacostack.solver.pattern_databases.files import TableFile


def prepare() -> None:
    """Make the tables that speed up proofs on 4x4, 5x3 and 5x4. Sound ones are kept."""
    # Imported here, so that `--help` is quick.
    from rich.progress import Progress

    from api.settings import TableSettings
    from puzzles.abacostack.solver.pattern_databases.files import TableFile, tables_folder
    from puzzles.abacostack.solver.pattern_databases.layout import LARGE_SIZES

    folder = tables_folder(TableSettings().for_solver)
    files = [TableFile(folder, size) for size in LARGE_SIZES]
    try:
        with Progress() as progress:
            for file in files:
                _build_if_missing(file, progress)
    except OSError as error:
        typer.echo(f"stackpar: Cannot write to {folder}: {error.strerror or error}.", err=True)
        raise typer.Exit(1) from None
    megabytes = sum(file.path.stat().st_size for file in files) / 1e6
    typer.echo(f"The tables are ready: {megabytes:.0f} MB in {folder}.")


def _build_if_missing(file: "TableFile", progress: "Progress") -> None:
    from puzzles.abacostack.solver.pattern_databases.building import build_tables
    from puzzles.abacostack.solver.pattern_databases.layout import layout_of

    entries = prod(layout_of(file.size).dimensions)
    bar = progress.add_task(str(file.size), total=entries)
    if file.read() is None:
        tables = build_tables(file.size, on_progress=partial(progress.advance, bar))
        file.read_or_build(lambda: file.write(tables))
    progress.update(bar, completed=entries)

"""The commands that look after a server's database and tables."""

from datetime import UTC, datetime, timedelta
from functools import partial
from math import prod
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote, urlencode

import typer

from stackpar_cli.common import one_line_if_it_cannot_start

if TYPE_CHECKING:
    from stackpar_api.settings import Settings


def prune(
    days: Annotated[
        int, typer.Option(min=0, max=100_000, help="How long a game must have been idle.")
    ],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only count them.")] = False,
) -> None:
    """Remove the guest's games that have not changed for some days. Players' games stay."""
    from stackpar_api.database import sqlite_files
    from stackpar_api.database.migrate import alembic_config, connect, format_of, migrate
    from stackpar_api.players import removal
    from stackpar_api.settings import load_settings
    from stackpar_puzzles.text import count_of

    count, cutoff = 0, datetime.now(UTC) - timedelta(days)
    with one_line_if_it_cannot_start():
        database = load_settings().database
        if not dry_run:
            migrate(database)
        # To connect would make the file. Idle games are found in the same way in every format.
        if database.drivername != "sqlite" or sqlite_files.path_of(database).exists():
            with connect(database) as connection:
                if format_of(connection, alembic_config()):
                    connection.rollback()
                    count = removal.prune(connection, cutoff, dry_run=dry_run)
    typer.echo(f"{'Would remove' if dry_run else 'Removed'} {count_of(count, 'idle guest game')}.")


def challenges(
    sign_in: Annotated[
        str | None,
        typer.Option(
            metavar="ID",
            help="Print a link that signs a browser in as the maker of this challenge. "
            "Its code or its link will do too.",
        ),
    ] = None,
    port: Annotated[
        int, typer.Option(envvar="PORT", min=1, max=65535, help="The server's port, for the link.")
    ] = 8000,
) -> None:
    """List the challenges in this machine's database, or get back in to one."""
    from stackpar_api.database import sqlite_files
    from stackpar_api.database.migrate import describe, migrate
    from stackpar_api.settings import CannotStart, load_settings

    with one_line_if_it_cannot_start():
        settings = load_settings()
        url = settings.database
        if url.drivername == "sqlite" and not sqlite_files.path_of(url).exists():
            raise CannotStart(f"There is no database at {describe(url)}.")
        migrate(url)
        if sign_in is None:
            _list_challenges(settings)
        else:
            _print_makers_link(settings, sign_in, port)


def _list_challenges(settings: "Settings") -> None:
    from stackpar_api.challenges import entrants, queries
    from stackpar_api.database.migrate import connect, describe
    from stackpar_api.database.sessions import make_sessions
    from stackpar_cli.play.terminal import Terminal
    from stackpar_cli.play.words import harmless
    from stackpar_puzzles.text import count_of

    url = settings.database
    with connect(url) as connection, make_sessions(connection, writing=False)() as session:
        lines = [
            f"{each.id}  {each.created_at.astimezone():%Y-%m-%d}  {harmless(each.name)}, "
            f"by {harmless(maker)}: {'closed' if each.is_closed else 'open'}, "
            f"{count_of(entrants.total(session, each.id), 'player')}"
            for each, maker in queries.overview(session)
        ]
    if lines:
        Terminal().say("\n".join(lines))
        typer.echo("To get back in to one, add --sign-in and its id.", err=True)
    else:
        typer.echo(f"There are no challenges in {describe(url)}.", err=True)


def _print_makers_link(settings: "Settings", challenge: str, port: int) -> None:
    from stackpar_api.database.migrate import connect_in_turn
    from stackpar_api.database.sessions import make_sessions
    from stackpar_api.players.recovery import makers_token
    from stackpar_api.settings import CannotStart
    from stackpar_cli.play.request import split_link
    from stackpar_puzzles.text import quote

    with (
        connect_in_turn(settings.database) as connection,
        make_sessions(connection, writing=True).begin() as session,
    ):
        token = makers_token(session, split_link(challenge)[1])
    if token is None:
        raise CannotStart(
            f"No player has made a challenge '{quote(challenge)}'. "
            "To list them, leave out --sign-in."
        )
    typer.echo(f"{settings.public_url or f'http://localhost:{port}/'}#device/{token}")
    typer.echo("Open this link in your browser. Keep it like a password.", err=True)


def backup(file: Annotated[Path, typer.Argument(help="The new file to write.")]) -> None:
    """Copy the SQLite database, even while the service runs."""
    from stackpar_api.database import sqlite_files
    from stackpar_api.database.migrate import connect, describe
    from stackpar_api.settings import CannotStart, load_settings

    with one_line_if_it_cannot_start():
        url, path = load_settings().database, file.expanduser()
        if url.drivername != "sqlite":
            raise CannotStart("This backs up SQLite. For PostgreSQL, use pg_dump.")
        if not Path(describe(url)).is_file():
            raise CannotStart(f"There is no database at {describe(url)}.")
        if path.exists():
            raise CannotStart(f"{path} exists already. Choose another name, or remove it.")
        with connect(url) as connection:
            try:
                sqlite_files.copy(connection, path)
            except OSError as error:
                raise CannotStart(f"Cannot write {path}: {error.strerror}.") from None
    typer.echo(f"Wrote {file}.")


def database_url() -> None:
    """Print the PostgreSQL database's URL, with its password, as pg_dump and psql take it."""
    from stackpar_api.settings import CannotStart, load_settings

    with one_line_if_it_cannot_start():
        if (url := load_settings().database).drivername == "sqlite":
            raise CannotStart("The database is SQLite. To copy it, use stackpar backup.")
    bare = url.set(drivername="postgresql", query={}).render_as_string(hide_password=False)
    options = urlencode(url.query, doseq=True, quote_via=quote)  # libpq takes no + for a space.
    typer.echo(f"{bare}?{options}".removesuffix("?").replace(" ", "%20"))


def prepare() -> None:
    """Make the tables that speed up proofs on 4x4, 5x3 and 5x4. Sound ones are kept."""
    from rich.progress import Progress

    from stackpar_api.settings import TableSettings
    from stackpar_puzzles.abacostack.solver.pattern_databases.building import build_tables
    from stackpar_puzzles.abacostack.solver.pattern_databases.files import TableFile, tables_folder
    from stackpar_puzzles.abacostack.solver.pattern_databases.layout import LARGE_SIZES, layout_of

    folder = tables_folder(TableSettings().for_solver)
    files = [TableFile(folder, size) for size in LARGE_SIZES]
    try:
        with Progress() as progress:
            for file in files:
                entries = prod(layout_of(file.size).dimensions)
                bar = progress.add_task(str(file.size), total=entries)
                if file.read() is None:
                    tables = build_tables(file.size, on_progress=partial(progress.advance, bar))
                    file.read_or_build(partial(file.write, tables))
                progress.update(bar, completed=entries)
    except OSError as error:
        typer.echo(f"stackpar: Cannot write to {folder}: {error.strerror or error}.", err=True)
        raise typer.Exit(1) from None
    megabytes = sum(file.path.stat().st_size for file in files) / 1e6
    typer.echo(f"The tables are ready: {megabytes:.0f} MB in {folder}.")

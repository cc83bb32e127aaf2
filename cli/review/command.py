"""One run of the command: the options, the files, the report and the exit status."""

import shutil
import sys
from pathlib import Path
from typing import Any, Literal

import typer
from rich.console import Console
from rich.progress import track

from api.settings import TableSettings
from api.spreadsheet import BYTE_ORDER_MARK
from cli.review import reports
from cli.review.judging import Result, judge
from cli.review.options import BadOptions, read_options
from puzzles.registry import PUZZLES

Format = Literal["table", "csv", "json"]

_NEVER_WRAPS = 10_000


def run_review(files: list[str], options: dict[str, Any], form: Format, output: Path | None) -> int:
    try:
        name, submission = read_options(options)
    except BadOptions as reason:
        raise typer.BadParameter(str(reason)) from None
    if output and any(output.resolve() == Path(file).resolve() for file in files):
        raise typer.BadParameter("--output is one of the files to review. Name another.")
    puzzle, console = PUZZLES[name], Console(stderr=True)
    puzzle.configure(TableSettings().for_solver)
    if puzzle.warm_up:  # Or the first file's seconds would be spent on it.
        with console.status("Starting the solver"):
            puzzle.warm_up()
    if not files and sys.stdin.isatty():
        console.print("Type the moves, then Ctrl-D (on Windows, Ctrl-Z and Enter).")
    no_bar = len(files) < 2 or not console.is_terminal
    tracked = track(files or ["-"], "Reviewing", console=console, transient=True, disable=no_bar)
    results = judge(puzzle, submission, tracked)
    _write(results, form, output)
    return 0 if all(result.solved for result in results) else 1


def _write(results: list[Result], form: Format, output: Path | None) -> None:
    is_on_screen = not output and sys.stdout.isatty()
    if form == "table":
        width = shutil.get_terminal_size().columns if is_on_screen else _NEVER_WRAPS
        report = reports.as_table(results, width)
    elif form == "csv":
        report = ("" if is_on_screen else BYTE_ORDER_MARK) + reports.as_csv(results)
    else:
        report = reports.as_json(results)
    # As text, Windows would double the CSV's line ends, and lose what its code page lacks.
    data = report.encode("utf-8")
    if output is None:
        typer.echo(data, nl=False)
        return
    try:
        output.write_bytes(data)
    except OSError as error:
        raise typer.BadParameter(f"Cannot write {output}: {error.strerror}.") from None

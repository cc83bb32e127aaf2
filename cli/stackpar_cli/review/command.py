"""One run of the command, on files or on rows. Each gives the exit status."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from stackpar.setups import Checked
from stackpar_cli.review import options
from stackpar_cli.review.files import (
    NoText,
    find_files,
    is_open_as,
    open_bytes,
    read_text,
    without_the_report,
)
from stackpar_cli.review.judging import Judge, Result, with_one_par
from stackpar_cli.review.options import Fields
from stackpar_cli.review.output import Output
from stackpar_cli.review.rows import MISSING, judge_rows, value_at
from stackpar_cli.review.tables import Tally
from stackpar_puzzles.text import printable, quote


def review_files(arguments: list[str], flags: Fields, output: Output) -> int:
    with options.as_usage_error():
        task = options.task_of_flags(options.as_fields(flags))
    found = find_files(arguments)
    files = without_the_report(found.to_review, arguments, output.file)
    console = Console(stderr=True)
    if files == ["-"] and sys.stdin.isatty():
        console.print("Type the moves, then Ctrl-D (on Windows, Ctrl-Z and Enter).")
    judge, with_steps = Judge(console), output.form.startswith("json")
    with _progress(console, is_wanted=len(files) > 1) as progress:
        tracked = progress.track(files, description="Reviewing")
        results = with_one_par([_judge_file(file, task, judge, with_steps) for file in tracked])
    return _status(output.write(results, console, "file", found.notes))


def review_rows(file: str, field: str, flags: Fields, output: Output) -> int:
    with options.as_usage_error():
        fields = options.as_fields(flags)
        options.check_flags_for_rows(fields)
    console = Console(stderr=True)
    with ExitStack() as stack:
        try:
            stream = stack.enter_context(open_bytes(file))
        except OSError as error:
            raise typer.BadParameter(f"Cannot read {printable(file)}: {error.strerror}.") from None
        if output.file and is_open_as(output.file.path, stream):
            raise typer.BadParameter("--output is the file of rows. Name another.")
        judge = None if output.is_only_a_summary else Judge(console)
        results = _needing(field, judge_rows(stream, field, fields, judge))
        with _progress(console) as progress:
            total = None if progress.disable else _count_lines(file)
            tracked = progress.track(results, total, description="Reviewing")
            tally = output.write(tracked, console, "row")
    if not tally.count:
        typer.echo(f"{'The input' if file == '-' else printable(file)} holds no rows.", err=True)
    return _status(tally)


def _progress(console: Console, is_wanted: bool = True) -> Progress:
    return Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not (is_wanted and console.is_terminal),
    )


def _count_lines(file: str) -> int | None:
    """None for what can be read only once."""
    if file == "-" or not Path(file).is_file():
        return None
    with Path(file).open("rb") as lines:
        return sum(1 for _ in lines)


def _needing(field: str, results: Iterable[Result]) -> Iterator[Result]:
    """One row without an answer is `empty`. If all are without, the field is the wrong one."""
    has_answer: set[bool] = set()
    for result in results:
        if result.row and result.row.fields is not None:
            has_answer.add(value_at(result.row.fields, field) is not MISSING)
        yield result
    if has_answer == {False}:
        raise typer.BadParameter(
            f"No row has `{quote(field)}`. Name the answers' field in --field."
        )


def _judge_file(file: str, task: Checked, judge: Judge, with_steps: bool) -> Result:
    try:
        found = judge.review(task, read_text(file), with_steps=with_steps)
    except NoText as error:
        return Result(file, error=str(error), is_handed_in=os.path.lexists(file) or file == "-")
    return Result(file, task, found)


def _status(tally: Tally) -> int:
    return 0 if 0 < tally.count == tally.solved else 1

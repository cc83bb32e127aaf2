"""Writing the report, in the form and to the place that were asked for."""

import shutil
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain

import typer
from rich.console import Console

from api.spreadsheet import BYTE_ORDER_MARK, Separator
from cli.new_file import NewFile
from cli.review import reports
from cli.review.judging import Result
from cli.review.summary import Summary, Tally
from cli.review.table import UNPROVEN, as_table


@dataclass(frozen=True)
class Output:
    form: str
    """`table`, `csv`, `json` or `jsonl`."""
    separator: Separator
    with_summary: bool
    by: str | None
    file: NewFile | None

    @property
    def is_on_screen(self) -> bool:
        return not self.file and sys.stdout.isatty()

    def write(
        self, results: Iterable[Result], console: Console, heading: str, notes: Sequence[str] = ()
    ) -> Tally:
        """What is not a part of a form for programs goes to the console, which is stderr."""
        summary = Summary(self.by)
        with self._opened(console) as write:
            for part in filter(None, self._parts(summary.counting(results), heading)):
                write(part)
            closing = "".join(self._closing(summary, notes))
            if self.form == "table":
                write(closing)
            else:
                typer.echo(closing, nl=False, err=not self.file)
        return summary.total

    def _parts(self, results: Iterable[Result], heading: str) -> Iterable[str]:
        match self.form:
            case "csv":
                mark = [] if self.is_on_screen else [BYTE_ORDER_MARK]
                return chain(mark, reports.as_csv(results, self.separator))
            case "json":
                return reports.as_json(results)
            case "jsonl":
                return reports.as_json_lines(results)
            case _ if self.with_summary:
                return ("" for _ in results)
        width = shutil.get_terminal_size().columns if self.is_on_screen else None
        return as_table(results, heading, width)

    def _closing(self, summary: Summary, notes: Sequence[str]) -> Iterator[str]:
        total = summary.total
        if self.with_summary:
            yield summary.text()
        elif self.form == "table":
            yield f"\nSolved: {total.solved} of {total.count}.\n"
            if total.inexact:
                yield f"{UNPROVEN} marks the best known, where a proof is missing. "
                yield "Try more --seconds.\n"
        yield from (f"{note}\n" for note in notes)

    @contextmanager
    def _opened(self, console: Console) -> Iterator[Callable[[str], object]]:
        if self.is_on_screen and console.is_terminal:
            # The console keeps a progress bar below what it prints.
            yield lambda text: console.out(text, end="", highlight=False)
        elif self.file is None:
            # As text, Windows would double the CSV's line ends, and lose what its code page lacks.
            yield lambda text: typer.echo(text.encode(), nl=False)
        else:
            with self.file.open() as file:
                yield lambda text: file.write(text.encode())

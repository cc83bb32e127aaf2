"""Writing the report, in the form and to the place that were asked for."""

import json
import re
import shutil
import sys
import textwrap
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, pairwise

import typer
from rich.console import Console

from stackpar_api.spreadsheet import BYTE_ORDER_MARK, Separator, csv_text
from stackpar_cli.new_file import NewFile
from stackpar_cli.review.judging import Result
from stackpar_cli.review.options import Fields, in_flags
from stackpar_cli.review.rows import written_fields
from stackpar_cli.review.tables import UNPROVEN, Summary, Tally, as_table
from stackpar_models.reviews import show_review
from stackpar_puzzles.text import printable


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

    @property
    def is_only_a_summary(self) -> bool:
        return self.with_summary and self.form == "table"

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
                return chain(mark, as_csv(results, self.separator))
            case "json":
                return as_json(results)
            case "jsonl":
                return as_json_lines(results)
            case _ if self.is_only_a_summary:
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


_NOT_ASCII = re.compile(r"[^\0-\x7f]+")
_CSV_COLUMNS = (
    *("file", "solved", "moves", "par", "lost", "first_mistake", "better", "moves_left", "exact"),
    *("passed_over", "line", "refused", "reason", "detail", "verdict", "score", "advice"),
)


def as_json_lines(results: Iterable[Result]) -> Iterator[str]:
    return (f"{{{', '.join(_members(result, indent=None))}}}\n" for result in results)


def as_json(results: Iterable[Result]) -> Iterator[str]:
    """An item waits for the next, which tells whether a comma ends its line."""
    insides = (textwrap.indent(",\n".join(_members(each, indent=2)), "    ") for each in results)
    yield "[\n"
    for inside, following in pairwise(chain(insides, [""])):
        yield f"  {{\n{inside}\n  }}{',' if following else ''}\n"
    yield "]\n"


def _members(result: Result, indent: int | None) -> Iterator[str]:
    """Only ASCII, which no console or shell can spoil."""
    review = _review_of(result)
    if result.row is None:
        ours = {"file": result.name, "error": result.error} | (review or {"solved": False})
    else:
        ours, own = (
            {"review": review} if review else {"error": result.error},
            written_fields(result.row),
        )
        for name, value in own.items():
            escaped = _NOT_ASCII.sub(lambda text: json.dumps(text[0])[1:-1], value)
            yield f"{json.dumps(_kept_as(name, own))}: {escaped}"
    yield from (f'"{name}": {json.dumps(value, indent=indent)}' for name, value in ours.items())


def _kept_as(name: str, taken: Container[str]) -> str:
    if name in ("review", "error"):
        while name in taken:
            name = f"input_{name}"
    return name


def _review_of(result: Result) -> Fields | None:
    task, review = result.task, result.review
    if not (task and review):
        return None
    has_steps = result.row is None or "limit" in task.options.model_fields_set
    shown = show_review(task.question.puzzle.name, review, task.options.boards)
    return shown.model_dump(exclude=None if has_steps else {"steps"})


def as_csv(results: Iterable[Result], separator: Separator) -> Iterator[str]:
    yield csv_text([_CSV_COLUMNS], separator)
    for cells in map(_csv_cells, results):
        yield csv_text([map(cells.get, _CSV_COLUMNS)], separator)


def _csv_cells(result: Result) -> dict[str, object]:
    cells: dict[str, object] = {"file": printable(result.name), "solved": result.solved}
    if not (review := result.review):
        reason = "bad_file" if result.row is None else "bad_row"
        score = 0 if result.is_handed_in else None
        return cells | {"reason": reason, "detail": printable(result.error or ""), "score": score}
    cells |= {
        "moves": review.move_count,
        "par": review.par.length,
        "lost": review.lost,
        "first_mistake": review.first_mistake,
        "better": review.better,
        "moves_left": review.left.length,
        "exact": review.exact,
        "passed_over": len(review.passed_over),
        "verdict": review.verdict,
        # A spreadsheet with the other decimal sign would take `1.0` for text.
        "score": int(review.score) if review.score in (0, 1) else review.score,
        "advice": in_flags(" ".join(review.advice)),
    }
    if rejected := review.rejected:
        cells |= {"line": rejected.line, "refused": rejected.move, "reason": rejected.reason}
        cells["detail"] = in_flags(rejected.detail)
    return cells

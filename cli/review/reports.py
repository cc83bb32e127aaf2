"""The results as a table, as CSV and as JSON."""

import json
from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from api.spreadsheet import csv_text
from cli.review.judging import Result
from models.reviews import PassedOverLine, Review
from puzzles.text import count_of, printable, quote

_UNPROVEN = "?"
_CSV_COLUMNS = (
    *("file", "solved", "moves", "par", "lost", "first_mistake", "better", "moves_left", "exact"),
    *("passed_over", "line", "refused", "reason", "detail"),
)


def as_json(results: Sequence[Result]) -> str:
    """Only ASCII, which no console or shell can spoil."""
    items = [
        {"file": file, "error": error} | (review.model_dump() if review else {"solved": False})
        for file, review, error in results
    ]
    return json.dumps(items, indent=2) + "\n"


def as_csv(results: Sequence[Result]) -> str:
    rows = ([cells.get(name) for name in _CSV_COLUMNS] for cells in map(_csv_cells, results))
    return csv_text([_CSV_COLUMNS, *rows])


def _csv_cells(result: Result) -> dict[str, object]:
    cells: dict[str, object] = {"file": printable(result.file), "solved": result.solved}
    if not (review := result.review):
        return cells | {"reason": "bad_file", "detail": result.error}
    cells |= review.model_dump(include={"lost", "first_mistake", "moves_left", "exact"})
    cells |= {"moves": review.move_count, "par": review.par.length, "better": _better(review)}
    cells["passed_over"] = len(review.passed_over)
    if rejected := review.rejected:
        cells |= {"line": rejected.line, "refused": rejected.move, "reason": rejected.reason}
        cells["detail"] = _in_options(rejected.detail)
    return cells


def as_table(results: Sequence[Result], width: int) -> str:
    table = Table(
        Column("file", overflow="fold"),
        Column("solved", no_wrap=True),
        *(Column(name, justify="right", no_wrap=True) for name in ("moves", "par", "lost")),
        *(Column(name, overflow="fold") for name in ("first mistake", "problem")),
        box=None,
        pad_edge=False,
    )
    for result in results:
        table.add_row(*map(Text, _table_cells(result)))
    console = Console(width=width, color_system=None, legacy_windows=False)
    with console.capture() as drawn:
        console.print(table)
    lines = [*map(str.rstrip, drawn.get().splitlines()), "", *_summary(results)]
    return "\n".join(lines) + "\n"


def _table_cells(result: Result) -> list[str]:
    file, review = printable(result.file), result.review
    if not review:
        return [file, "no", "", "", "", "", result.error or ""]
    mistake = str(review.first_mistake or "")
    if better := _better(review):
        mistake += f", better {better}"
    return [
        file,
        "yes" if review.solved else "no",
        str(review.move_count),
        f"{review.par.length}{'' if review.par.optimal else _UNPROVEN}",
        f"{review.lost}{'' if review.exact else _UNPROVEN}",
        mistake,
        _problem(review),
    ]


def _better(review: Review) -> str | None:
    return next((step.better for step in review.steps if step.number == review.first_mistake), None)


def _problem(review: Review) -> str:
    if rejected := review.rejected:
        # An illegal move's detail begins with its short form, which may be all that the line said.
        is_named = rejected.detail.lstrip("'").startswith(rejected.move)
        entry = "" if is_named else f", '{rejected.move}'"
        problem = f"Line {rejected.line}{entry}: {_in_options(rejected.detail)}"
        earlier = [each for each in review.passed_over if each.line < (rejected.line or 0)]
        return problem + _mention(earlier)
    if review.solved:
        return ""
    to_go = count_of(review.moves_left, "move")
    problem = f"It stops {to_go} from the goal." if review.move_count else "It holds no moves."
    return problem + _mention(review.passed_over)


def _mention(passed_over: Sequence[PassedOverLine]) -> str:
    """The cause may be a move that was not taken for one."""
    if not passed_over:
        return ""
    *others, last = passed_over
    more = f", and {len(others)} more" if others else ""
    return f" Passed over line {last.line}, '{quote(last.text)}'{more}."


def _in_options(detail: str) -> str:
    return detail.replace("first_peg", "--first-peg")


def _summary(results: Sequence[Result]) -> Iterator[str]:
    yield f"Solved: {sum(result.solved for result in results)} of {len(results)}."
    if any(result.review and not result.review.exact for result in results):
        yield f"{_UNPROVEN} marks the best known, where a proof is missing. Try more --seconds."

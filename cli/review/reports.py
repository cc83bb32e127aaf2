"""The results for programs and spreadsheets. Each is written as it comes."""

import json
import re
import textwrap
from collections.abc import Container, Iterable, Iterator
from itertools import chain, pairwise

from api.solving.answers import show_review
from api.spreadsheet import Separator, csv_text
from cli.review.judging import Result
from cli.review.options import Fields, in_flags
from cli.review.rows import written_fields
from puzzles.text import printable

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
    request, review = result.request, result.review
    if not (request and review):
        return None
    has_steps = result.row is None or "limit" in request.model_fields_set
    shown = show_review(request.puzzle, review, request.boards)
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

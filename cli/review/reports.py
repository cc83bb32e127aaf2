"""The results for programs and spreadsheets. Each is written as it comes."""

import json
import textwrap
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from api.solving.answers import show_review
from api.spreadsheet import Separator, csv_text
from cli.review.judging import Result
from cli.review.options import Fields, in_flags
from puzzles.text import printable

_CSV_COLUMNS = (
    *("file", "solved", "moves", "par", "lost", "first_mistake", "better", "moves_left", "exact"),
    *("passed_over", "line", "refused", "reason", "detail", "verdict", "score", "advice"),
)


def as_json_lines(results: Iterable[Result]) -> Iterator[str]:
    """Only ASCII, which no console or shell can spoil."""
    return (json.dumps(_item(result)) + "\n" for result in results)


def as_json(results: Iterable[Result]) -> Iterator[str]:
    """An item waits for the next, which tells whether a comma ends its line."""
    items = (textwrap.indent(json.dumps(_item(result), indent=2), "  ") for result in results)
    yield "[\n"
    for item, following in pairwise(chain(items, [""])):
        yield f"{item},\n" if following else f"{item}\n"
    yield "]\n"


def _item(result: Result) -> Fields:
    review = _review_of(result)
    if result.row is None:
        return {"file": result.name, "error": result.error} | (review or {"solved": False})
    # A row may have been reviewed before.
    own = {name: value for name, value in result.row.items() if name not in ("review", "error")}
    return own | ({"review": review} if review else {"error": result.error})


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
        return cells | {"reason": reason, "detail": printable(result.error or "")}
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
        # Where a comma marks decimals, a spreadsheet would take `1.0` for text.
        "score": int(review.score) if review.score.is_integer() else review.score,
        "advice": in_flags(" ".join(review.advice)),
    }
    if rejected := review.rejected:
        cells |= {"line": rejected.line, "refused": rejected.move, "reason": rejected.reason}
        cells["detail"] = in_flags(rejected.detail)
    return cells

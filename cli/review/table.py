"""The results as a table for people."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any

from cli.review.columns import GAP, Columns
from cli.review.judging import Result
from cli.review.options import in_flags
from puzzles.review import PassedOver, Review
from puzzles.text import count_of, printable, quote

UNPROVEN = "?"

_HEADER = ("solved", "moves", "par", "lost", "first mistake", "verdict")
_NOTES = "problem and advice"
_NUMBERS = (2, 3, 4)
_ROWS_TO_FIT = 100
_INDENT = "    "


def as_table(results: Iterable[Result], heading: str, width: int | None) -> Iterator[str]:
    """Notes that would run past the width go under their row."""
    rows = chain([([heading, *_HEADER], _NOTES)], map(_row, results))
    opening = list(islice(rows, _ROWS_TO_FIT))
    columns = Columns((cells for cells, _ in opening), _NUMBERS)
    for cells, notes in chain(opening, rows):
        line = columns.line(cells)
        if width is None or len(line + GAP + notes) <= width:
            lines = [line + GAP + notes]
        else:
            below = "" if notes is _NOTES else notes
            lines = [line, *textwrap.wrap(_INDENT + below, width, subsequent_indent=_INDENT)]
        yield "".join(f"{each.rstrip()}\n" for each in lines)


def _row(result: Result) -> tuple[list[str], str]:
    name, review = printable(result.name), result.review
    if not review:
        return [name, "no", "", "", "", "", ""], printable(result.error or "")
    mistake = str(review.first_mistake or "")
    cells = [
        name,
        "yes" if review.solved else "no",
        str(review.move_count),
        f"{review.par.length}{'' if review.par.optimal else UNPROVEN}",
        f"{review.lost}{'' if review.exact else UNPROVEN}",
        f"{mistake}, better {review.better}" if review.better else mistake,
        review.verdict,
    ]
    notes = in_flags(_problem(review))
    # A refusal's detail may end with the advice on numbering.
    advice = (each for each in map(in_flags, review.advice) if each not in notes)
    return cells, " ".join([notes, *advice]).strip()


def _problem(review: Review[Any]) -> str:
    if rejected := review.rejected:
        # An illegal move's detail begins with its short form, which may be all that the line said.
        is_named = rejected.detail.lstrip("'").startswith(rejected.move)
        entry = "" if is_named else f", '{rejected.move}'"
        place = f"Line {rejected.line}" if rejected.line else f"Move {review.move_count + 1}"
        earlier = [each for each in review.passed_over if each.line < (rejected.line or 0)]
        return f"{place}{entry}: {rejected.detail}{_mention(earlier)}"
    if review.solved:
        return ""
    to_go = count_of(review.left.length, "move")
    problem = f"It stops {to_go} from the goal." if review.move_count else "It holds no moves."
    return problem + _mention(review.passed_over)


def _mention(passed_over: Sequence[PassedOver]) -> str:
    """The cause may be a move that was not taken for one."""
    if not passed_over:
        return ""
    *others, last = passed_over
    more = f", and {len(others)} more" if others else ""
    return f" Passed over line {last.line}, '{quote(last.text)}'{more}."

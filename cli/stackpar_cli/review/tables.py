"""The results as tables for people: a row for each, or a summary."""

import sys
import textwrap
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Any, get_args

from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from stackpar_cli.review.judging import Result
from stackpar_cli.review.options import in_flags
from stackpar_cli.review.rows import MISSING, as_label, value_at
from stackpar_puzzles.review.playing import PassedOver
from stackpar_puzzles.review.scoring import Verdict
from stackpar_puzzles.review.verdict import Review
from stackpar_puzzles.text import count_of, printable, quote

UNPROVEN = "?"

_HEADER = ("solved", "moves", "par", "lost", "first mistake", "verdict")
_NOTES = "problem and advice"
_NUMBERS = (2, 3, 4)
_ROWS_AT_ONCE = 100
_INDENT = "    "


def as_table(results: Iterable[Result], heading: str, width: int | None) -> Iterator[str]:
    """It is written a part at a time. Notes that would run past the width go under their row."""
    rows, widest = chain([([heading, *_HEADER], _NOTES)], map(_row, results)), [heading, *_HEADER]
    while part := list(islice(rows, _ROWS_AT_ONCE)):
        cells = [widest, *(each for each, _ in part)]
        widest = [max(column, key=cell_len) for column in zip(*cells, strict=True)]
        for line, (_, notes) in zip(_in_columns(cells, _NUMBERS)[1:], part, strict=True):
            lines = [f"{line}  {notes}"]
            if width and len(lines[0]) > width:
                below = "" if notes is _NOTES else notes
                lines = [line, *textwrap.wrap(_INDENT + below, width, subsequent_indent=_INDENT)]
            yield "".join(f"{each.rstrip()}\n" for each in lines)


def _in_columns(rows: Sequence[Sequence[str]], numbers: Container[int]) -> list[str]:
    table = Table.grid(padding=(0, 2))
    for index in range(len(rows[0])):
        table.add_column(justify="right" if index in numbers else "left", no_wrap=True)
    for row in rows:
        table.add_row(*map(Text, row))
    lines = Console(width=sys.maxsize).render_lines(table, pad=False)
    return ["".join(segment.text for segment in line) for line in lines]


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


_VERDICTS = get_args(Verdict)
_NO_VALUE = "(none)"

_Group = tuple[int, float, str]
"""Sorts numbers by their size and before text, and no value last. It ends with its label."""


@dataclass
class Tally:
    verdicts: Counter[str] = field(default_factory=Counter)
    score: float = 0
    errors: int = 0
    solved: int = 0
    inexact: int = 0
    advised: int = 0

    @property
    def count(self) -> int:
        return self.verdicts.total() + self.errors

    def add(self, result: Result) -> None:
        if review := result.review or result.score:
            self.verdicts[review.verdict] += 1
            self.score += review.score
            self.solved += review.solved
            self.inexact += not review.exact
            self.advised += bool(review.advice)
        elif result.is_handed_in:
            self.verdicts["unreadable"] += 1
        else:
            self.errors += 1

    def cells(self) -> list[str]:
        reviewed = self.verdicts.total()
        counts = (reviewed, *(self.verdicts[each] for each in _VERDICTS))
        mean = f"{self.score / reviewed:.3f}" if reviewed else "-"
        return [*map(str, counts), mean, str(self.errors)]


class Summary:
    def __init__(self, by: str | None) -> None:
        self.total = Tally()
        self._by = by
        self._first_error: str | None = None
        self._seeks_proofs = True
        self._groups: defaultdict[_Group, Tally] = defaultdict(Tally)

    def counting(self, results: Iterable[Result]) -> Iterator[Result]:
        for result in results:
            self.total.add(result)
            self._seeks_proofs &= result.score is None
            if result.error and not result.is_handed_in and not self._first_error:
                self._first_error = printable(
                    f"The first error is in {result.name}. {result.error}"
                )
            if self._by is not None:
                self._groups[_group_of(result, self._by)].add(result)
            yield result

    def text(self) -> str:
        rows = [
            [printable(self._by or ""), "reviewed", *_VERDICTS, "mean score", "errors"],
            *([group[-1], *tally.cells()] for group, tally in sorted(self._groups.items())),
            ["all", *self.total.cells()],
        ]
        lines = _in_columns(rows, numbers=range(1, len(rows[0])))
        if [group[-1] for group in self._groups] == [_NO_VALUE]:
            lines.append(f"No row has a value for `{quote(self._by)}`.")
        if self._first_error:
            lines.append(self._first_error)
        if self.total.advised:
            count = count_of(self.total.advised, "review")
            lines.append(f"There is advice in {count}. The table without --summary shows it.")
        if self.total.inexact:
            count = count_of(self.total.inexact, "review")
            how = "Try more --seconds." if self._seeks_proofs else "Leave out --summary to seek it."
            lines.append(f"A proof is missing in {count}. {how}")
        return "".join(f"{line}\n" for line in lines)


def _group_of(result: Result, by: str) -> _Group:
    row = (result.row and result.row.fields) or {}
    value = value_at(row, by)
    if value is MISSING:
        value = value_at(row, f"setup.{by}")
    if value is MISSING or value is None:
        return 2, 0, _NO_VALUE
    label = printable(as_label(value))
    # NaN equals nothing, so it is sorted as text.
    return (0, value, label) if type(value) in (int, float) and value == value else (1, 0, label)

"""How many answers got each verdict, and their mean score."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import get_args

from cli.review.columns import Columns
from cli.review.judging import Result
from cli.review.rows import MISSING, as_label, value_at
from puzzles.review import Verdict
from puzzles.text import count_of, printable, quote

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
        if review := result.review:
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
        self._groups: defaultdict[_Group, Tally] = defaultdict(Tally)

    def counting(self, results: Iterable[Result]) -> Iterator[Result]:
        for result in results:
            self.total.add(result)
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
        columns = Columns(rows, numbers=range(1, len(rows[0])))
        lines = list(map(columns.line, rows))
        if [group[-1] for group in self._groups] == [_NO_VALUE]:
            lines.append(f"No row has a value for `{quote(self._by)}`.")
        if self._first_error:
            lines.append(self._first_error)
        if self.total.advised:
            count = count_of(self.total.advised, "review")
            lines.append(f"There is advice in {count}. The table without --summary shows it.")
        if self.total.inexact:
            count = count_of(self.total.inexact, "review")
            lines.append(f"A proof is missing in {count}. Try more --seconds.")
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

"""Cells set in columns. A long table is written as it comes, so later rows may widen them."""

from collections.abc import Collection, Iterable, Sequence

from rich.cells import cell_len

GAP = "  "


class Columns:
    def __init__(self, rows: Iterable[Sequence[str]], numbers: Collection[int]) -> None:
        """They fit these rows. Those with an index among `numbers` are set to the right."""
        self._widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
        self._numbers = numbers

    def line(self, cells: Sequence[str]) -> str:
        """With the padding of its last cell."""
        self._widths = list(map(max, self._widths, map(cell_len, cells)))
        return GAP.join(self._padded(index, cell) for index, cell in enumerate(cells))

    def _padded(self, index: int, cell: str) -> str:
        padding = " " * (self._widths[index] - cell_len(cell))
        return padding + cell if index in self._numbers else cell + padding

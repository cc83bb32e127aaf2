"""How many boards of a table have each distance, and where the nth of them is."""

import numpy as np
from numpy.typing import NDArray

# So many boards are counted together, and looked through to find one of them.
_SECTION = 1 << 16


class Census:
    def __init__(self, table: memoryview) -> None:
        self._distances = np.frombuffer(table, np.uint8)
        sections = (self._section(number) for number in range(-(-len(table) // _SECTION)))
        by_section = [np.bincount(section, minlength=256) for section in sections]
        self._before = np.cumsum([np.zeros(256, np.intp), *by_section], axis=0)
        totals: list[int] = self._before[-1].tolist()
        self.counts = {
            distance: total for distance, total in enumerate(totals) if distance and total
        }

    def rank_at(self, distance: int, index: int) -> int:
        before = self._before[:, distance]
        number = int(np.searchsorted(before, index, side="right")) - 1
        places = np.flatnonzero(self._section(number) == distance)
        return number * _SECTION + int(places[index - before[number]])

    def _section(self, number: int) -> NDArray[np.uint8]:
        return self._distances[number * _SECTION : (number + 1) * _SECTION]

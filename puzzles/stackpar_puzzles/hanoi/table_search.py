"""The breadth-first search that fills a table of distances. Only a solver needs NumPy for it.

A board's rank has one digit for each block, in the base of the number of pegs. The digit is the
block's peg, and the smallest block has the lowest digit. The goal is rank 0.
"""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

UNKNOWN = 255
# Few enough boards at a time to stay in the processor's cache, and to be stopped at once.
_BATCH = 1 << 15

_Ranks = NDArray[np.intp]


def fill(table: bytearray, pegs: int, blocks: int) -> Iterator[None]:
    """Write every distance into a table of `UNKNOWN`. Each step does a millisecond's work."""
    distances = np.frombuffer(table, np.uint8)
    # A move depends on the larger half of the blocks only if the smaller half is out of its way.
    small = blocks // 2
    low_changes = _changes(pegs, small)
    high_changes = [each * pegs**small for each in _changes(pegs, blocks - small)]
    distances[0], distance, frontier = 0, 0, np.zeros(1, np.int32)
    while frontier.size:
        distance, found = distance + 1, []
        for first in range(0, frontier.size, _BATCH):
            ranks = frontier[first : first + _BATCH].astype(np.intp)
            high, low = np.divmod(ranks, pegs**small)
            for low_change, high_change in zip(low_changes, high_changes, strict=True):
                change = low_change[low]
                after = ranks + np.where(change, change, high_change[high])
                after = after[distances[after] == UNKNOWN]
                distances[after] = distance
                found.append(after.astype(np.int32))
            yield
        frontier = np.sort(np.concatenate(found))


def _changes(pegs: int, blocks: int) -> list[_Ranks]:
    """For each two pegs, what the one move between them adds to each rank: 0 if both are empty."""
    ranks, changes = np.arange(pegs**blocks), []
    for one, other in combinations(range(pegs), 2):
        change = np.zeros_like(ranks)
        for place in (pegs**block for block in reversed(range(blocks))):  # The smallest wins.
            peg = ranks // place % pegs
            change[peg == one] = (other - one) * place
            change[peg == other] = (one - other) * place
        changes.append(change)
    return changes


# So many boards are counted together, and looked through to find one of them.
_SECTION = 1 << 16


class Census:
    """How many boards of a table have each distance, and where the nth of them is."""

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

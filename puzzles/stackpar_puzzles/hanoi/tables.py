"""The distance of every board on four or five pegs, made when it is first needed and then kept.

`table_search.py` says what a rank is. The table for some blocks begins with that for fewer, since
blocks that are home add nothing to a rank.
"""

from collections.abc import Callable
from threading import Lock

from stackpar_puzzles.errors import Stopped
from stackpar_puzzles.forks import in_each_child, lock_that_forks_wait_for
from stackpar_puzzles.puzzle import never


class _Table:
    """Whoever needs it works on it. What one has done stays for the next, if it is stopped."""

    def __init__(self, pegs: int, blocks: int) -> None:
        from stackpar_puzzles.hanoi import table_search

        self.distances: bytearray = bytearray([table_search.UNKNOWN]) * pegs**blocks
        self._steps, self._working = table_search.fill(self.distances, pegs, blocks), Lock()

    def finish(self, stop: Callable[[], bool]) -> None:
        while not stop():
            with self._working:
                if next(self._steps, "done") == "done":
                    return
        raise Stopped("The table of distances was not finished.")


_largest: dict[int, bytearray] = {}
"""By the number of pegs."""
_unfinished: dict[tuple[int, int], _Table] = {}
_shelf = lock_that_forks_wait_for()
in_each_child(_unfinished.clear)


def distances(pegs: int, blocks: int, stop: Callable[[], bool] = never) -> bytearray:
    """By rank, for so many blocks at least. Raises `Stopped`."""
    with _shelf:
        if len(kept := _largest.get(pegs, bytearray())) >= pegs**blocks:
            return kept
        table = _unfinished.get((pegs, blocks)) or _Table(pegs, blocks)
        _unfinished[pegs, blocks] = table
    table.finish(stop)
    with _shelf:
        _largest[pegs] = max(_largest.get(pegs, kept), table.distances, key=len)
        for covered in range(blocks + 1):
            _unfinished.pop((pegs, covered), None)
    return table.distances

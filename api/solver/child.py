"""A solver process. Each line of its input starts a search on a thread of its own, or stops one.

In: `[number, query]`, or `[number, null]` to stop. Out: `ready`, then `[number, finding]`.
"""

import json
import os
import sys
import traceback
from contextlib import suppress
from threading import Event, Lock, Thread

from api.solver.queries import Finding, Query
from puzzles.registry import PUZZLES

READY = "ready"
# Against a busy process of ordinary priority, this still gets a quarter of a core.
NICENESS = 5

_stops: dict[int, Event] = {}
_output = Lock()


def _search(number: int, query: Query) -> None:
    try:
        rules = PUZZLES[query.puzzle]
        start, goal = rules.decode(query.start), rules.decode(query.goal)
        solution = rules.solve(start, goal, query.seconds, stop=_stops[number].is_set)
        moves = [step.move for step in solution.steps_from(0)]
        with _output:
            print(json.dumps([number, Finding(moves, solution.par.lower_bound)]), flush=True)
        del _stops[number]
    except BaseException:
        traceback.print_exc()
        os._exit(1)  # The pool tries once more, with a new process.


def _give_way() -> None:
    with suppress(AttributeError, OSError):  # Not every system has this, or allows it.
        os.nice(NICENESS)


def main() -> None:
    # Before any read of the input: on Windows, a library that loads during one hangs.
    for rules in PUZZLES.values():
        if rules.warm_up:
            rules.warm_up()
    _give_way()
    with suppress(OSError):
        print(READY, flush=True)
        for number, query in map(json.loads, sys.stdin):
            if query:
                _stops[number] = Event()
                Thread(target=_search, args=[number, Query(*query)]).start()
            elif stop := _stops.get(number):
                stop.set()
    # The input ends when the server does, even by kill -9. A search under way is of no use then.
    os._exit(0)


if __name__ == "__main__":
    main()

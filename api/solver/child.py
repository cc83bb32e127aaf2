"""A solver process: reads a query from each line of its input, and writes a finding for each."""

import json
import os
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue

from api.solver.queries import Finding, Query
from puzzles.registry import PUZZLES

READY = "ready"
_LOWEST_PRIORITY = 19


def _read_queries(queries: SimpleQueue[Query]) -> None:
    for line in sys.stdin:
        queries.put(Query(*json.loads(line)))
    # The input ends when the server does, even by kill -9. A search under way is of no use then.
    os._exit(0)


def _answer(query: Query) -> Finding:
    rules = PUZZLES[query.puzzle]
    solution = rules.solve(rules.decode(query.start), rules.decode(query.goal), query.seconds)
    return Finding([step.move for step in solution.steps_from(0)], solution.par.lower_bound)


def _give_way() -> None:
    """Use only time that nobody else wants. A process that is merely nice ends its turn first."""
    with suppress(AttributeError, OSError):  # Not every system has these, or allows them.
        os.nice(_LOWEST_PRIORITY)
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def main() -> None:
    queries: SimpleQueue[Query] = SimpleQueue()
    threading.Thread(target=_read_queries, args=[queries], daemon=True).start()
    for rules in PUZZLES.values():
        if rules.warm_up:
            rules.warm_up()
    _give_way()
    print(READY, flush=True)
    while True:
        print(json.dumps(_answer(queries.get())), flush=True)


if __name__ == "__main__":
    main()

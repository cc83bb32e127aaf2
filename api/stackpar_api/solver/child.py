"""A solver process. Each message to it starts a job on a thread of its own, or stops one.

Messages are pickles. In: the `SolverSettings`, and then any of `(number, job)`, `(number, None)` to
stop that job, and `(number, DISTRUST)`.
Out: `READY`, and then `(number, result)`, where the result may be a `PuzzleError`. A process that
had to compile says `COMPILED` in place of `READY`.
"""

import os
import pickle
import sys
import traceback
from collections.abc import Iterator
from contextlib import suppress
from threading import Event, Lock, Thread
from typing import IO, Any

from stackpar_api.solver.jobs import Job
from stackpar_puzzles.errors import PuzzleError
from stackpar_puzzles.registry import PUZZLES

READY, COMPILED, DISTRUST = "ready", "compiled", "distrust"
# Against a busy process of ordinary priority, this still gets a quarter of a core.
NICENESS = 5

_stops: dict[int, Event] = {}
_output = Lock()


def send(pipe: IO[bytes], message: object) -> None:
    with suppress(OSError, ValueError):  # The other end has gone, which its reader will notice.
        pipe.write(pickle.dumps(message))
        pipe.flush()


def messages(pipe: IO[bytes]) -> Iterator[Any]:
    with suppress(EOFError, OSError, pickle.UnpicklingError):  # It may end in mid-message.
        while True:
            yield pickle.load(pipe)


def _run(number: int, job: Job[object]) -> None:
    try:
        result = job.run(_stops[number].is_set)
    except PuzzleError as error:
        result = error
    except BaseException:
        traceback.print_exc()
        os._exit(1)  # The pool tries once more, with a new process.
    del _stops[number]
    with _output:
        send(sys.stdout.buffer, (number, result))


def _give_way() -> None:
    with suppress(AttributeError, OSError):  # Not every system has this, or allows it.
        os.nice(NICENESS)


def main() -> None:
    inbox = messages(sys.stdin.buffer)
    if (settings := next(inbox, None)) is None:
        return  # The server has gone already.
    # While no read of the input is under way: on Windows, a library that loads during one hangs.
    has_compiled = False
    for puzzle in PUZZLES.values():
        puzzle.solver.configure(settings)
        has_compiled |= puzzle.solver.warm_up()
    _give_way()
    # A search needs the interpreter after every kernel, and a long review would keep it waiting.
    sys.setswitchinterval(0.0005)
    send(sys.stdout.buffer, COMPILED if has_compiled else READY)
    for number, job in inbox:
        if job == DISTRUST:
            for puzzle in PUZZLES.values():
                puzzle.solver.distrust()
        elif job:
            _stops[number] = Event()
            Thread(target=_run, args=[number, job]).start()
        elif stop := _stops.get(number):
            stop.set()
    # The input ends when the server does, even by kill -9. A search under way is of no use then.
    os._exit(0)


if __name__ == "__main__":
    main()

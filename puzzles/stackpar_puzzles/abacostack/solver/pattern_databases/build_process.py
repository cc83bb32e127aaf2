"""A process that writes one size's tables with the processor time that nothing else wants."""

import ctypes
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from threading import Thread

from stackpar_puzzles.abacostack.rules import Size

_HEARTBEAT_SECONDS = 0.1
_LOWEST_PRIORITY = 19


def build_in_subprocess(folder: Path, size: Size) -> None:
    """Returns when the process has ended. Raises `OSError` with its last words if it failed."""
    ended = subprocess.run(
        # -P: no file in the working directory must be taken for a module.
        [sys.executable, "-P", "-m", __name__, str(folder), *map(str, size)],
        stdin=subprocess.DEVNULL,
        capture_output=True,
    )
    if ended.returncode:
        last_words = ended.stderr.decode(errors="replace").strip().rpartition("\n")[-1]
        raise OSError(
            last_words or f"the process that builds them ended with status {ended.returncode}"
        )


def _end_with_the_parent() -> None:
    """A write fails once the parent has gone. A waiting read would hang imports on Windows."""
    with suppress(OSError):
        while True:
            os.write(sys.stdout.fileno(), b".")
            time.sleep(_HEARTBEAT_SECONDS)
    os._exit(1)


def _give_way() -> None:
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, subprocess.IDLE_PRIORITY_CLASS)
    with suppress(AttributeError, OSError):  # Not every system has these, or allows them.
        os.nice(_LOWEST_PRIORITY)
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def _main(folder: str, stacks: str, depth: str) -> None:
    Thread(target=_end_with_the_parent, daemon=True).start()
    _give_way()
    # Only now, since these take a second to import.
    from stackpar_puzzles.abacostack.solver.pattern_databases.building import build_tables
    from stackpar_puzzles.abacostack.solver.pattern_databases.files import TableFile

    size = Size(int(stacks), int(depth))
    TableFile(Path(folder), size).write(build_tables(size))


if __name__ == "__main__":
    _main(*sys.argv[1:])

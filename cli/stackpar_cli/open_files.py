"""How many connections a worker can hold. Each is an open file, and the system limits those."""

import sys
from contextlib import suppress
from functools import cache

# For the database, the solvers' pipes, the page's files and the like.
_KEPT_BACK = 128
# Several workers on Windows each get a loop that can watch no more sockets than this.
_WINDOWS_SOCKETS = 512


def raise_the_limit() -> None:
    """A shell may allow as few as 256 until a program asks for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (10_240, 65_536):  # The first is the most that some Macs grant.
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (min(max(soft, wanted), hard), hard))


def file_limit(workers: int) -> int:
    if sys.platform == "win32":
        return _WINDOWS_SOCKETS if workers > 1 else sys.maxsize
    import resource

    soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return sys.maxsize if soft == resource.RLIM_INFINITY else soft


@cache
def most_connections(workers: int) -> int:
    files = file_limit(workers)
    return files - min(_KEPT_BACK, files // 2)


def most_streams(workers: int) -> int:
    """A stream keeps its connection for good, so a quarter of them are left for the moves."""
    return most_connections(workers) * 3 // 4


def most_unaccepted(workers: int) -> int:
    """A burst is accepted all at once, and would push out connections that are not yet read."""
    return min(2048, max(64, most_connections(workers) // 16))

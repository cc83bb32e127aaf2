"""Locks for a process that may be forked, where a child inherits no thread to release one."""

import logging  # noqa: F401 (So a fork takes its lock after ours, whose holder may need it.)
import os
import sys
from collections.abc import Callable
from threading import Lock


def lock_that_forks_wait_for() -> Lock:
    lock = Lock()
    if sys.platform != "win32":
        os.register_at_fork(
            before=lock.acquire, after_in_parent=lock.release, after_in_child=lock.release
        )
    return lock


def in_each_child(forget: Callable[[], object]) -> None:
    """For work that another thread may have under way."""
    if sys.platform != "win32":
        os.register_at_fork(after_in_child=forget)

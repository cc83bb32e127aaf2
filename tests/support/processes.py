"""Waiting for things that happen in other processes."""

import os
import shutil
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

import psutil

ValueT = TypeVar("ValueT")


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def find_daemon(name: str) -> str | None:
    """Debian keeps these off an ordinary user's PATH."""
    return (
        shutil.which(name) or shutil.which(name, path="/usr/sbin") if os.name == "posix" else None
    )


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def eventually(check: Callable[[], ValueT | None], seconds: float = 120) -> ValueT:
    """The first true value that `check` gives. The limit is there to end a hang, not to time."""
    deadline = time.monotonic() + seconds
    while not (value := check()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"{check} was still not true after {seconds} s")
        time.sleep(0.02)
    return value


def has_ended(process: psutil.Process) -> bool:
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def descendants(parent: psutil.Process, command_part: str) -> list[psutil.Process]:
    found = []
    for child in parent.children(recursive=True):
        with suppress(psutil.Error, OSError):  # On Windows, one that is just ending gives either.
            if command_part in " ".join(child.cmdline()) and not _is_launcher(child):
                found.append(child)
    return found


def _is_launcher(process: psutil.Process) -> bool:
    """On Windows, the programs in a virtual environment only start the real Python."""
    children = process.children() if os.name == "nt" else []
    return any(child.cmdline()[1:] == process.cmdline()[1:] for child in children)

"""A progress bar, where a terminal is there to show it."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

ItemT = TypeVar("ItemT")


def count_lines(file: str) -> int | None:
    """None for what can be read only once."""
    if file == "-" or not Path(file).is_file():
        return None
    with Path(file).open("rb") as stream:
        return sum(block.count(b"\n") for block in iter(lambda: stream.read(2**20), b""))


def with_progress(items: Iterable[ItemT], total: int | None, console: Console) -> Iterator[ItemT]:
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(
        *columns,
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    ) as progress:
        bar = progress.add_task("Reviewing", total=total)
        for item in items:
            yield item
            progress.advance(bar)

"""Questions and answers: in colour on a terminal, as plain text anywhere else."""

import io
import os
import re
import sys
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from select import select

from rich.console import Console
from rich.table import Table
from rich.text import Text

_COLOURS = ("red", "blue", "yellow", "green", "magenta")
_INTEGER = re.compile(r"[+-]?[0-9]{1,100}")


class Quit(Exception):
    """The player has asked to leave."""


def as_integer(answer: str) -> int | None:
    return int(answer) if _INTEGER.fullmatch(answer) else None


def _wait_for_enter() -> None:
    """`input` would sleep through a Ctrl-C that came just before it began to read."""
    if os.name == "posix" and sys.stdin.isatty():
        while not select([sys.stdin], [], [], 0.1)[0]:
            pass


class Terminal:
    def __init__(self) -> None:
        self._fancy = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        self._console = Console(force_terminal=self._fancy, soft_wrap=True)
        for stream in (sys.stdin, sys.stdout):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")

    def say(self, text: str = "", style: str = "") -> None:
        self._console.print(Text(text, style))

    def explain(self, prose: str) -> None:
        """On a terminal, lines break between words. A board or a command must not be broken."""
        self._console.print(Text(prose), soft_wrap=not sys.stdout.isatty())

    def warn(self, text: str) -> None:
        self.say(text, "yellow")

    def show_board(self, drawing: str) -> None:
        """Beads are coloured by their letter, and blocks by their number."""
        text = Text(f"\n{drawing}")
        for piece in re.finditer(r"\b([A-E])\b|=+([0-9]+)=+", text.plain):
            index = ord(piece[1]) - ord("A") if piece[1] else int(piece[2]) - 1
            text.stylize(f"bold {_COLOURS[index % len(_COLOURS)]}", *piece.span())
        self._console.print(text)

    def show_table(self, columns: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
        table = Table(*columns, box=None, pad_edge=False)
        for row in rows:
            table.add_row(*map(Text, row))
        self._console.print(table)

    def waiting(self, message: str) -> AbstractContextManager[object]:
        return self._console.status(message) if self._fancy else nullcontext()

    def ask(self, prompt: str) -> str:
        print(prompt, end="", flush=True)
        _wait_for_enter()
        answer = input()
        if not sys.stdin.isatty():
            self.say()  # Nobody pressed Enter, so the prompt's line is still open.
        return answer.strip()

    def ask_number(self, what: str, choices: Collection[int]) -> int:
        span = f"{min(choices)} to {max(choices)}"
        while (answer := self.ask(f"{what} ({span}): ")).lower() != "q":
            if (number := as_integer(answer)) is not None and number in choices:
                return number
            self.warn(f"Please enter a whole number from {span}.")
        raise Quit

    def confirm(self, question: str, asides: Mapping[str, Callable[[], None]] = {}) -> bool:
        """An answer among `asides` is acted on, and the question is asked again."""
        while (answer := self.ask(f"{question} [Y/N]: ").lower()) not in ("y", "yes"):
            if answer in ("n", "no", "q"):
                return False
            if answer in asides:
                asides[answer]()
            else:
                self.warn("Please answer Y or N.")
        return True

"""What several commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import TYPE_CHECKING

import typer

from stackpar_puzzles.registry import PUZZLES

if TYPE_CHECKING:
    from rich.console import Console

    from stackpar_puzzles.review.scoring import Question

    PuzzleChoice = StrEnum
else:
    PuzzleChoice = StrEnum("PuzzleChoice", list(PUZZLES))


def as_flag(name: str) -> str:
    return "--" + name.replace("_", "-")


@contextmanager
def one_line_if_it_cannot_start() -> Iterator[None]:
    from stackpar_api.settings import CannotStart

    try:
        yield
    except CannotStart as reason:
        typer.echo(f"stackpar: {reason}", err=True)
        raise typer.Exit(1) from None


def start_solver(question: "Question", console: "Console") -> None:
    """Unlike the library, a command may build the tables that are missing."""
    from stackpar.solving import make_ready
    from stackpar_api.settings import TableSettings

    with console.status("Starting the solver"):
        make_ready(question.puzzle, question.goal)
    question.puzzle.solver.configure(TableSettings().for_solver)

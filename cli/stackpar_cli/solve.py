"""`stackpar solve`. It imports what it needs only when it runs, so that `--help` is quick."""

from typing import Annotated

import typer

from stackpar_cli.common import start_solver
from stackpar_cli.review import arguments
from stackpar_puzzles.text import count_of


def solve(
    puzzle: arguments.PuzzleFlag = None,
    card: arguments.CardFlag = None,
    blocks: arguments.BlocksFlag = None,
    pegs: arguments.PegsFlag = None,
    target_peg: arguments.TargetPegFlag = None,
    start: arguments.StartFlag = None,
    seconds: Annotated[float, typer.Option(help="How long a search may take.")] = 5,
) -> None:
    """Print the shortest known solution, a move on each line."""
    from rich.console import Console

    from stackpar.solving import solution_of
    from stackpar_cli.review.options import as_fields, as_usage_error, task_of_flags

    sizes = {"blocks": blocks, "pegs": pegs, "target_peg": target_peg, "seconds": seconds}
    flags = {"puzzle": puzzle and puzzle.value, "card": card, "start": start, **sizes}
    with as_usage_error():
        question = task_of_flags(as_fields(flags)).question
    if not question.puzzle.solver.method(question.goal).is_exact:
        start_solver(question, Console(stderr=True))
    found = solution_of(question, seconds)
    typer.echo("".join(f"{move}\n" for move in found.moves), nl=False)
    doubt = f"which is not proven the fewest. No solution has fewer than {found.lower_bound}"
    proof = "which is proven the fewest" if found.optimal else doubt
    typer.echo(f"{count_of(found.length, 'move')}, {proof}.", err=True)

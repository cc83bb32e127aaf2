"""`stackpar tasks`, which deals what `GET /tasks` deals, with no server."""

import re
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer

from stackpar_cli.common import PuzzleChoice, as_flag
from stackpar_cli.new_file import NewFile
from stackpar_puzzles.tasks import random_seed


def tasks(
    puzzle: Annotated[
        PuzzleChoice | None,
        typer.Option(case_sensitive=False, help="By default AbacoStack; --blocks means Hanoi."),
    ] = None,
    stacks: Annotated[int | None, typer.Option(help="AbacoStack's number of stacks.")] = None,
    depth: Annotated[int | None, typer.Option(help="The beads that a stack holds.")] = None,
    blocks: Annotated[int | None, typer.Option(help="Hanoi's number of blocks.")] = None,
    pegs: Annotated[int | None, typer.Option(help="Hanoi's number of pegs; by default 3.")] = None,
    count: Annotated[int | None, typer.Option(help="How many, up to 1000; by default 10.")] = None,
    min_par: Annotated[int | None, typer.Option(help="The lowest par to deal.")] = None,
    max_par: Annotated[int | None, typer.Option(help="The highest par to deal.")] = None,
    seed: Annotated[str | None, typer.Option(help="The same seed deals the same tasks.")] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", dir_okay=False, help="Write to this file.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace it if it exists.")] = False,
) -> None:
    """Deal different puzzles, easiest first, as JSON Lines."""
    implied = "abacostack" if blocks is None and pegs is None else "hanoi"
    sizes = {"stacks": stacks, "depth": depth, "blocks": blocks, "pegs": pegs}
    used_seed = random_seed() if seed is None else seed
    order = {"count": count, "min_par": min_par, "max_par": max_par, "seed": used_seed}
    try:
        new_file = NewFile.of(output, force)
        with new_file.open() if new_file else nullcontext(sys.stdout.buffer) as file:
            file.write(_deal({"puzzle": str(puzzle or implied), **sizes, **order}))
            file.flush()
    except typer.BadParameter as error:
        _fail(error.message)
    if seed is None:
        typer.echo(f"The seed is {used_seed}. Give it as --seed to get these again.", err=True)


def _deal(fields: dict[str, Any]) -> bytes:
    """It imports what it needs only now, so that `--help` is quick."""
    from stackpar.dealing import deal
    from stackpar.setups import BadSetup

    try:
        return "".join(task.model_dump_json() + "\n" for task in deal(fields)).encode()
    except BadSetup as error:
        _fail(str(error))


def _fail(message: str) -> NoReturn:
    with_flags = re.sub(r"`(\w+)`", lambda field: as_flag(field[1]), message)
    typer.echo(f"stackpar: {with_flags}", err=True)
    raise typer.Exit(2)

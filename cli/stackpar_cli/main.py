"""The commands and their options. Each imports what it needs, so that `--help` is quick."""

import os
from typing import Annotated

import typer

from stackpar_cli.common import PuzzleChoice, one_line_if_it_cannot_start
from stackpar_cli.review.arguments import review
from stackpar_cli.solve import solve
from stackpar_cli.tasks import tasks
from stackpar_cli.upkeep import backup, challenges, database_url, prepare, prune

app = typer.Typer(
    help="AbacoStack and the Tower of Hanoi, with the fewest moves for each.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

_FIRST_PUZZLE = next(iter(PuzzleChoice))


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from stackpar import __version__

        typer.echo(f"stackpar {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the release."
        ),
    ] = False,
) -> None:
    pass


@app.command()
def serve(
    host: Annotated[
        str | None,
        typer.Option(
            envvar="STACKPAR_HOST", help="The address to listen on.", show_default="127.0.0.1"
        ),
    ] = None,
    port: Annotated[
        int, typer.Option(envvar="PORT", min=0, max=65535, help="The port to listen on.")
    ] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="The number of web processes.")] = 1,
    root_path: Annotated[
        str, typer.Option(envvar="STACKPAR_ROOT_PATH", help="The prefix that a proxy strips.")
    ] = "",
    public_url: Annotated[
        str, typer.Option(envvar="STACKPAR_PUBLIC_URL", help="Where others reach this server.")
    ] = "",
    lan: Annotated[
        bool, typer.Option("--lan", help="Let the local network in, and print the address to use.")
    ] = False,
) -> None:
    """Migrate the database and serve the API."""
    from stackpar_cli.serve import run_server

    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    with one_line_if_it_cannot_start():
        run_server(host, port, workers, root_path, public_url, lan=lan)


@app.command()
def play(
    puzzle: Annotated[
        PuzzleChoice, typer.Argument(case_sensitive=False, help="What to play.")
    ] = _FIRST_PUZZLE,
    url: Annotated[
        str | None, typer.Option(help="A server to play on. Without one, none is needed.")
    ] = None,
    token: Annotated[
        str | None, typer.Option(envvar="STACKPAR_TOKEN", help="A player's token.")
    ] = None,
    card: Annotated[str | None, typer.Option(help="A card to play, like BAA-ABB-CCC.")] = None,
    seed: Annotated[str | None, typer.Option(help="Deal the card that this seed gives.")] = None,
    difficulty: Annotated[
        str | None, typer.Option(help="How hard a card to deal: easy, medium or hard.")
    ] = None,
    stacks: Annotated[int | None, typer.Option(help="AbacoStack's number of stacks.")] = None,
    depth: Annotated[int | None, typer.Option(help="The beads that a stack holds.")] = None,
    blocks: Annotated[int | None, typer.Option(help="Hanoi's number of blocks.")] = None,
    pegs: Annotated[int | None, typer.Option(help="Hanoi's number of pegs; by default 3.")] = None,
    resume: Annotated[str | None, typer.Option(help="The id of a game to go on with.")] = None,
    challenge: Annotated[
        str | None, typer.Option(help="A challenge to play: its link, its code, its id, or daily.")
    ] = None,
    name: Annotated[
        str | None, typer.Option(help="For a challenge, if you have no token: sign up as this.")
    ] = None,
    public: Annotated[
        bool | None,
        typer.Option(
            "--show-name/--hide-name", help="Whether other players see your name in all results."
        ),
    ] = None,
) -> None:
    """Play in the terminal."""
    from stackpar_cli.play.request import Request, split_link
    from stackpar_cli.play.run import run_session

    options = {
        "card": card,
        "seed": seed,
        "difficulty": difficulty,
        "stacks": stacks,
        "depth": depth,
        "blocks": blocks,
        "pegs": pegs,
    }
    settings = {option: value for option, value in options.items() if value is not None}
    if challenge:
        linked_server, challenge = split_link(challenge)
        if linked_server and not url and token and token == os.environ.get("STACKPAR_TOKEN"):
            # Whoever wrote the link would get a token that may be for another server.
            raise typer.BadParameter("To send STACKPAR_TOKEN to the link's server, give its --url.")
        url = url or linked_server
    request = Request(puzzle.value, url, token, resume, settings, challenge, name, public)
    if request.contradiction:
        raise typer.BadParameter(request.contradiction)
    if url:
        raise typer.Exit(run_session(request))

    from stackpar_cli.in_process import in_process_transport

    with one_line_if_it_cannot_start(), in_process_transport() as transport:
        status = run_session(request, transport)
    raise typer.Exit(status)


for command in review, solve, tasks, challenges, prepare, prune, backup, database_url:
    app.command()(command)

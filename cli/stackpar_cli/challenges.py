"""`stackpar challenges`: on the server's machine, a way back in for a challenge's maker."""

from typing import TYPE_CHECKING, Annotated

import typer

from stackpar_cli.common import one_line_if_it_cannot_start

if TYPE_CHECKING:
    from sqlmodel import Session


def challenges(
    sign_in: Annotated[
        str | None,
        typer.Option(
            metavar="ID",
            help="Print a link that signs a browser in as the maker of this challenge. "
            "Its code or its link will do too.",
        ),
    ] = None,
    port: Annotated[
        int, typer.Option(envvar="PORT", min=1, max=65535, help="The server's port, for the link.")
    ] = 8000,
) -> None:
    """List the challenges in this machine's database, or get back in to one."""
    from stackpar_api.database import sqlite_files
    from stackpar_api.database.migrate import connect, connect_in_turn, describe, migrate
    from stackpar_api.database.sessions import make_sessions
    from stackpar_api.settings import CannotStart, load_settings
    from stackpar_cli.play.terminal import Terminal

    with one_line_if_it_cannot_start():
        settings = load_settings()
        url = settings.database
        if url.drivername == "sqlite" and not sqlite_files.path_of(url).exists():
            raise CannotStart(f"There is no database at {describe(url)}.")
        migrate(url)
        if sign_in is None:
            with connect(url) as connection, make_sessions(connection, writing=False)() as session:
                lines = _listing(session)
            advice = "To get back in to one, add --sign-in and its id."
            if not lines:
                advice = f"There are no challenges in {describe(url)}."
        else:
            with (
                connect_in_turn(url) as connection,
                make_sessions(connection, writing=True).begin() as session,
            ):
                token = _makers_token(session, sign_in)
            lines = [f"{settings.public_url or f'http://localhost:{port}/'}#device/{token}"]
            advice = "Open this link in your browser. Keep it like a password."
    terminal = Terminal()
    for line in lines:
        terminal.say(line)
    typer.echo(advice, err=True)


def _listing(session: "Session") -> list[str]:
    from stackpar_api.challenges import entrants, queries
    from stackpar_cli.play.words import harmless
    from stackpar_puzzles.text import count_of

    return [
        f"{each.id}  {each.created_at.astimezone():%Y-%m-%d}  {harmless(each.name)}, "
        f"by {harmless(maker)}: {'closed' if each.is_closed else 'open'}, "
        f"{count_of(entrants.total(session, each.id), 'player')}"
        for each, maker in queries.overview(session)
    ]


def _makers_token(session: "Session", typed: str) -> str:
    from stackpar_api.challenges import actions, codes, queries
    from stackpar_api.players import tokens
    from stackpar_api.settings import CannotStart
    from stackpar_cli.play.request import split_link
    from stackpar_puzzles.text import quote

    wanted, challenge = split_link(typed)[1].lower(), None
    if code := codes.read_code(wanted):
        challenge = queries.find_by_code(session, code)
    elif actions.ID_FORM.fullmatch(wanted):
        challenge = queries.find(session, wanted)
    if challenge is None or challenge.maker is None:
        raise CannotStart(
            f"No player has made a challenge '{quote(wanted)}'. To list them, leave out --sign-in."
        )
    return tokens.add(session, challenge.maker, "Signed in from the server").token

"""Starting a sitting, and turning however it ends into words and an exit status."""

import sys

import httpx

from stackpar_cli.play import words
from stackpar_cli.play.challenge import ChallengeSession
from stackpar_cli.play.client import TIMEOUT, Client, Refused, Unreachable
from stackpar_cli.play.dialogues import NotOnOffer
from stackpar_cli.play.request import CannotPlay, Request
from stackpar_cli.play.session import Session
from stackpar_cli.play.terminal import Quit, Terminal

_INTERRUPTED = 130


def run_session(request: Request, transport: httpx.BaseTransport | None = None) -> int:
    """Play, and return the exit status."""
    headers = {"Authorization": f"Bearer {request.token.strip()}"} if request.token else {}
    try:
        url = request.base_url
        http = httpx.Client(base_url=url, headers=headers, transport=transport, timeout=TIMEOUT)
    except (httpx.InvalidURL, UnicodeError) as error:
        return _fail(f"Cannot use this --url or --token: {error}")
    terminal = Terminal()
    kind = Session if request.challenge is None else ChallengeSession
    session = kind(request, Client(http), terminal)
    try:
        with http:
            session.run()
    except Quit:
        pass
    except (EOFError, KeyboardInterrupt) as leaving:
        terminal.say(f"\n{session.how_to_resume}".rstrip())
        return 0 if isinstance(leaving, EOFError) else _INTERRUPTED
    except Refused as refusal:
        return _fail(words.refusal(refusal))
    except (NotOnOffer, CannotPlay) as reason:
        return _fail(str(reason))
    except Unreachable as cause:
        return _fail(f"Cannot reach Stackpar at {url}: {cause}. {session.how_to_resume}")
    terminal.say("Goodbye.")
    return 0


def _fail(message: str) -> int:
    print(f"stackpar: {message.strip()}", file=sys.stderr)
    return 1

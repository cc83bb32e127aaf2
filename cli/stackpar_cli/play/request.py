"""What the command line asked for."""

import re
from dataclasses import dataclass
from ipaddress import ip_address, ip_network
from urllib.parse import quote

import httpx

from stackpar_cli.play.client import Json
from stackpar_cli.play.dialogues import DIALOGUES, dialogue_for

# sh, PowerShell and cmd all take double quotes, but each reads some of these inside them.
_SPECIAL_IN_QUOTES = re.compile(r'["$`\\!\s]')
_PLAIN_WORD = re.compile(r"[\w./:-]+")
# A name of one word, or with an ending that the internet does not have.
_NEAR_NAME = re.compile(r"(?:[a-z][\w-]*|.+\.(?:localhost|local|lan|home|home\.arpa|internal))\.?")
_NEAR_NETWORKS = "10.0.0.0/8", "100.64.0.0/10", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7"


class CannotPlay(Exception):
    """The server does not allow what was asked for."""


def split_link(challenge: str) -> tuple[str | None, str]:
    """The server and the id in `https://host/#challenge/ID`. An id or a code names no server."""
    page, _, challenge_id = challenge.strip().rpartition("#challenge/")
    server = page.partition("?")[0].rstrip("/") or None
    return server, challenge_id.rstrip("/").removesuffix("/projector")


@dataclass(frozen=True)
class Request:
    puzzle: str
    url: str | None
    token: str | None
    resume: str | None
    settings: Json
    """The options that were given for a new game, under the service's names for them."""
    challenge: str | None = None
    name: str | None = None
    """To sign up with, for a challenge."""
    public: bool | None = None
    """Whether other players are to see the name from now on."""

    @property
    def base_url(self) -> str:
        """Without a scheme, a token crosses the internet only over HTTPS. Raises `InvalidURL`."""
        url = (self.url or "localhost").strip()
        if "://" in url:
            return url
        return f"{'http' if _is_near(httpx.URL(f'http://{url}').host) else 'https'}://{url}"

    @property
    def contradiction(self) -> str | None:
        """Why the options do not go together, if they do not."""
        if self.challenge is not None:
            return self._fault_in_challenge
        if self.name is not None:
            return "--name signs you up for a challenge, so it needs --challenge."
        if self.public is not None:
            return "--show-name and --hide-name are for results, so they need --challenge."
        for name in self.settings:
            puzzle, dialogue = next(each for each in DIALOGUES.items() if name in each[1].options)
            if self.resume or name not in dialogue_for(self.puzzle).options:
                return f"--{name} is for a new game of {dialogue.title}: stackpar play {puzzle}."
            if name != "card" and "card" in self.settings:
                return f"--card and --{name} both choose the card. Give one of them."
        return None

    @property
    def _fault_in_challenge(self) -> str | None:
        if not self.challenge or "://" in self.challenge:
            return "--challenge takes an id, a code, daily, or a link that ends in #challenge/ID."
        if other := "resume" if self.resume else next(iter(self.settings), None):
            return f"A challenge sets its own games, so leave out --{other}."
        if self.token and self.name is not None:
            return "--name signs up a new player, but you have a token. Leave out one of them."
        if not self.token and self.name is None:
            return (
                "A challenge lists its players by name. Give your --token (or set STACKPAR_TOKEN), "
                'or sign up by adding --name "Your name".'
            )
        return None

    def command_to_resume(self, game_id: str) -> str:
        return self.command_to_go_on("--resume", game_id)

    def command_to_go_on(self, option: str, its_id: str) -> str:
        """It can be pasted into any of the common shells, and shows no token."""
        words = ["stackpar", "play", option, its_id]
        words += ["--url", _for_any_shell(self.url)] if self.url else []
        words += ["--token", "YOUR_TOKEN"] if self.token or self.name else []
        return " ".join(words)


def _is_near(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return bool(_NEAR_NAME.fullmatch(host))
    is_private = any(address in ip_network(network) for network in _NEAR_NETWORKS)
    return is_private or address.is_loopback or address.is_link_local or address.is_unspecified


def _for_any_shell(url: str) -> str:
    if _PLAIN_WORD.fullmatch(url):
        return url
    return f'"{_SPECIAL_IN_QUOTES.sub(lambda special: quote(special[0]), url)}"'

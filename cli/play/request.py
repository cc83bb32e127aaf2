"""What the command line asked for."""

import re
from dataclasses import dataclass
from urllib.parse import quote

from cli.play.client import Json
from cli.play.dialogues import DIALOGUES

# sh, PowerShell and cmd all take double quotes, but each reads some of these inside them.
_SPECIAL_IN_QUOTES = re.compile(r'["$`\\!\s]')
_PLAIN_WORD = re.compile(r"[\w./:-]+")


@dataclass(frozen=True)
class Request:
    puzzle: str
    url: str | None
    token: str | None
    resume: str | None
    settings: Json
    """The options that were given for a new game, under the service's names for them."""

    @property
    def contradiction(self) -> str | None:
        """Why the options do not go together, if they do not."""
        for name in self.settings:
            puzzle, dialogue = next(each for each in DIALOGUES.items() if name in each[1].options)
            if self.resume or name not in DIALOGUES[self.puzzle].options:
                return f"--{name} is for a new game of {dialogue.title}: stackpar play {puzzle}."
            if name != "card" and "card" in self.settings:
                return f"--card and --{name} both choose the card. Give one of them."
        return None

    def command_to_resume(self, game_id: str) -> str:
        """It can be pasted into any of the common shells, and shows no token."""
        words = ["stackpar", "play", "--resume", game_id]
        words += ["--url", _for_any_shell(self.url)] if self.url else []
        words += ["--token", "YOUR_TOKEN"] if self.token else []
        return " ".join(words)


def _for_any_shell(url: str) -> str:
    if _PLAIN_WORD.fullmatch(url):
        return url
    return f'"{_SPECIAL_IN_QUOTES.sub(lambda special: quote(special[0]), url)}"'

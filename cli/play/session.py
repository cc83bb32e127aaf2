"""A sitting at the terminal: one game after another, until the player leaves."""

import shlex
import sys
from dataclasses import dataclass
from urllib.parse import quote

import httpx

from cli.play.client import TIMEOUT, Client, Json, Refused, Unreachable
from cli.play.dialogues import DIALOGUES, Command
from cli.play.terminal import Quit, Terminal

_INTERRUPTED = 130


@dataclass(frozen=True)
class Request:
    """What the command line asked for."""

    puzzle: str
    url: str | None
    token: str | None
    card: str | None
    seed: str | None
    resume: str | None


def _moves(count: int) -> str:
    return "1 move" if count == 1 else f"{count} moves"


def _par(game: Json) -> str:
    par = game["par"]
    return f"Par is {par['length']}{'' if par['optimal'] else ' (the best known)'}."


class Session:
    def __init__(self, request: Request, client: Client, terminal: Terminal) -> None:
        self._request, self._client, self._terminal = request, client, terminal
        self._game: Json = {}

    @property
    def how_to_resume(self) -> str:
        if not self._game:
            return ""
        command = ["stackpar", "play", "--resume", self._game["id"]]
        command += ["--url", self._request.url] if self._request.url else []
        command += ["--token", "YOUR_TOKEN"] if self._request.token else []
        return f"Your game is saved. To go on: {shlex.join(command)}"

    def run(self) -> None:
        if self._request.resume:
            self._resume(self._request.resume)
        else:
            self._begin()
        dialogue = DIALOGUES[self._game["puzzle"]]
        while True:
            self._play_to_the_end()
            if not self._terminal.confirm(dialogue.offer_another):
                return
            with self._terminal.waiting("Dealing"):
                self._game = self._post("next")

    def _introduce(self, puzzle: str) -> Json:
        info = self._client.get(f"/puzzles/{puzzle}")
        self._terminal.say(info["title"], "bold")
        self._terminal.explain("\n".join([*info["rules"], f"Moves: {info['notation']}"]))
        self._terminal.say("U undoes a move, H gives a hint, R resets and Q quits.\n")
        return info

    def _begin(self) -> None:
        request = self._request
        sizes = self._introduce(request.puzzle)["sizes"]
        settings: Json = {"card": request.card}
        if request.card is None:
            settings = DIALOGUES[request.puzzle].ask_size(self._terminal, sizes)
        if request.seed is not None:
            settings["seed"] = request.seed
        with self._terminal.waiting("Dealing"):
            self._game = self._client.post("/games", {"puzzle": request.puzzle, **settings})

    def _resume(self, game_id: str) -> None:
        segment = quote(game_id, safe="", errors="replace").replace(".", "%2E")
        self._game = self._client.get(f"/games/{segment}")
        self._introduce(self._game["puzzle"])

    def _play_to_the_end(self) -> None:
        self._terminal.say(_par(self._game))
        while self._game["status"] != "solved":
            if self._game["status"] == "quit":
                self._terminal.say("This game was quit, so a new attempt begins.")
                self._game = self._post("reset")
            self._show_board()
            try:
                self._take_turn(DIALOGUES[self._game["puzzle"]].ask_turn(self._terminal))
            except Refused as refusal:
                self._terminal.warn(str(refusal))
                # It may have been played elsewhere.
                self._game = self._client.get(f"/games/{self._game['id']}")
        self._terminal.say("\nCongratulations!", "bold green")
        self._show_board()
        self._terminal.say(
            f"You solved it in {_moves(self._game['move_count'])}. {_par(self._game)}"
        )

    def _take_turn(self, turn: Command | str) -> None:
        match turn:
            case Command.QUIT:
                self._post("quit")
                raise Quit
            case Command.RESET:
                self._game = self._post("reset")
            case Command.UNDO:
                result = self._post("undo")
                self._game = result["game"]
                self._terminal.say(f"Took back {' '.join(result['undone'])}.")
            case Command.HINT:
                self._hint()
            case "":
                self._terminal.say(f"You can play: {' '.join(self._game['legal_moves'])}")
            case _:
                self._play(turn)

    def _hint(self) -> None:
        with self._terminal.waiting("Thinking"):
            hint = self._post("hint")
        self._game = hint["game"]
        to_go = f"{'' if hint['optimal'] else 'at most '}{_moves(hint['moves_left'])} to go"
        self._terminal.say(f"Hint: {hint['move']} ({to_go}).", "cyan")

    def _play(self, moves: str) -> None:
        result = self._post("sequence", {"moves": moves})
        self._game = result["game"]
        if result["rejected"]:
            self._terminal.warn(f"Invalid move. {result['rejected']['detail']}")
        if result["skipped"]:
            self._terminal.warn(f"Not played after it: {' '.join(result['skipped'])}")
        if result["ignored"]:
            read = len(result["applied"]) + bool(result["rejected"]) + len(result["skipped"])
            ignored = " ".join(result["ignored"])
            self._terminal.warn(f"Only {_moves(read)} at a time; ignored: {ignored}")

    def _show_board(self) -> None:
        self._terminal.show_board(self._client.get_text(f"/games/{self._game['id']}/board.txt"))

    def _post(self, action: str, body: Json | None = None) -> Json:
        return self._client.post(f"/games/{self._game['id']}/{action}", body)


def run_session(request: Request, transport: httpx.BaseTransport | None = None) -> int:
    """Play, and return the exit status."""
    url = request.url or "localhost"
    headers = {"Authorization": f"Bearer {request.token.strip()}"} if request.token else {}
    try:
        base_url = url if "://" in url else f"http://{url}"
        http = httpx.Client(
            base_url=base_url, headers=headers, transport=transport, timeout=TIMEOUT
        )
    except (httpx.InvalidURL, UnicodeError) as error:
        return _fail(f"Cannot use this --url or --token: {error}")
    terminal = Terminal()
    session = Session(request, Client(http), terminal)
    try:
        with http:
            session.run()
    except Quit:
        pass
    except (EOFError, KeyboardInterrupt) as leaving:
        terminal.say(f"\n{session.how_to_resume}".rstrip())
        return 0 if isinstance(leaving, EOFError) else _INTERRUPTED
    except Refused as refusal:
        return _fail(str(refusal))
    except Unreachable as cause:
        return _fail(f"Cannot reach Stackpar at {url}: {cause}. {session.how_to_resume}")
    terminal.say("Goodbye.")
    return 0


def _fail(message: str) -> int:
    print(f"stackpar: {message.strip()}", file=sys.stderr)
    return 1

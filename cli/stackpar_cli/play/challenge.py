"""A sitting at a challenge: its items in turn, then its results."""

import sys

from stackpar_cli.play import words
from stackpar_cli.play.client import Client, Json, Refused, segment
from stackpar_cli.play.request import CannotPlay, Request
from stackpar_cli.play.session import Session
from stackpar_cli.play.terminal import Quit, Terminal

_LEADERS_SHOWN = 10


class ChallengeSession(Session):
    def __init__(self, request: Request, client: Client, terminal: Terminal) -> None:
        super().__init__(request, client, terminal)
        self._challenge: Json = {}
        self._introduced: set[str] = set()

    @property
    def how_to_resume(self) -> str:
        if not self._game:
            return ""
        command = self._request.command_to_go_on("--challenge", self._challenge["id"])
        return f"Your games are saved. To go on: {command}"

    @property
    def _path(self) -> str:
        # Once it is read, `daily` has its day's id, which holds past midnight.
        return f"/challenges/{segment(self._challenge.get('id') or self._request.challenge or '')}"

    def run(self) -> None:
        if self._request.name is None:
            self._challenge = self._client.get(self._path)
        else:
            self._begin_as_new_player(self._request.name)
        if self._request.public is not None:
            self._client.patch("/players/me", {"public": self._request.public})
        self._terminal.say(words.harmless(self._challenge["name"]), "bold")
        self._terminal.explain(words.closing(self._challenge))
        try:
            self._play_until_closed()
            self._show_results()
        except Refused as refusal:
            if refusal.code != "challenge_not_found":
                raise
            self._terminal.warn(words.CHALLENGE_DELETED)

    def _play_until_closed(self) -> None:
        try:
            if not self._challenge["closed"]:
                self._play_items()
        except (Quit, EOFError):
            self._terminal.say(f"\n{self.how_to_resume}".rstrip())
        except Refused as refusal:
            if refusal.code != "challenge_closed":
                raise
            self._terminal.warn(words.refusal(refusal))

    def _begin_as_new_player(self, name: str) -> None:
        try:
            self._challenge = self._client.get(self._path)  # A wrong id should sign nobody up.
        except Refused as refusal:
            if refusal.code != "unauthorized":  # A server without guests shows them nothing.
                raise
        try:
            token = self._client.post("/players", {"name": name})["token"]
        except Refused as refusal:
            if refusal.code == "unauthorized":
                raise CannotPlay(words.NO_OPEN_SIGN_UP) from None
            raise
        self._client.use_token(token)
        self._terminal.say(f"You are signed up. Your token is {token}", "cyan")
        self._terminal.explain(f"{words.KEEP_THE_TOKEN}\n")
        self._challenge = self._client.get(self._path)

    def _play_items(self) -> None:
        items = self._challenge["items"]
        mine = self._results(limit=1)["me"]
        player = self._client.get("/players/me")
        name = (mine["player"] if mine else player)["name"]
        is_shown = player["public"] and name == player["name"]
        self._terminal.explain(words.who_sees(self._challenge, words.harmless(name), is_shown))
        is_new = not any(item["game"] for item in items)
        # A script has said yes by naming the challenge, and its lines are moves.
        if is_new and sys.stdin.isatty() and not self._terminal.confirm("Join?"):
            return
        for item in items:
            self._game = self._client.post(f"{self._path}/items/{item['number']}/game")
            heading = f"\nItem {item['number']} of {len(items)}"
            if self._game["status"] == "solved":
                self._terminal.say(f"{heading}: solved in {words.best(self._game)}.")
                continue
            self._terminal.say(heading, "bold")
            self._play_item(is_last=item is items[-1])

    def _play_item(self, is_last: bool) -> None:
        if (puzzle := self._game["puzzle"]) not in self._introduced:
            self._introduce(puzzle)
            self._introduced.add(puzzle)
        self._play_to_the_end()
        if not is_last:
            if not self._confirm_after_an_item("Go on to the next item?"):
                raise Quit
        elif self._is_over_par:
            self._confirm_after_an_item("Go on to the results?")

    def _confirm_after_an_item(self, question: str) -> bool:
        if self._is_over_par:
            self._terminal.explain(words.OFFER_OF_ANOTHER_TRY)
        return self._confirm_after_a_win(question, r=self._try_again)

    def _try_again(self) -> None:
        self._game = self._post("reset")
        self._play_to_the_end()

    def _results(self, limit: int) -> Json:
        return self._client.get(f"{self._path}/results?limit={limit}")

    def _show_results(self) -> None:
        page = self._results(_LEADERS_SHOWN)
        if not page["items"]:
            self._terminal.say("\nNobody has joined.")
            return
        self._terminal.say("\nResults", "bold")
        self._terminal.show_table(words.RESULT_COLUMNS, words.result_rows(page))
        if page["next_cursor"]:
            self._terminal.say(f"{page['total']} players have joined.")

"""A sitting at the terminal: one game after another, until the player leaves."""

import sys
from collections.abc import Callable

from stackpar_cli.play import words
from stackpar_cli.play.client import Client, Json, Refused, segment
from stackpar_cli.play.dialogues import Command, Dialogue, Moves, dialogue_for
from stackpar_cli.play.request import Request
from stackpar_cli.play.terminal import Quit, Terminal

_MOST_STEPS = 10_000


class Session:
    def __init__(self, request: Request, client: Client, terminal: Terminal) -> None:
        self._request, self._client, self._terminal = request, client, terminal
        self._game: Json = {}

    @property
    def how_to_resume(self) -> str:
        if not self._game:
            return ""
        return f"Your game is saved. To go on: {self._request.command_to_resume(self._game['id'])}"

    @property
    def _dialogue(self) -> Dialogue:
        return dialogue_for(self._game["puzzle"])

    @property
    def _is_over_par(self) -> bool:
        return bool(self._game["move_count"] > self._game["par"]["length"])

    def run(self) -> None:
        if self._request.resume:
            self._resume(self._request.resume)
        else:
            self._begin()
        while True:
            self._play_to_the_end()
            if not self._confirm_after_a_win(self._dialogue.offer_another):
                return
            with self._terminal.waiting("Dealing"):
                self._deal_another()

    def _confirm_after_a_win(self, question: str, **asides: Callable[[], None]) -> bool:
        """The mistakes have no question of their own, which a piped script would not expect."""
        if self._is_over_par:
            self._terminal.explain(words.OFFER_OF_MISTAKES)
        return self._terminal.confirm(question, {"m": self._show_mistakes, **asides})

    def _show_mistakes(self) -> None:
        try:
            with self._terminal.waiting("Reviewing"):
                review = self._post("review", {"limit": _MOST_STEPS})
        except Refused as refusal:
            self._terminal.warn(words.refusal(refusal))
            return
        for line in words.mistakes(review):
            self._terminal.say(line, "cyan")

    def _deal_another(self) -> None:
        # A card that was dealt at any difficulty may be followed by any.
        was_given = "card" in self._request.settings or self._request.resume
        if was_given and (card := self._dialogue.card_like(self._client, self._game)):
            self._game = self._client.post("/games", {"puzzle": self._game["puzzle"], "card": card})
        else:
            self._game = self._post("next")

    def _introduce(self, puzzle: str) -> Json:
        info = self._client.get(f"/puzzles/{puzzle}")
        self._terminal.say(info["title"], "bold")
        self._terminal.explain("\n".join([*info["rules"], f"Moves: {info['notation']}"]))
        self._terminal.explain(f"Par is the fewest moves that can solve a game.\n{words.KEYS}\n")
        return info

    def _begin(self) -> None:
        request = self._request
        info = self._introduce(request.puzzle)
        settings = dialogue_for(request.puzzle).complete_settings(
            self._terminal, info, request.settings
        )
        with self._terminal.waiting("Dealing"):
            self._game = self._client.post("/games", {"puzzle": request.puzzle, **settings})

    def _resume(self, game_id: str) -> None:
        self._game = self._client.get(f"/games/{segment(game_id)}")
        self._introduce(self._game["puzzle"])

    def _play_to_the_end(self) -> None:
        self._terminal.say(words.par(self._game))
        entry = self._game["status"] != "solved" and self._game["challenge"]
        while self._game["status"] != "solved":
            if self._game["status"] == "quit":
                self._terminal.say("This game was quit, so a new attempt begins.")
                self._game = self._post("reset")
            self._show_board()
            try:
                self._take_turn(self._dialogue.ask_turn(self._terminal))
            except Refused as refusal:
                self._terminal.warn(words.refusal(refusal))
                # It may have been played elsewhere.
                self._game = self._client.get(f"/games/{self._game['id']}")
        self._terminal.say("\nCongratulations!", "bold green")
        self._show_board()
        self._terminal.say(
            f"You solved it in {words.moves(self._game['move_count'])}. {words.par(self._game)}"
        )
        if entry:
            self._terminal.say(words.fate_of_win(self._client, self._game, entry))

    def _take_turn(self, turn: Command | Moves) -> None:
        match turn:
            case Command.QUIT:
                self._post("quit")
                raise Quit
            case Command.RESET:
                self._game = self._post("reset")
            case Command.UNDO:
                result = self._post("undo")
                self._go_on_with(result["game"])
                self._terminal.say(f"Took back {' '.join(result['undone'])}.")
            case Command.HINT:
                self._hint()
            case Command.HELP:
                self._terminal.explain(f"{self._dialogue.how_to_move}\n{words.KEYS}")
                self._list_moves()
            case "":
                self._list_moves()
            case _:
                self._play(turn)

    def _list_moves(self) -> None:
        self._terminal.say(f"You can play: {' '.join(self._game['legal_moves'])}")

    def _hint(self) -> None:
        spoils_a_win = self._game["challenge"] and not self._game["assisted"]
        # A script means its H, and its next line is a move.
        if spoils_a_win and sys.stdin.isatty() and not self._terminal.confirm(words.HINT_WARNING):
            return
        with self._terminal.waiting("Thinking"):
            hint = self._post("hint")
        self._go_on_with(hint["game"])
        to_go = f"{'' if hint['optimal'] else 'at most '}{words.moves(hint['moves_left'])} to go"
        self._terminal.say(f"Hint: {hint['move']} ({to_go}).", "cyan")

    def _play(self, moves: Moves) -> None:
        how_to_move = self._dialogue.how_to_move
        try:
            turn = self._post("sequence", {"moves": moves, "boards": True})
        except Refused as refusal:
            if refusal.code != "invalid_request":
                raise
            self._terminal.warn(f"That holds no moves, or far too many. {how_to_move}")
            return
        is_partial = turn["rejected"] or turn["ignored"]
        if turn["applied"] and (is_partial or self._dialogue.names_each_move):
            self._terminal.say(words.played(turn), "yellow" if is_partial else "")
        for line in words.mishaps(turn, how_to_move):
            self._terminal.warn(line)
        self._go_on_with(turn["game"])

    def _go_on_with(self, game: Json) -> None:
        if change := words.par_change(self._game, game):
            self._terminal.say(change, "cyan")
        self._game = game

    def _show_board(self) -> None:
        self._terminal.show_board(self._client.get_text(f"/games/{self._game['id']}/board.txt"))

    def _post(self, action: str, body: Json | None = None) -> Json:
        return self._client.post(f"/games/{self._game['id']}/{action}", body)

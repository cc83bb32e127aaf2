"""Random use of the API, held at every step to a model that is made of the pure rules."""

import pytest
from hypothesis import seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from stackpar_puzzles.errors import PuzzleError
from stackpar_puzzles.registry import PUZZLES
from tests.support.calls import Game, ok, problem, pure_board
from tests.support.play import board_after

NEW_GAMES = {
    "abacostack": [
        {"card": "BA-AB"},
        {"stacks": 2, "depth": 4, "seed": 1},
        {"stacks": 5, "depth": 2, "seed": 1},
    ],
    "hanoi": [{"blocks": 1}, {"blocks": 2}, {"start": [[3], [1], [2]], "target_peg": 0}],
}
OTHER_ENTRIES = ["1u", "2d", "0l", "3r", "0>1", "2>0", "3>1", "?"]


class Play(RuleBasedStateMachine):
    def __init__(self, client, puzzle):
        super().__init__()
        self.client, self.puzzle = client, PUZZLES[puzzle]

    @initialize(data=st.data())
    def create(self, data):
        chosen = data.draw(st.sampled_from(NEW_GAMES[self.puzzle.name]))
        self.game = Game(self.client, self.puzzle.name, **chosen)
        self.boards, self.moves = [pure_board(self.game.created["start"])], []
        self.goal = pure_board(self.game.created["goal"])
        self.expected = {
            "status": "playing",
            "attempt": 1,
            "best": None,
            "assisted": False,
            "version": 1,
        }

    def change(self, **fields):
        self.expected |= {**fields, "version": self.expected["version"] + 1}

    def end_turn(self):
        best = min(len(self.moves), self.expected["best"] or len(self.moves))
        self.change(**{"status": "solved", "best": best} if self.boards[-1] == self.goal else {})

    def is_over(self, response):
        return self.expected["status"] != "playing" and problem(response, 409, "game_over")

    def try_move(self, entry):
        try:
            self.boards.append(board_after(self.puzzle, self.boards[-1], entry))
        except PuzzleError:
            return False
        self.moves.append(entry)
        return True

    @rule(data=st.data(), length=st.integers(1, 6), max_moves=st.integers(1, 6))
    def sequence(self, data, length, max_moves):
        entries, board = [], self.boards[-1]
        for _ in range(length):
            legal = data.draw(st.sampled_from(self.puzzle.rules.legal_moves(board)))
            board = self.puzzle.rules.play(board, legal)
            entries.append(data.draw(st.sampled_from([str(legal)] * 30 + OTHER_ENTRIES)))
        response = self.game.post("sequence", moves=entries, max_moves=max_moves)
        if not self.is_over(response):
            before = len(self.moves)
            all_legal = all(map(self.try_move, entries[:max_moves]))
            assert ok(response)["applied"] == self.moves[before:]
            assert (ok(response)["rejected"] is None) == all_legal
            if self.moves[before:]:
                self.end_turn()

    @rule(entry=st.sampled_from(OTHER_ENTRIES))
    def move(self, entry):
        response = self.game.post("moves", move=entry)
        if not self.is_over(response):
            assert self.try_move(entry) == response.is_success
            if response.is_success:
                self.end_turn()

    @rule(count=st.integers(1, 3))
    def undo(self, count):
        response = self.game.post("undo", count=count)
        if self.is_over(response):
            return
        if count > len(self.moves):
            problem(response, 409, "nothing_to_undo")
            return
        assert ok(response)["undone"] == self.moves[-count:]
        del self.moves[-count:], self.boards[-count:]
        self.end_turn()

    @rule()
    def follow_a_hint(self):
        response = self.game.post("hint")
        if not self.is_over(response):
            if not self.expected["assisted"]:
                self.change(assisted=True)
            self.move(ok(response)["move"])
            assert self.moves[-1] == ok(response)["move"]

    @rule()
    def reset(self):
        ok(self.game.post("reset"))
        self.boards, self.moves = self.boards[:1], []
        self.change(status="playing", attempt=self.expected["attempt"] + 1)

    @rule()
    def give_up(self):
        if not self.is_over(self.game.post("quit")):
            self.change(status="quit")

    @invariant()
    def the_game_is_as_the_model_says(self):
        game = self.game.now()
        assert game.items() >= self.expected.items()
        assert pure_board(game["board"]) == self.boards[-1]
        legal = (
            self.puzzle.rules.legal_moves(self.boards[-1]) if game["status"] == "playing" else []
        )
        assert game["legal_moves"] == list(map(str, legal))
        assert self.game.check_history_replays() == self.moves


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_the_api_keeps_to_the_pure_rules(server, api, puzzle):
    machine = seed(server.database_url[0])(lambda: Play(api, puzzle))  # Each database has its own.
    run_state_machine_as_test(machine, settings=settings(max_examples=6, stateful_step_count=25))

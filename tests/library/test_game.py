"""A game in memory."""

import copy
import pickle
import random

import numpy as np
import pytest

from stackpar import Game
from tests.support.calls import FIRST_CARD

TOWER = {"puzzle": "hanoi", "blocks": 2}
CARD = {"puzzle": "abacostack", "card": FIRST_CARD}


@pytest.mark.any_database
@pytest.mark.parametrize("setup", [CARD, {"puzzle": "hanoi", "blocks": 5, "pegs": 4}])
def test_it_plays_as_the_server_does(guest, setup):
    game, chance = Game(setup), random.Random(1)
    path = f"/games/{guest.post('/games', json=setup).json()['id']}"
    for _ in range(25):
        moves = [chance.choice(game.legal_moves), *chance.choices([*game.legal_moves, "?"], k=3)]
        turn, served = (
            game.play(moves),
            guest.post(f"{path}/sequence", json={"moves": moves}).json(),
        )
        assert (turn.applied, turn.skipped) == (served["applied"], served["skipped"])
        assert (turn.rejected and dict(turn.rejected)) == served["rejected"]
        for name in ("board", "goal", "legal_moves", "move_count"):
            assert getattr(game, name) == served["game"][name]
    assert f"{game}\n" == guest.get(f"{path}/board.txt").text
    assert game.undo(3) == guest.post(f"{path}/undo", json={"count": 3}).json()["undone"]


@pytest.mark.parametrize(
    ("moves", "applied"),
    [
        ("Move disk 1 from A to B", ["0>1"]),
        ((0, 1), ["0>1"]),
        ([1, 0, 1], ["0>1"]),
        (np.array([0, 1]), ["0>1"]),
        ({"from": 0, "to": 1}, ["0>1"]),
        ("0>1, 0 -> 2", ["0>1", "0>2"]),
        (["01", "02"], ["0>1", "0>2"]),
        ("A to B\r\n\r\nA to C\r\n", ["0>1", "0>2"]),
        (iter([(0, 1), (0, 2)]), ["0>1", "0>2"]),
        (["0>1", "1>0"] * 1000, ["0>1", "1>0"] * 1000),
        ([], []),
    ],
    ids=range(11),
)
def test_it_takes_one_move_or_any_number(moves, applied):
    assert Game(TOWER).play(moves) == (applied, None, [])


def test_a_win_is_judged_when_the_turn_ends_and_can_be_taken_back():
    game = Game(TOWER)
    game.play("1>2 1>3 2>3 3>1", first_peg=1)
    assert not game.solved
    game.undo()
    assert (game.solved, game.legal_moves) == (True, [])
    turn = game.play("2>0 0>1")
    assert (turn.applied, turn.rejected.reason, turn.skipped) == ([], "game_over", ["0>1"])
    with pytest.raises(ValueError, match="solved"):
        game.hint()
    assert (game.undo(2), game.solved) == (["0>2", "1>2"], False)
    game.reset()
    assert repr(game) == "<Game of hanoi after 0 moves: [[1, 2], [], []]>"


def test_a_wrong_call_changes_nothing():
    game = Game(TOWER)
    game.play("0>1")
    game.board[0].clear()
    for count in (0, 2, True):
        with pytest.raises(ValueError, match="`count`"):
            game.undo(count)
    with pytest.raises(ValueError, match="`first_peg`"):
        game.play("0>2", first_peg=2)
    assert game.play(None).rejected.reason == "malformed_move"
    assert (game.board, game.move_count) == ([[2], [1], []], 1)
    with pytest.raises(ValueError, match="nothing to play"):
        Game(TOWER | {"target_peg": 0})


@pytest.mark.parametrize(
    "twin_of", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_goes_its_own_way(twin_of):
    game = Game(CARD)
    game.play(game.hint().move)
    twin = twin_of(game)
    while not twin.solved:
        twin.play(twin.hint().move)
    assert (game.move_count, twin.move_count) == (1, 8)


def test_hints_win_where_nothing_is_proven(monkeypatch):
    game = Game({"puzzle": "abacostack", "stacks": 5, "depth": 4, "difficulty": "hard", "seed": 1})
    assert not game.hint().optimal
    monkeypatch.delattr("stackpar.game.search")  # Another search might disagree with the first.
    for left in range(game.hint().moves_left, 0, -1):
        assert game.hint().moves_left == left
        game.play(game.hint().move)
    assert game.solved


def test_a_card_may_be_left_to_chance():
    assert len({str(Game({"puzzle": "abacostack", "stacks": 4})) for _ in range(5)}) > 1

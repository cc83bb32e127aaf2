"""Hanoi on four and five pegs, in what the tests of every puzzle do not cover."""

import pytest

from tests.support.calls import Game, ok, problem
from tests.support.database import count_rows
from tests.support.together import ONE_BLOCK, Challenge

pytestmark = pytest.mark.any_database


def test_the_target_is_the_last_peg_unless_another_is_named(api):
    assert Game(api, "hanoi").created["settings"] == {"blocks": 3, "target_peg": 2, "pegs": 3}
    largest = Game(api, "hanoi", pegs=5, blocks=10).created
    assert largest["settings"] == {"blocks": 10, "target_peg": 4, "pegs": 5}
    assert (largest["par"]["length"], len(largest["legal_moves"])) == (31, 4)
    game = Game(api, "hanoi", pegs=4, target_peg=0, start=[[3], [1], [], [2]]).created
    assert (game["goal"], game["par"]["length"]) == ([[1, 2, 3], [], [], []], 2)


@pytest.mark.parametrize("path", ["/games", "/solutions", "/reviews"])
@pytest.mark.parametrize(
    ("tower", "code", "words"),
    [
        ({"pegs": 4, "blocks": 13}, "invalid_request", "blocks: Must be less than or equal to 12"),
        ({"pegs": 5, "blocks": 21}, "invalid_request", "equal to 10 on 5 pegs"),
        ({"pegs": 6}, "invalid_request", "pegs: Must be less than or equal to 5"),
        ({"target_peg": 3}, "invalid_request", "equal to 2 while `pegs` is 3"),
        ({"start": [[1], [], [], []]}, "invalid_board", "set `pegs` to 4"),
        ({"pegs": 4, "start": [[1], [], []]}, "invalid_board", "is four lists"),
        ({"pegs": 4, "start": [[*range(1, 14)], [], [], []]}, "invalid_board", "1 to 12 blocks"),
    ],
)
def test_a_tower_beyond_the_limits_is_told_the_limit(api, path, tower, code, words):
    body = {"puzzle": "hanoi", **tower} | ({"moves": ""} if path == "/reviews" else {})
    assert words in problem(api.post(path, json=body), 422, code)["detail"]


def test_moves_are_read_by_the_games_own_pegs(api):
    assert Game(api, "hanoi", pegs=4).play("A->D 0>2")["board"] == [[3], [], [2], [1]]
    problem(Game(api, "hanoi").post("moves", move="A->D"), 422, "malformed_move")
    problem(Game(api, "hanoi", pegs=4).post("moves", move="left to right"), 422, "malformed_move")
    body = {"puzzle": "hanoi", "pegs": 4, "moves": "", "peg_names": ["x", "y", "z"]}
    assert (
        "all 4 pegs" in problem(api.post("/reviews", json=body), 422, "invalid_request")["detail"]
    )


def test_the_text_board_has_every_peg(api):
    assert Game(api, "hanoi", pegs=4, blocks=1).get("board.txt").text.splitlines() == [
        " 0   1   2   3",
        " |   |   |   |",
        "=1=  |   |   |",
        "--- --- --- ---",
        "goal: peg 3, 0 moves",
    ]


def test_the_catalogue_lists_them_apart(guest):
    info = ok(guest.get("/puzzles/hanoi"))
    assert [size["blocks"] for size in info["sizes"]] == [*range(1, 21)]
    highest = {(size["pegs"], size["blocks"]): size["highest_par"] for size in info["more_pegs"]}
    assert (len(highest), highest[4, 10], highest[4, 12], highest[5, 10]) == (22, 49, 81, 31)


def test_a_par_from_a_table_is_kept_only_with_its_game_or_challenge(server, api):
    tower = {"puzzle": "hanoi", "pegs": 4, "start": [[1, 4], [2], [3], []]}
    before, par = count_rows(server.database_url), {"length": 6, "optimal": True, "lower_bound": 6}
    challenge = Challenge(api, [ONE_BLOCK, tower])
    assert ok(api.get(challenge.path))["items"][1]["par"] == par
    for game in Game(api, **tower), challenge.join(api, 2):
        assert (game.created["par"], ok(game.post("hint"))["moves_left"]) == (par, 6)
        assert game.play(ok(game.post("solution"))["moves"])["par"] == par
        assert ok(game.post("review"))["verdict"] == "shortest"
    assert api.get(f"{challenge.path}/results.csv").text.split(",")[-2] == "6"
    assert count_rows(server.database_url)["best_lines"] == before["best_lines"]

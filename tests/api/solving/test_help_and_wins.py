"""Help marks an attempt only if it came before the attempt ended."""

import pytest

from tests.support.calls import FIRST_SOLUTION, THREE_BLOCKS, Game, ok

FROM_START = {"from": "start"}


def attempts(game, field):
    return [attempt[field] for attempt in ok(game.get("attempts"))["items"]]


def at_par(api, puzzle):
    return ok(api.get("/players/me"))["totals"][puzzle]["at_par"]


@pytest.mark.parametrize(
    ("puzzle", "moves"), [("hanoi", THREE_BLOCKS), ("abacostack", FIRST_SOLUTION)]
)
def test_a_win_stays_unaided_when_the_solution_is_seen_afterwards(api, puzzle, moves):
    game = Game(api, puzzle)
    game.play(moves)
    [won] = ok(game.get("attempts"))["items"]
    ok(game.post("solution", **FROM_START))
    assert (game.now()["assisted"], attempts(game, "assisted"), at_par(api, puzzle)) == (
        True,
        [False],
        1,
    )
    game.post("reset")
    game.play(moves)
    assert ok(game.get("attempts"))["items"][0] == won
    assert (attempts(game, "assisted"), at_par(api, puzzle)) == ([False, True], 1)


def test_a_helped_win_at_par_does_not_improve_a_longer_unaided_one(api):
    game = Game(api)
    game.play(["3u", "3d", *FIRST_SOLUTION])
    ok(game.post("solution", **FROM_START))
    game.post("reset")
    assert (game.play(FIRST_SOLUTION)["best"], at_par(api, "abacostack")) == (8, 0)


def test_an_attempt_that_was_quit_stays_as_it_was(api):
    game = Game(api)
    game.post("quit")
    ok(game.post("solution", **FROM_START))
    game.post("reset")
    assert attempts(game, "assisted") == [False, True]


def test_an_attempt_ends_when_it_is_won_quit_or_reset(api):
    game = Game(api, "hanoi")
    for end in (lambda: game.play(THREE_BLOCKS), lambda: game.post("quit"), lambda: None):
        assert attempts(game, "ended_at")[-1] is None
        end()
        ended_at = attempts(game, "ended_at")[-1]
        game.post("reset")
        assert ended_at in (None, attempts(game, "ended_at")[-2])
    *times, in_play = attempts(game, "ended_at")
    assert (len(set(times) - {None}), in_play) == (3, None)
    assert game.created["created_at"] <= times[0] <= times[1] <= times[2]

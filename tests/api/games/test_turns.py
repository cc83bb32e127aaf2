import pytest
from sqlalchemy import update

from stackpar_puzzles.turn import MAX_ATTEMPT_MOVES
from tests.support.calls import (
    FIRST_SOLUTION,
    THREE_BLOCKS,
    Game,
    every_item,
    ok,
    pointers,
    problem,
)
from tests.support.database import connected
from tests.support.tables import GAMES


def test_the_first_card_is_solved_in_two_turns(api):
    game = Game(api)
    assert ok(game.post("sequence", moves="1u 1l 2u 2l 1d"))["game"]["status"] == "playing"
    solved = ok(game.post("sequence", moves=["0r", "1r", "2d"]))["game"]
    assert (solved["status"], solved["best"], solved["legal_moves"]) == ("solved", 8, [])
    assert solved["version"] == 3
    assert game.check_history_replays() == FIRST_SOLUTION


def test_three_blocks_are_won_in_seven_moves(api):
    game = Game(api, "hanoi")
    statuses = [ok(game.post("moves", move=move))["status"] for move in THREE_BLOCKS]
    assert statuses == ["playing"] * 6 + ["solved"]


def test_a_refused_move_changes_nothing(api):
    game = Game(api)
    assert problem(game.post("moves", move="2d"), 409, "illegal_move")["reason"] == "no_bead_here"
    for unreadable in ("up", "1u 2u", "0>2", 1, ["1u"], {}):
        problem(game.post("moves", move=unreadable), 422, "malformed_move")
    assert pointers(game.post("moves", move=None)) == ["/move"]
    assert pointers(game.post("moves")) == [""]
    assert ok(game.post("sequence", moves="1d 1u"))["applied"] == []
    assert game.now() == game.created


def test_a_sequence_accounts_for_every_entry(api):
    game = Game(api)
    entries = [{"position": 1, "direction": "up"}, "1U", "2u", {"to": 1}, None, "0r", 5]
    result = ok(game.post("sequence", moves=entries))
    assert result == {
        "game": game.now(),
        "applied": ["1u"],
        "rejected": {
            "index": 1,
            "move": "1U",
            "reason": "position_occupied",
            "detail": "1u: position 1 already holds a bead.",
        },
        "skipped": ["2u", '{"to": 1}', "null"],
        "ignored": ["0r", "5"],
    }


def test_a_sequence_can_give_its_boards(api):
    result = ok(Game(api, "hanoi").post("sequence", moves="0 > 2, 01", boards=True))
    assert result["boards"] == [[[2, 3], [], [1]], [[3], [2], [1]]]


@pytest.mark.parametrize(
    "body",
    [
        *[{"moves": bad} for bad in ([], "", " , ", 5, ["1u"] * 10_001, "1u " * 10_001)],
        *[{"max_moves": bad, "moves": "1u"} for bad in (0, 1001, True)],
        {"boards": "yes", "moves": "1u"},
    ],
    ids=lambda body: ascii(body)[:40],
)
def test_a_wrong_sequence_is_refused(api, body):
    assert pointers(Game(api).post("sequence", **body)) == [f"/{next(iter(body))}"]


def test_the_longest_sequence(api):
    result = ok(Game(api).post("sequence", moves=["1u", "1d"] * 5000, max_moves=1000))
    assert (len(result["applied"]), len(result["ignored"])) == (1000, 9000)


def test_undo_gives_back_moves_that_redo_it(api):
    game = Game(api)
    after_one = game.play("1u")
    after_three = game.play("1l 2u")
    result = ok(game.post("undo", count=2))
    assert (result["undone"], result["game"]["board"]) == (["1l", "2u"], after_one["board"])
    assert game.play(result["undone"])["board"] == after_three["board"]
    problem(game.post("undo", count=4), 409, "nothing_to_undo")
    assert pointers(game.post("undo", count=1001)) == ["/count"]
    assert ok(game.post("undo"))["undone"] == ["2u"]
    assert ok(game.post("undo", count=2))["game"]["board"] == game.created["board"]
    assert game.check_history_replays() == []


def test_an_undo_that_ends_on_the_goal_wins(api):
    game = Game(api)
    assert game.play([*FIRST_SOLUTION, "3u"])["status"] == "playing"
    solved = ok(game.post("undo"))["game"]
    assert (solved["status"], solved["best"]) == ("solved", 8)


@pytest.mark.parametrize("ending", ["solved", "quit"])
def test_a_game_that_is_over_can_only_be_reset(api, ending):
    game = Game(api)
    over = game.play(FIRST_SOLUTION) if ending == "solved" else ok(game.post("quit"))
    assert (over["status"], over["legal_moves"]) == (ending, [])
    bodies = {"moves": {"move": "nonsense"}, "sequence": {"moves": "1u"}}
    for action in ("moves", "sequence", "undo", "quit", "hint", "solution"):
        problem(game.post(action, **bodies.get(action, {})), 409, "game_over")
    assert game.now() == over
    anew = ok(game.post("reset"))
    assert (anew["status"], anew["attempt"], anew["move_count"]) == ("playing", 2, 0)
    assert (anew["board"], anew["card"]) == (game.created["board"], game.created["card"])


def test_attempts_keep_their_history_and_the_best_of_them_counts(api):
    game = Game(api)
    for moves in (
        ["3u", "3d", *FIRST_SOLUTION],
        FIRST_SOLUTION,
        ["3u", "3d", *FIRST_SOLUTION],
        ["2u"],
    ):
        game.play(moves)
        game.post("reset")
    assert ok(game.post("hint"))["game"]["best"] == 8
    attempts = every_item(api, f"{game.path}/attempts", limit=2)
    assert [tuple(attempt.values())[:4] for attempt in attempts] == [
        (1, "solved", 10, False),
        (2, "solved", 8, False),
        (3, "solved", 10, False),
        (4, "quit", 1, False),
        (5, "playing", 0, True),
    ]
    assert ok(game.get("moves", attempt=4))["items"] == [{"number": 1, "move": "2u"}]
    assert len(every_item(api, f"{game.path}/moves", attempt=1, limit=3)) == 10
    problem(game.get("moves", attempt=6), 404, "attempt_not_found")


def test_a_page_holds_fifty_by_default_and_a_thousand_at_most(api):
    game = Game(api)
    game.play(["1u", "1d"] * 500)
    game.play("1u")
    assert len(ok(game.get("moves"))["items"]) == 50
    assert len(ok(game.get("moves", limit=10**30))["items"]) == 1000


def test_an_attempt_that_is_too_long_takes_no_more_moves(server, api):
    game = Game(api)
    with connected(server.database_url) as connection:
        this_game = update(GAMES).where(GAMES.c.id == game.created["id"])
        connection.execute(this_game.values(move_count=MAX_ATTEMPT_MOVES - 1))
    assert ok(game.post("moves", move="1u"))["legal_moves"] == []
    assert (
        problem(game.post("moves", move="1d"), 409, "illegal_move")["reason"] == "attempt_too_long"
    )

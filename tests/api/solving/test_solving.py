import random

import pytest
from sqlalchemy import select, update

from stackpar_puzzles.abacostack.rules import Size
from tests.support.calls import (
    FIRST_CARD,
    FIRST_SOLUTION,
    LARGE_CARD,
    THREE_BLOCKS,
    Game,
    ok,
    pointers,
    problem,
)
from tests.support.database import connected
from tests.support.tables import GAMES, LINES


def wander(game, moves):
    chance, now = random.Random(1), game.now()
    for _ in range(moves):
        now = game.play([chance.choice(now["legal_moves"])])
        if now["status"] == "solved":
            now = ok(game.post("reset"))


# The smallest, the one with cards out of reach, the hardest with a table, and a large one.
HINTED = Size(2, 2), Size(2, 4), Size(4, 3), Size(5, 3)


@pytest.mark.parametrize(
    "settings",
    [*({**size._asdict(), "seed": 1} for size in HINTED), {"puzzle": "hanoi", "blocks": 5}],
    ids=lambda settings: "-".join(map(str, settings.values())),
)
@pytest.mark.any_database  # Other tests follow kept lines on both.
@pytest.mark.slow
def test_following_hints_wins(api, settings):
    game = Game(api, **settings)
    wander(game, 15)
    left = float("inf")
    while left > 1:
        hint = ok(game.post("hint"))
        assert hint["moves_left"] <= left - 1
        left, now = hint["moves_left"], ok(game.post("moves", move=hint["move"]))
    assert (now["status"], now["assisted"]) == ("solved", True)


@pytest.mark.parametrize("puzzle", ["abacostack", "hanoi"])
def test_only_the_first_hint_changes_the_game(api, puzzle):
    game = Game(api, puzzle)
    first, second = ok(game.post("hint")), ok(game.post("hint"))
    assert first == second
    assert (first["moves_left"], first["optimal"]) == (game.created["par"]["length"], True)
    assert (first["game"]["version"], first["game"]["move_count"]) == (2, 0)
    assert ok(game.post("reset"))["assisted"]


def test_a_solution_is_given_from_here_or_from_the_start(api):
    game = Game(api)
    game.play("3u")
    from_here = ok(game.post("solution", boards=True))
    assert (from_here["length"], from_here["optimal"], from_here["lower_bound"]) == (9, True, 9)
    assert from_here["boards"][-1] == game.created["goal"]
    assert game.play(from_here["moves"])["status"] == "solved"
    from_start = game.post("solution", **{"from": "start", "offset": 6, "limit": 5})
    assert (len(ok(from_start)["moves"]), ok(from_start)["length"]) == (2, 8)
    assert from_start.headers["etag"] == f'"{game.now()["version"]}"'


def lengthen_par(server, game, detour):
    """Make a large game's par worse, as a weaker search would have left it."""
    with connected(server.database_url) as connection:
        number = connection.scalar(select(GAMES.c.number).where(GAMES.c.id == game.created["id"]))
        moves = connection.scalar(select(LINES.c.moves).where(LINES.c.game == number)).split()
        longer = [*moves[:-1], *[moves[-1], moves[-1].replace("d", "u")] * detour, moves[-1]]
        connection.execute(
            update(LINES).where(LINES.c.game == number).values(moves=" ".join(longer))
        )
        connection.execute(
            update(GAMES).where(GAMES.c.number == number).values(par_length=len(longer))
        )
    return moves


def test_par_drops_when_the_player_finds_better(server, api):
    game = Game(api, card=LARGE_CARD)
    moves = lengthen_par(server, game, detour=20)
    solved = game.play(moves)
    assert (solved["par"], solved["version"]) == (game.created["par"], 2)


@pytest.mark.parametrize("played", [0, 100])
def test_par_drops_when_a_search_finds_better(server, api, played):
    game = Game(api, card=LARGE_CARD)
    moves = lengthen_par(server, game, detour=20)
    if played:
        game.play(moves[:played])
    solution = ok(game.post("solution", seconds=0.1))
    par = game.now()["par"]
    assert par["length"] == played + solution["length"] < len(moves) + 40
    from_start = ok(game.post("solution", **{"from": "start", "seconds": 0.1}))
    assert from_start["length"] == game.now()["par"]["length"] <= par["length"]
    game.post("reset")
    assert game.play(from_start["moves"])["status"] == "solved"


def test_par_drops_when_a_kept_line_is_reached_by_a_shorter_way(server, api):
    game = Game(api, card=LARGE_CARD)
    moves = lengthen_par(server, game, detour=20)
    for way in (["1u", "1d"] * 30 + moves[:-1], moves[:-1]):
        game.post("reset")
        game.play(way)
        hint = ok(game.post("hint"))
    assert hint["game"]["par"]["length"] == len(moves)


@pytest.mark.parametrize("detour", [[], ["1r", "2l"]], ids=["as short", "longer"])
def test_an_unproven_line_back_through_the_start_leaves_an_exact_par_alone(server, api, detour):
    game = Game(api)
    game.play("3u")
    ok(game.post("hint"))
    with connected(server.database_url) as connection:
        number = connection.scalar(select(GAMES.c.number).where(GAMES.c.id == game.created["id"]))
        # As a search that ran out of time would have left it.
        moves = " ".join(["3d", FIRST_SOLUTION[0], *detour, *FIRST_SOLUTION[1:]])
        connection.execute(
            update(LINES).where(LINES.c.game == number).values(moves=moves, lower_bound=5)
        )
    game.play("3d")
    hint = ok(game.post("hint"))
    assert hint["game"]["par"] == {"length": 8, "optimal": True, "lower_bound": 8}
    assert (hint["moves_left"], hint["optimal"]) == (8 + len(detour), not detour)
    assert ok(game.post("solution", **{"from": "start"}))["length"] == 8


def test_a_proof_makes_a_games_par_optimal(api):
    game = Game(api, card="BBCA-CBCA-ABCA-DDDD")
    assert not game.created["par"]["optimal"]
    assert ok(game.post("solution", seconds=30))["optimal"]
    assert game.now()["par"] == {"length": 50, "optimal": True, "lower_bound": 50}


def solve(api, **body):
    return api.post("/solutions", json=body)


def test_any_card_or_board_is_solved_without_a_game(api):
    solution = ok(solve(api, puzzle="AbacoStack", card=FIRST_CARD))
    assert Game(api).play(solution.pop("moves"))["status"] == "solved"
    assert solution == {"length": 8, "optimal": True, "lower_bound": 8}
    board = Game(api).play(FIRST_SOLUTION[:6])["board"]
    assert ok(solve(api, puzzle="abacostack", card=FIRST_CARD, start=board))["moves"] == [
        "1r",
        "2d",
    ]
    assert ok(solve(api, puzzle="hanoi"))["moves"] == THREE_BLOCKS


def test_a_board_that_is_there_already_has_a_solution_of_no_moves(api):
    nothing = {"moves": [], "length": 0, "optimal": True, "lower_bound": 0}
    assert ok(solve(api, puzzle="abacostack", card="AA-BB")) == nothing
    assert ok(solve(api, puzzle="hanoi", target_peg=0)) == nothing


def test_a_long_solution_comes_in_parts(api):
    tower = {"puzzle": "hanoi", "blocks": 20}
    assert len(ok(solve(api, **tower))["moves"]) == 1000
    end = ok(solve(api, **tower, offset=2**20 - 3, boards=True))
    assert (end["length"], len(end["moves"])) == (2**20 - 1, 2)
    assert end["boards"][-1] == [[], [], list(range(1, 21))]
    assert ok(solve(api, **tower, offset=10**40))["moves"] == []


def test_a_long_page_of_a_games_solution_is_whole_and_is_kept_for_a_retry(api):
    game, key = Game(api, puzzle="hanoi", blocks=10), {"Idempotency-Key": "long"}
    first = game.post("solution", key, limit=2000, boards=True)
    assert (len(ok(first)["boards"]), first.headers["etag"]) == (1023, '"2"')
    game.play(first.json()["moves"][:1000])
    assert game.post("solution", key, limit=2000, boards=True).content == first.content
    assert game.play(first.json()["moves"][1000:])["status"] == "solved"


@pytest.mark.parametrize(
    "option", [{"seconds": 0.05}, {"seconds": 31}, {"limit": 10_001}, {"offset": -1}]
)
def test_a_wrong_option_is_pointed_at(api, option):
    assert pointers(solve(api, puzzle="hanoi", **option)) == [f"/{next(iter(option))}"]


def test_what_cannot_be_solved_is_explained(api):
    card = {"puzzle": "abacostack", "card": "BBBB-AAAA"}
    problem(solve(api, **card), 422, "goal_impossible")
    start = {"top_row": ["a", None, None, None], "stacks": [list("BBBB"), list("AAA")]}
    assert ok(solve(api, **card, start=start))["moves"] == ["0r", "1r", "2d"]
    for row in (["X", None, None, None], [None] * 4, ["A"]):
        problem(solve(api, **card, start={**start, "top_row": row}), 422, "invalid_board")
    assert pointers(solve(api, **card, start={"stacks": []})) == ["/start/top_row"]

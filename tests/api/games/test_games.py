import pytest

from tests.support.calls import FIRST_CARD, FIRST_SOLUTION, Game, every_item, ok, pointers, problem

ABACOSTACK, HANOI = {"puzzle": "abacostack"}, {"puzzle": "hanoi"}


def test_a_new_game(api):
    response = api.post("/games", json={**ABACOSTACK, "card": "ABC-ACB-CAB"})
    game = ok(response, 201)
    assert api.get(response.headers["location"]).json() == game
    assert response.headers["etag"] == '"1"'
    assert game.pop("created_at") == game.pop("updated_at") > "2025"
    start = {"top_row": [None] * 5, "stacks": [list("AAA"), list("BBB"), list("CCC")]}
    stacks = [list("ABC"), list("ACB"), list("CAB")]
    assert game == {
        "id": game["id"],
        "puzzle": "abacostack",
        "status": "playing",
        "settings": {"stacks": 3, "depth": 3, "seed": None, "difficulty": None},
        "card": {"code": "ABC-ACB-CAB", "stacks": stacks, "difficulty": "hard"},
        "board": start,
        "start": start,
        "goal": {"top_row": [None] * 5, "stacks": stacks},
        "legal_moves": ["1u", "2u", "3u"],
        "move_count": 0,
        "par": {"length": 40, "optimal": True, "lower_bound": 40},
        "attempt": 1,
        "best": None,
        "best_unaided": None,
        "assisted": False,
        "version": 1,
        "challenge": None,
    }


def test_a_new_tower(api):
    game = Game(api, " Hanoi", start=[[2, 3], [], [1]], target_peg=1, blocks=None).created
    assert game["settings"] == {"blocks": 3, "target_peg": 1, "pegs": 3}
    assert (game["board"], game["goal"]) == ([[2, 3], [], [1]], [[], [1, 2, 3], []])
    assert (game["legal_moves"], game["par"]["length"]) == (["0>1", "2>0", "2>1"], 7)
    assert "card" not in game
    assert game["created_at"].endswith("Z")


def test_only_the_puzzle_is_required(api):
    settings = Game(api, "hanoi", target_peg=None).created["settings"]
    assert settings == {"blocks": 3, "target_peg": 2, "pegs": 3}
    assert Game(api, card=None).created["settings"].items() >= {"stacks": 3, "depth": 3}.items()


def test_a_seed_is_the_same_as_a_number_and_as_text(api):
    card = ok(api.get("/cards/random?seed=42&stacks=4&difficulty=EASY"))
    for seed in (42, "42", 42.0):
        game = Game(api, stacks=4, seed=seed, difficulty="Easy").created
        assert game["card"]["code"] == card["code"]
        assert game["settings"] == {"stacks": 4, "depth": 3, "seed": seed, "difficulty": "easy"}


def test_what_one_route_answers_another_accepts(api):
    game, rated = Game(api).created, ok(api.get(f"/cards/{FIRST_CARD}"))
    for card in (game["card"], game["card"]["stacks"], game["goal"], rated):
        assert Game(api, card=card, **game["settings"]).created["card"] == game["card"]


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({}, "/puzzle"),
        ({"puzzle": None}, "/puzzle"),
        ({"puzzle": "chess"}, "/puzzle"),
        ({"puzzle": ["hanoi"]}, "/puzzle"),
        (["hanoi"], ""),
        *[({**ABACOSTACK, "stacks": bad}, "/stacks") for bad in (1, 6, True, 2.5, "3")],
        ({**ABACOSTACK, "depth": 5}, "/depth"),
        ({**ABACOSTACK, "difficulty": "brutal"}, "/difficulty"),
        *[({**ABACOSTACK, "seed": bad}, "/seed") for bad in (True, 1.5, "s" * 201, 10**200, "\0")],
        ({**ABACOSTACK, "card": 7}, "/card"),
        ({**ABACOSTACK, "card": FIRST_CARD, "stacks": 4}, "/stacks"),
        ({**ABACOSTACK, "card": FIRST_CARD, "seed": 0}, "/seed"),
        ({**ABACOSTACK, "card": FIRST_CARD, "difficulty": "easy"}, "/difficulty"),
        *[({**HANOI, "blocks": bad}, "/blocks") for bad in (0, 21)],
        ({**HANOI, "target_peg": 3}, "/target_peg"),
        ({**HANOI, "start": [[1], [True], []]}, "/start/1/0"),
        ({**HANOI, "start": [[1], [], []], "blocks": 2}, "/blocks"),
        ({**HANOI, "a/b": 1}, "/a~1b"),
    ],
    ids=lambda value: ascii(value)[:60],
)
def test_a_wrong_field_is_pointed_at(api, body, pointer):
    assert pointers(api.post("/games", json=body)) == [pointer]


@pytest.mark.parametrize(
    ("body", "code", "cause"),
    [
        ({**HANOI, "disks": 3}, "invalid_request", "puzzle, pegs, blocks, target_peg, start"),
        ({**ABACOSTACK, "card": "AAA-ABB-CCC"}, "invalid_card", "A has 4"),
        ({**ABACOSTACK, "card": {}}, "invalid_card", "needs `code`"),
        ({**ABACOSTACK, "card": "BBBB-AAAA"}, "goal_impossible", "bottom beads"),
        ({**ABACOSTACK, "card": "AA-BB"}, "already_solved", "start itself"),
        ({**HANOI, "start": [[2, 1], [], []]}, "invalid_board", "smallest first"),
        ({**HANOI, "target_peg": 0}, "already_solved", "peg 0"),
    ],
)
def test_a_game_that_cannot_be_made_is_explained(api, body, code, cause):
    assert cause in problem(api.post("/games", json=body), 422, code)["detail"]
    assert ok(api.get("/games"))["items"] == []


def test_games_are_listed_newest_first_and_filtered(api):
    games = [Game(api, puzzle) for puzzle in ["abacostack", "hanoi"] * 3]
    games[0].play(FIRST_SOLUTION)
    games[1].post("quit")

    def listed(**query):
        ids = [game.created["id"] for game in games]
        return [ids.index(game["id"]) for game in every_item(api, "/games", limit=2, **query)]

    assert listed() == [5, 4, 3, 2, 1, 0]
    assert listed(puzzle="HANOI") == [5, 3, 1]
    assert listed(status="Solved") == [0]
    assert listed(puzzle="hanoi", status="playing") == [5, 3]


def test_a_page_is_not_shifted_by_new_or_deleted_games(api):
    oldest, middle = Game(api), Game(api)
    cursor = ok(api.get("/games?limit=1"))["next_cursor"]
    api.delete(middle.path)
    Game(api)
    assert ok(api.get(f"/games?cursor={cursor}")) == {
        "items": [oldest.created],
        "next_cursor": None,
    }


@pytest.mark.parametrize(
    "query", ["limit=0", "limit=1.5", "limit=true", "puzzle=chess", "status=won"]
)
def test_a_wrong_filter_is_pointed_at(api, query):
    assert pointers(api.get(f"/games?{query}")) == [f"/{query.partition('=')[0]}"]


def test_a_deleted_game_is_gone_with_its_history(api):
    game = Game(api)
    game.play("1u")
    game.post("hint")
    game.post("reset")
    assert api.delete(game.path).status_code == 204
    problem(game.get(), 404, "game_not_found")
    problem(api.delete(game.path), 404, "game_not_found")
    # SQLite gives the next game the same number.
    assert Game(api).history() == []


def test_the_next_game_has_the_same_settings_and_another_card(api):
    game = Game(api, stacks=2, depth=2, difficulty="hard")
    for _ in range(8):
        response = game.post("next")
        following = ok(response, 201)
        assert response.headers["location"] == f"/games/{following['id']}"
        assert following["settings"] == game.created["settings"]
        assert following["card"] != game.created["card"]
    assert game.now() == game.created


def test_a_seed_leads_to_a_next_seed(api):
    first, second = (ok(Game(api, seed=seed).post("next"), 201) for seed in (7, "7"))
    assert first["settings"] == second["settings"]
    assert first["card"] == second["card"] == Game(api, **first["settings"]).created["card"]


def test_the_next_tower_is_the_same_again(api):
    game = Game(api, "hanoi", start=[[], [], [1, 2]], target_peg=0)
    game.play("2>1")
    assert ok(game.post("next"), 201)["board"] == [[], [], [1, 2]]


@pytest.mark.parametrize(("puzzle", "move"), [("abacostack", "1u"), ("hanoi", "0>1")])
def test_the_board_is_drawn(api, puzzle, move):
    game = Game(api, puzzle)
    game.play(move)
    for name, media_type in [("txt", "text/plain; charset=utf-8"), ("svg", "image/svg+xml")]:
        drawing = game.get(f"board.{name}")
        assert drawing.headers["content-type"] == media_type
        assert "1 move" in drawing.text

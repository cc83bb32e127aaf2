import pytest
from sqlalchemy import insert, select

from stackpar_api.solver.jobs import ReviewJob
from stackpar_models.reviews import MAX_REVIEW_BYTES
from stackpar_puzzles.review.playing import MAX_MOVES
from tests.support.calls import (
    FIRST_CARD,
    FIRST_SOLUTION,
    THREE_BLOCKS,
    Game,
    ok,
    pointers,
    problem,
)
from tests.support.database import connected
from tests.support.tables import GAMES, MOVES

WITH_A_MISTAKE = ["1u", "1d", *FIRST_SOLUTION]


@pytest.fixture
def client(services, new_sqlite):
    with services(new_sqlite).client() as guest:
        yield guest


def card(client, moves, **fields):
    body = {"puzzle": "abacostack", "card": FIRST_CARD, "moves": moves}
    return client.post("/reviews", json=body | fields)


def tower(client, moves, **fields):
    return client.post("/reviews", json={"puzzle": "hanoi", "moves": moves, **fields})


def test_a_review_shows_where_moves_were_lost(client):
    games = ok(client.get("/games"))
    review = ok(card(client, WITH_A_MISTAKE, limit=2))
    assert review == {
        "verdict": "solved",
        "score": 0.8,
        "advice": [],
        "solved": True,
        "read_as": {"first_line": None, "last_line": None, "first_peg": None},
        "move_count": 10,
        "rejected": None,
        "passed_over": [],
        "board": {"top_row": [None] * 5, "stacks": [list(each) for each in FIRST_CARD.split("-")]},
        "par": {"length": 8, "optimal": True, "lower_bound": 8},
        "moves_left": 0,
        "lost": 2,
        "first_mistake": 2,
        "exact": True,
        "steps": [
            {
                "number": 1,
                "move": "1u",
                "moves_left": 7,
                "optimal": True,
                "lost": 0,
                "better": None,
            },
            {
                "number": 2,
                "move": "1d",
                "moves_left": 8,
                "optimal": True,
                "lost": 2,
                "better": "1l",
            },
        ],
    }
    assert ok(client.get("/games")) == games


def test_the_totals_do_not_depend_on_the_steps_that_are_shown(client):
    whole = ok(card(client, WITH_A_MISTAKE, boards=True))
    for offset in (4, 10**30):
        part = ok(card(client, WITH_A_MISTAKE, boards=True, offset=offset, limit=3))
        assert part == whole | {"steps": whole["steps"][offset : offset + 3]}
    assert whole["steps"][-1]["board"] == whole["board"]


@pytest.mark.parametrize("moves", [[], "", " \n"])
def test_an_empty_list_rates_the_start_and_its_options(client, moves):
    review = ok(tower(client, moves, blocks=2, options=True))
    assert (review["solved"], review["moves_left"], review["lost"]) == (False, 3, 0)
    assert review["options"] == [
        {"move": "0>1", "moves_left": 2, "optimal": True},
        {"move": "0>2", "moves_left": 3, "optimal": True},
    ]


def test_a_list_is_played_up_to_its_first_refused_entry(client):
    review = ok(card(client, ["1u", "1u", "1l"]))
    assert (review["move_count"], review["moves_left"]) == (1, 7)
    assert review["rejected"] == {
        "index": 1,
        "move": "1u",
        "reason": "position_occupied",
        "detail": "1u: position 1 already holds a bead.",
        "line": None,
    }


def test_a_listing_names_its_lines(client):
    body = (
        r'{"puzzle": "hanoi", "moves": "Solution \ud800\r\n\r\n1. Move disk 1 from A to C\r\n'
        r'2. Move disk 3 from A to B\r\nDone!"}'
    )
    review = ok(client.post("/reviews", content=body))
    assert (review["rejected"]["reason"], review["rejected"]["line"]) == ("wrong_block", 4)
    assert review["passed_over"] == [
        {"line": 1, "text": "Solution ?"},
        {"line": 5, "text": "Done!"},
    ]


def test_passing_through_the_goal_does_not_solve(client):
    review = ok(tower(client, [*THREE_BLOCKS, "2>0"]))
    assert (review["solved"], review["first_mistake"], review["lost"]) == (False, 8, 2)
    assert review["steps"][-1]["better"] is None


def test_pegs_count_from_one_in_a_review_that_shows_it_and_in_a_game_that_says_so(client):
    moves = [[1, 2], [1, 3], [2, 3]]
    assert not ok(tower(client, moves, blocks=2, first_peg=0))["solved"]
    assert ok(Game(client, "hanoi").post("sequence", moves=["1>3"]))["rejected"]
    steps = ok(tower(client, moves, blocks=2))["steps"]
    assert [step["move"] for step in steps] == ["0>1", "0>2", "1>2"]
    played = ok(Game(client, "hanoi", blocks=2).post("sequence", moves=moves, first_peg=1))
    assert played["game"]["status"] == "solved"
    assert ok(Game(client, "hanoi").post("moves", move="1 3", first_peg=1))["board"][2] == [1]
    assert pointers(card(client, [], first_peg=1)) == ["/first_peg"]


@pytest.mark.parametrize(
    ("option", "text"),
    [
        ({"after": "Final:"}, "0>2\nno\n0>2\nFinal: 0>1\n0>2\n0>1"),
        ({"answer": " All "}, "0>1\nAnswer:\n\n\n0>2\n0>1"),
        ({"template": "de {from} a {to}"}, "de A a B\n0 1 2\n\nde A a C\n0 1 2\nde A a B"),
        ({"peg_names": ["x", "y", "z"]}, "Pegs\n\n\nx -> y\nx -> z\nx -> y"),
        ({"other_lines": "skip"}, "0>1\nboard\n\n0>2\nboard\n0>1"),
    ],
)
def test_an_option_says_how_to_read_and_lines_count_as_they_were_sent(client, option, text):
    review = ok(tower(client, text, blocks=2, **option))
    assert (review["verdict"], review["move_count"]) == ("illegal", 2)
    assert review["rejected"]["line"] == 6


def test_chat_messages_are_read_and_a_long_reply_by_the_solver(client, monkeypatch):
    def chat(reply):
        return [{"role": "user", "content": "0>1"}, {"role": "assistant", "content": reply}]

    review = ok(tower(client, chat("So:\n<answer>1>3</answer>"), blocks=1))
    assert review["read_as"] == {"first_line": 2, "last_line": 2, "first_peg": 1}
    monkeypatch.setattr(ReviewJob, "run", None)  # In this process only.
    assert ok(tower(client, chat("Hmm. " * 300 + "\n0>2"), blocks=1))["solved"]
    assert ok(tower(client, "0>2", blocks=1, template="{moves}"))["solved"]


def test_a_solver_process_reads_by_the_same_options(client):
    text = "<think>2u</think>\n" + "".join(f"play {move}\nok\n" for move in FIRST_SOLUTION)
    review = ok(card(client, text, template="play {moves}"))
    assert (review["verdict"], review["score"], review["advice"]) == ("shortest", 1, [])


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("template", "Move it", "no placeholder"),
        ("template", "{block} to {to}", "no {from}"),
        ("template", "{form} to {to}", "'{form}' is no placeholder"),
        ("template", "{moves}" + "x" * 294, "300"),
        ("after", "", "1 character"),
        ("after", "x" * 201, "200"),
        ("answer", "first", "'all' or 'last'"),
        ("other_lines", "keep", "'reject' or 'skip'"),
        ("peg_names", ["a", "b"], "all 3 pegs"),
        ("peg_names", ["a", "b", "c", "d"], "all 3 pegs"),
        ("peg_names", ["Src", "aux", "src "], "names two pegs"),
    ],
)
def test_a_bad_way_to_read_is_refused_with_its_cause(client, field, value, cause):
    refused = tower(client, "0>2", **{field: value})
    assert pointers(refused) == [f"/{field}"]
    assert cause in refused.json()["detail"]


def test_peg_names_are_refused_where_they_cannot_apply(client):
    names = ["x", "y", "z"]
    assert pointers(tower(client, "", peg_names=names, first_peg=1)) == ["/peg_names"]
    assert pointers(tower(client, "", peg_names=["x", " ", "z"])) == ["/peg_names/1"]
    assert pointers(tower(client, "", peg_names=["x", "y" * 65, "z"])) == ["/peg_names/1"]
    assert pointers(card(client, "", peg_names=names)) == ["/peg_names"]
    assert pointers(card(client, "", template="{from} {to}")) == ["/template"]


def test_a_solution_too_long_for_any_other_body_is_reviewed_whole(client):
    body = {"puzzle": "hanoi", "blocks": 13, "limit": 10_000}
    moves = ok(client.post("/solutions", json=body))["moves"]
    listing = "\n".join(f"Move the top disk from peg {move[0]} to peg {move[2]}" for move in moves)
    assert len(listing) > 256 * 1024
    review = ok(tower(client, listing, blocks=13))
    assert (review["solved"], review["move_count"], review["lost"]) == (True, 8191, 0)
    assert len(review["steps"]) == 1000


def test_one_huge_entry_is_read_by_the_solver_and_not_among_the_moves(client, monkeypatch):
    monkeypatch.setattr(ReviewJob, "run", None)  # In this process only.
    assert ok(tower(client, [[1] * 10_000]))["rejected"]["reason"] == "malformed_move"


def test_what_is_past_the_limits_is_refused(client):
    too_many = ["0>1"] * (MAX_MOVES + 1)
    for moves in (too_many, " ".join(too_many)):
        assert "100,000" in problem(tower(client, moves), 422, "invalid_request")["detail"]
    too_large = problem(tower(client, " " * MAX_REVIEW_BYTES), 413, "body_too_large")
    assert "4096 KiB" in too_large["detail"]
    assert pointers(tower(client, 7)) == ["/moves"]
    problem(card(client, [], card="BBBB-AAAA"), 422, "goal_impossible")


@pytest.mark.parametrize(("puzzle", "moves"), [("abacostack", WITH_A_MISTAKE), ("hanoi", ["0>1"])])
def test_a_games_review_is_that_of_its_moves(api, puzzle, moves):
    game = Game(api, puzzle)
    game.play(moves)
    expected = ok((card if puzzle == "abacostack" else tower)(api, moves))
    assert ok(game.post("review")) == expected
    game.post("reset")
    assert ok(game.post("review", attempt=1)) == expected
    assert ok(game.post("review"))["move_count"] == 0
    problem(game.post("review", attempt=3), 404, "attempt_not_found")


def test_a_games_review_is_help_but_leaves_an_earlier_win_unaided(api, guest):
    game = Game(api)
    version = game.play(FIRST_SOLUTION)["version"]
    problem(guest.post(f"{game.path}/review"), 404, "game_not_found")
    problem(game.post("review", {"If-Match": '"1"'}), 412, "stale_version")
    first, again = (game.post("review", {"Idempotency-Key": "once"}) for _ in range(2))
    assert (first.headers["etag"], game.now()["assisted"]) == (f'"{version + 1}"', True)
    assert (again.headers["idempotency-replayed"], again.content) == ("true", first.content)
    game.post("reset")
    assert [each["assisted"] for each in ok(game.get("attempts"))["items"]] == [False, True]
    assert ok(api.get("/players/me"))["totals"]["abacostack"]["at_par"] == 1


def test_an_attempt_past_the_limit_is_refused_and_is_no_help(server, api):
    game = Game(api)
    with connected(server.database_url) as connection:
        number = connection.scalar(select(GAMES.c.number).where(GAMES.c.id == game.created["id"]))
        row = {"game": number, "attempt": 1, "number": MAX_MOVES + 1, "move": "1u", "board": ""}
        connection.execute(insert(MOVES).values(row))
    assert pointers(game.post("review")) == ["/attempt"]
    assert not game.now()["assisted"]


@pytest.mark.parametrize("puzzle", ["abacostack", "hanoi"])
def test_a_hint_rates_every_move_on_request(api, puzzle):
    game = Game(api, puzzle)
    legal = game.play(game.created["legal_moves"][:1])["legal_moves"]
    assert "options" not in ok(game.post("hint"))
    hint = ok(game.post("hint", options=True))
    best = {"move": hint["move"], "moves_left": hint["moves_left"] - 1, "optimal": True}
    assert hint["options"][0] == best
    assert sorted(option["move"] for option in hint["options"]) == sorted(legal)
    for option in hint["options"]:
        game.play([option["move"]])
        assert ok(game.post("solution"))["length"] == option["moves_left"]
        game.post("undo")


def test_only_the_first_thousand_lines_that_were_passed_over_are_listed(client):
    review = ok(tower(client, "A title\n" * 1001 + "0>2", blocks=1))
    assert (review["solved"], len(review["passed_over"])) == (True, 1000)

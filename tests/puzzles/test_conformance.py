"""Every registered puzzle keeps the promises of a `Puzzle`, and works in every feature."""

import json
import random
from pathlib import Path
from xml.etree import ElementTree

import pytest
from pydantic import TypeAdapter

from stackpar_models.games import PRESENTERS, NewGame
from stackpar_puzzles.errors import MalformedMove
from stackpar_puzzles.line import replay
from stackpar_puzzles.registry import PUZZLES
from tests.support.calls import Game, ok, pointers, problem
from tests.support.command import run
from tests.support.play import accepted, board_after, solving_with, wander
from tests.support.together import Challenge, share

pytestmark = pytest.mark.any_database

# What `POST /games` and `POST /reviews` both take to name a goal, where a puzzle needs anything.
GOALS = {"abacostack": {"card": "BAA-ABB-CCC"}}
# Each puzzle, and each of its kinds of board, with what chooses that.
CASES = {name: {"puzzle": name} for name in PUZZLES | PRESENTERS} | {
    "four pegs": {"puzzle": "hanoi", "pegs": 4},
    "five pegs, scattered": {"puzzle": "hanoi", "pegs": 5, "start": [[2, 4], [1], [], [], [3]]},
}


@pytest.fixture(params=CASES)
def case(request):
    return CASES[request.param]


@pytest.fixture
def puzzle(case):
    return PUZZLES[case["puzzle"]]


@pytest.fixture(params=["one", "two", "three"])
def ends(puzzle, case, request):
    setup = TypeAdapter(NewGame).validate_python(case).setup(request.param)
    return puzzle.notation.decode(setup.start), puzzle.notation.decode(setup.goal)


@pytest.fixture
def goal(case):
    return case | GOALS.get(case["puzzle"], {})


@pytest.fixture
def solution(puzzle, goal):
    """The moves of a shortest solution of that goal."""
    setup = TypeAdapter(NewGame).validate_python(goal).setup("")
    found = puzzle.solver.solve(
        puzzle.notation.decode(setup.start), puzzle.notation.decode(setup.goal), 60
    )
    return [step.move for step in found.steps_from(0)]


@pytest.fixture
def api(api, puzzle, goal, solution, monkeypatch):
    """A player's client of a service whose own process must not search, as that stalls everyone."""
    if TypeAdapter(NewGame).validate_python(goal).setup("").ends.method.needs_process:

        def solve(*_arguments, **_options):
            raise AssertionError("The web process searched.")

        monkeypatch.setitem(PUZZLES, puzzle.name, solving_with(puzzle, solve))
    return api


def test_random_play_keeps_the_promises_of_a_puzzle(puzzle, ends):
    start, goal = ends
    boards = list(wander(puzzle, start, 150, random.Random(1)))
    every_move = {str(move) for board in boards for move in puzzle.rules.legal_moves(board)}
    for move_count, (before, board) in enumerate(zip([start, *boards], boards, strict=False)):
        results = accepted(puzzle, board, every_move)
        assert sorted(map(str, puzzle.rules.legal_moves(board))) == sorted(results)
        assert before in results.values(), "every move can be taken back"
        assert puzzle.notation.decode(puzzle.notation.encode(board)) == board
        assert f"{move_count} move" in puzzle.notation.draw_text(board, goal, move_count)
    assert ElementTree.fromstring(puzzle.notation.draw_svg(board, goal, 1)).tag.endswith("svg")


def test_a_solution_reaches_the_goal_and_is_as_long_as_it_says(puzzle, ends):
    start, goal = ends
    for board in (start, *list(wander(puzzle, start, 30, random.Random(1)))[9::10]):
        solution = puzzle.solver.solve(board, goal, 60)
        steps = list(solution.steps_from(0))
        assert list(replay(puzzle, board, [step.move for step in steps], 0).steps) == steps
        assert (steps[-1].board if steps else board) == goal
        assert solution.par.lower_bound <= solution.par.length == len(steps)
        assert puzzle.solver.known_par(board, goal) in (None, len(steps))
        assert list(solution.steps_from(2)) == steps[2:]


@pytest.mark.parametrize("entry", ["", "no move", None, 1.5, {}])
def test_what_is_no_move_is_malformed(puzzle, case, entry):
    start, _ = TypeAdapter(NewGame).validate_python(case).setup("").ends.boards
    with pytest.raises(MalformedMove):
        board_after(puzzle, start, entry)


def test_it_is_described(api, puzzle):
    description = ok(api.get(f"/puzzles/{puzzle.name}"))
    assert (description["name"], bool(description["sizes"])) == (puzzle.name, True)
    assert description in ok(api.get("/puzzles"))["items"]
    assert puzzle.name in ok(api.get("/players/me"))["totals"]
    assert f'"{puzzle.name}"' in api.get("/openapi.json").text


def test_a_game_is_played_undone_and_won(api, goal, solution):
    game = Game(api, **goal)
    assert game.created["par"]["length"] == len(solution)
    moved = ok(game.post("moves", move=solution[0]))
    assert [move["board"] for move in game.history()] == [moved["board"]]
    assert ok(game.post("undo"))["game"]["board"] == game.created["start"]
    problem(game.post("moves", move="no move"), 422, "malformed_move")
    won = game.play(solution)
    assert (won["status"], won["board"]) == ("solved", won["goal"])
    assert ok(api.get("/games", params={"puzzle": goal["puzzle"]}))["items"] == [won]
    assert ok(game.post("next"), 201)["settings"] == won["settings"]


def test_following_the_hints_wins_at_par(api, goal, solution):
    game = Game(api, **goal)
    assert ok(game.post("solution", boards=True))["boards"][-1] == game.created["goal"]
    assert ok(api.post("/solutions", json=goal))["length"] == len(solution)
    options = ok(game.post("hint", options=True))["options"]
    assert sorted(option["move"] for option in options) == sorted(game.created["legal_moves"])
    for moves_left in range(len(solution), 0, -1):
        hint = ok(game.post("hint"))
        assert hint["moves_left"] == moves_left
        now = game.play([hint["move"]])
    assert now["status"] == "solved"


def test_a_review_finds_a_move_that_was_taken_back(api, puzzle, goal, solution):
    setup = TypeAdapter(NewGame).validate_python(goal).setup("")
    start = puzzle.notation.decode(setup.start)
    board = board_after(puzzle, start, solution[0])
    back = next(
        move for move in puzzle.rules.legal_moves(board) if puzzle.rules.play(board, move) == start
    )
    moves = [solution[0], str(back), *solution]
    game = Game(api, **goal)
    game.play(moves)
    listing = "\n".join(["My solution", *moves])
    for found in ok(game.post("review")), ok(api.post("/reviews", json=goal | {"moves": listing})):
        assert (found["solved"], found["lost"], found["first_mistake"]) == (True, 2, 2)


def test_a_review_reads_a_final_answer_and_a_template(api, goal, solution):
    drafted = f"{solution[0]}\n<answer>{' '.join(solution)}</answer>"
    narrated = "".join(f"I play {move} now\nthe board\n" for move in solution)
    for how in (
        {"moves": drafted, "answer": "last"},
        {"moves": narrated, "template": "I play {moves} now"},
    ):
        assert ok(api.post("/reviews", json=goal | how))["verdict"] == "shortest"


def test_a_review_heeds_or_refuses_first_peg(api, puzzle, goal, solution):
    reviewed = api.post("/reviews", json=goal | {"moves": solution, "first_peg": 1})
    if "from" in puzzle.notation.finder.columns:
        assert not ok(reviewed)["solved"]
    else:
        assert pointers(reviewed) == ["/first_peg"]


def test_it_can_be_set_in_a_challenge(api, new_player, goal, solution):
    challenge, entrant = Challenge(api, [goal]), new_player("Entrant")
    [item] = ok(entrant.get(challenge.path))["items"]
    game = challenge.join(entrant)
    assert (item["start"], item["par"]) == (game.created["start"], game.created["par"])
    game.play(solution)
    assert [result["moves"] for result in challenge.results()] == [len(solution)]
    assert "Entrant" in api.get(f"{challenge.path}/results.csv").text


def test_items_that_share_a_goal_each_have_their_own_par(api, goal, solution):
    later = goal | {"start": Game(api, **goal).play(solution[:1])["board"]}
    if "start" not in PRESENTERS[goal["puzzle"]].new_game.model_fields:
        assert pointers(api.post("/games", json=later)) == ["/start"]
        return
    challenge, pars = Challenge(api, [goal, later]), [len(solution), len(solution) - 1]
    assert [item["par"]["length"] for item in challenge.created["items"]] == pars
    assert [challenge.join(api, item).created["par"]["length"] for item in (1, 2)] == pars


def test_its_tasks_can_be_played_and_have_their_par(api, case):
    if PRESENTERS[case["puzzle"]].tasks is None:
        assert pointers(api.get("/tasks", params={"puzzle": case["puzzle"]})) == ["/puzzle"]
        return
    size = {name: value for name, value in case.items() if name != "start"}
    for task in ok(api.get("/tasks", params=size | {"count": 2, "seed": 1}))["items"]:
        game = Game(api, **task["setup"]).created
        assert (game["start"], game["par"]["length"]) == (task["start"], task["par"])
        assert "<answer>" in task["prompt"]


def test_a_spectator_sees_it(api, guest, goal, solution):
    game = Game(api, **goal)
    path, now = f"/shared/{share(game)}", game.play(solution[:1])
    assert ok(guest.get(path))["game"] == now
    for drawing in ("board.txt", "board.svg"):
        assert "1 move" in guest.get(f"{path}/{drawing}").text


@pytest.mark.slow
def test_the_commands_play_and_review_it(puzzle, goal, solution, sqlite_url):
    options = [f"--{name}={value}" for name, value in goal.items() if name != "puzzle"]
    typed = "\n".join(solution).encode()
    reviewed = run("review", f"--puzzle={puzzle.name}", *options, "--json", typed=typed)
    assert reviewed.returncode == 0, reviewed.stderr
    assert json.loads(reviewed.stdout)[0]["lost"] == 0
    if "start" in goal:  # The terminal game has no such option.
        return
    options += ["--blocks=3"] if puzzle.name == "hanoi" else []  # Or it would ask.
    played = run("play", puzzle.name, *options, typed=typed + b"\nn\n", database_url=sqlite_url)
    assert f"You solved it in {len(solution)} moves" in played.stdout, played.stderr


def test_the_page_has_a_view_for_it(puzzle):
    assert (
        Path(__file__).parents[2] / "api/stackpar_api/web/puzzles" / f"{puzzle.name}.js"
    ).exists()

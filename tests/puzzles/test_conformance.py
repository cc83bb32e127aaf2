"""Every registered puzzle is played and solved, from the games that its schemas deal."""

import random
from pathlib import Path
from xml.etree import ElementTree

import pytest
from pydantic import TypeAdapter

from cli.main import PuzzleChoice
from cli.play.dialogues import DIALOGUES
from models.games import PRESENTERS, NewGame
from models.reviews import ReviewRequest
from puzzles.errors import MalformedMove
from puzzles.line import replay
from puzzles.registry import PUZZLES
from tests.support.play import accepted, wander


@pytest.fixture(params=PUZZLES)
def puzzle(request):
    return PUZZLES[request.param]


@pytest.fixture(params=["one", "two", "three"])
def ends(puzzle, request):
    setup = TypeAdapter(NewGame).validate_python({"puzzle": puzzle.name}).setup(request.param)
    return puzzle.decode(setup.start), puzzle.decode(setup.goal)


def test_random_play_keeps_the_promises_of_a_puzzle(puzzle, ends):
    start, goal = ends
    boards = list(wander(puzzle, start, 150, random.Random(1)))
    every_move = {str(move) for board in boards for move in puzzle.legal_moves(board)}
    for move_count, (before, board) in enumerate(zip([start, *boards], boards, strict=False)):
        results = accepted(puzzle, board, every_move)
        assert sorted(map(str, puzzle.legal_moves(board))) == sorted(results)
        assert before in results.values(), "every move can be taken back"
        assert puzzle.decode(puzzle.encode(board)) == board
        assert f"{move_count} move" in puzzle.draw_text(board, goal, move_count)
    assert ElementTree.fromstring(puzzle.draw_svg(board, goal, 1)).tag.endswith("svg")


def test_a_solution_reaches_the_goal_and_is_as_long_as_it_says(puzzle, ends):
    start, goal = ends
    for board in (start, *list(wander(puzzle, start, 30, random.Random(1)))[9::10]):
        solution = puzzle.solve(board, goal, 60)
        steps = list(solution.steps_from(0))
        assert list(replay(puzzle, board, [step.move for step in steps], 0).steps) == steps
        assert (steps[-1].board if steps else board) == goal
        assert solution.par.lower_bound <= solution.par.length == len(steps)
        assert puzzle.known_par(board, goal) in (None, len(steps))
        assert list(solution.steps_from(2)) == steps[2:]


def test_the_service_and_both_clients_can_show_it(puzzle):
    description = PRESENTERS[puzzle.name].describe()
    assert (description.name, bool(description.sizes)) == (puzzle.name, True)
    assert puzzle.name in TypeAdapter(ReviewRequest).json_schema()["discriminator"]["mapping"]
    assert puzzle.name in DIALOGUES
    assert puzzle.name in list(PuzzleChoice)
    assert (Path(__file__).parents[2] / "api/web/puzzles" / f"{puzzle.name}.js").exists()


@pytest.mark.parametrize("entry", ["", "no move", None, 1.5, {}])
def test_what_is_no_move_is_malformed(puzzle, entry):
    with pytest.raises(MalformedMove):
        puzzle.read_move(entry)

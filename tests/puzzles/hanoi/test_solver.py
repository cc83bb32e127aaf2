import pytest

from stackpar_puzzles.hanoi import solver
from stackpar_puzzles.hanoi.puzzle import HANOI
from stackpar_puzzles.hanoi.rules import PEGS, create_board, make_move
from tests.support.truth import breadth_first


@pytest.mark.parametrize("target", PEGS)
@pytest.mark.parametrize("blocks", [1, 2, 5])
def test_the_formula_agrees_with_a_plain_search_from_every_board(blocks, target):
    goal = create_board(blocks, target)
    distances = dict(breadth_first(HANOI, goal))
    assert list(solver.moves_to(goal, goal)) == []
    for board, distance in distances.items():
        solution = HANOI.solver.solve(board, goal, None)
        steps = list(solution.steps_from(0))
        assert solution.par == (distance, distance)
        assert [distances[step.board] for step in steps] == list(reversed(range(distance)))
        for offset in range(distance + 2):
            assert list(solution.steps_from(offset)) == steps[offset:]
        if distance:
            assert make_move(board, next(solver.moves_to(board, goal))) == steps[0].board


def test_the_middle_of_a_million_moves_is_read_without_the_rest():
    solution = HANOI.solver.solve(create_board(20), create_board(20, 2), None)
    assert solution.par.length == 2**20 - 1
    assert next(solution.steps_from(2**19 - 1)) == ("0>2", ((), tuple(range(1, 20)), (20,)))
